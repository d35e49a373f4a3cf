# Generated from ts-src/modes/beatem_up/rules/controls.ts. Edit that file, not this one. [b2de4f1c]

## Turns input frames into presses. It reads on every tick, hit-stop included, so no tap is lost.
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
	var pressed: int = frame & ~self.held
	self.held = frame
	self.tap_ticks = mini(self.tap_ticks + 1, BrawlHero.DOUBLE_TAP_TICKS + 1)
	var tapped_x: int = Buttons.axis(pressed, Buttons.LEFT, Buttons.RIGHT)
	if tapped_x != 0:
		self.count_tap(tapped_x)
	var actions: int = pressed & ~(Buttons.LEFT | Buttons.RIGHT | Buttons.UP | Buttons.DOWN)
	if actions == 0:
		return
	self.fresh = self.fresh | actions
	self.queued = self.queued | actions
	self.queued_ticks = 0

func axis_x() -> int:
	return Buttons.axis(self.held, Buttons.LEFT, Buttons.RIGHT)

func axis_y() -> int:
	return Buttons.axis(self.held, Buttons.UP, Buttons.DOWN)

## Uses up a waiting press of this button, if there is one.
func take(button: int) -> bool:
	if not Buttons.holds(self.queued, button):
		return false
	self.queued -= button
	return true

func is_fresh(button: int) -> bool:
	return Buttons.holds(self.fresh, button)

## The way last pressed, however briefly, or else the way held.
func take_facing() -> int:
	var way: int = self.axis_x() if self.turn_x == 0 else self.turn_x
	self.turn_x = 0
	return way

## Ends one of Hoppy's ticks. Presses wait out a short action of his own, but taps made in it are no dash.
func settle(is_busy: bool) -> void:
	self.fresh = 0
	self.dash_x = 0
	if is_busy:
		self.tap_x = 0
		return
	self.turn_x = 0
	self.queued_ticks = mini(self.queued_ticks, BrawlHero.BUFFER_TICKS) + 1
	if self.queued_ticks > BrawlHero.BUFFER_TICKS:
		self.queued = 0

func forget() -> void:
	self.fresh = 0
	self.queued = 0
	self.turn_x = 0
	self.dash_x = 0

func sync(tape: Tape) -> void:
	self.held = tape.whole(self.held)
	self.dash_x = tape.whole(self.dash_x)
	self.turn_x = tape.whole(self.turn_x)
	self.fresh = tape.whole(self.fresh)
	self.queued = tape.whole(self.queued)
	self.queued_ticks = tape.whole(self.queued_ticks)
	self.tap_x = tape.whole(self.tap_x)
	self.tap_ticks = tape.whole(self.tap_ticks)

func count_tap(way: int) -> void:
	self.turn_x = way
	var is_double: bool = way == self.tap_x and self.tap_ticks <= BrawlHero.DOUBLE_TAP_TICKS
	if is_double:
		self.dash_x = way
	self.tap_x = 0 if is_double else way
	self.tap_ticks = 0
