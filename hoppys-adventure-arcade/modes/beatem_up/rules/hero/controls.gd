# Generated from ts-src/modes/beatem_up/rules/hero/controls.ts. Edit that file, not this one. [bf8081e5]

## Turns input frames into presses. It reads on every tick, hit-stop included, so no tap is lost.
@tool
extends RefCounted
class_name BrawlControls

var held: int = 0
## The direction of a double tap that has not been acted on, or 0.
var dash_x: int = 0
## The last way that was pressed, until it is taken.
var turn_x: int = 0
## The presses made since Hoppy's last tick.
var fresh: int = 0
var queued: int = 0
var queued_ticks: int = 0
var tap_x: int = 0
var tap_ticks: int = 0

func read(frame: int) -> void:
	var pressed: int = Js.int32(frame & ~held)
	held = frame
	tap_ticks = mini(tap_ticks + 1, BeatemUpContentHero.DOUBLE_TAP_TICKS + 1)
	if pressed == 0:
		return
	var tapped_x: int = Buttons.axis(pressed, Buttons.LEFT, Buttons.RIGHT)
	if tapped_x != 0:
		self.count_tap(tapped_x)
	var actions: int = pressed & ~15
	if actions == 0:
		return
	fresh = Js.int32(fresh | actions)
	queued = Js.int32(queued | actions)
	queued_ticks = 0

func axis_x() -> int:
	return Buttons.axis(held, Buttons.LEFT, Buttons.RIGHT)

func axis_y() -> int:
	return Buttons.axis(held, Buttons.UP, Buttons.DOWN)

## Uses up a waiting press of this button, if there is one.
func take(button: int) -> bool:
	if (queued & button & 0xffffffff) == 0:
		return false
	queued -= button
	return true

func is_fresh(button: int) -> bool:
	return Buttons.holds(fresh, button)

## The direction last pressed, however briefly, or else the direction held.
func take_facing() -> int:
	var way: int = self.axis_x() if turn_x == 0 else turn_x
	turn_x = 0
	return way

## While Hoppy is busy, presses stay buffered and taps do not count toward a dash.
func end_tick(is_busy: bool) -> void:
	fresh = 0
	dash_x = 0
	if is_busy:
		tap_x = 0
		return
	turn_x = 0
	queued_ticks = mini(queued_ticks, BeatemUpContentHero.BUFFER_TICKS) + 1
	if queued_ticks > BeatemUpContentHero.BUFFER_TICKS:
		queued = 0

func clear_presses() -> void:
	fresh = 0
	queued = 0
	turn_x = 0
	dash_x = 0

func sync(tape: Tape) -> void:
	held = tape.whole(held)
	dash_x = tape.whole(dash_x)
	turn_x = tape.whole(turn_x)
	fresh = tape.whole(fresh)
	queued = tape.whole(queued)
	queued_ticks = tape.whole(queued_ticks)
	tap_x = tape.whole(tap_x)
	tap_ticks = tape.whole(tap_ticks)

func count_tap(way: int) -> void:
	turn_x = way
	var is_double: bool = way == tap_x and tap_ticks <= BeatemUpContentHero.DOUBLE_TAP_TICKS
	if is_double:
		dash_x = way
	tap_x = 0 if is_double else way
	tap_ticks = 0
