# Generated from ts-src/modes/beatem_up/rules/controls.ts. Edit that file, not this one. [132921a8]

## Turns input frames into presses. It reads on every tick, hit-stop included, so no tap is lost.
extends RefCounted
class_name BrawlControls

var held: int = 0
## The direction of a double tap that has not been acted on, or 0.
var dash_x: int = 0
## The last way that was pressed or held, until it is taken.
var turn_x: int = 0
var queued: int = 0
var queued_ticks: int = 0
var tap_x: int = 0
var tap_ticks: int = 0

func read(frame: int) -> void:
	var pressed: int = frame & ~self.held
	self.held = frame
	if self.axis_x() != 0:
		self.turn_x = self.axis_x()
	self.tap_ticks = mini(self.tap_ticks + 1, BrawlHero.DOUBLE_TAP_TICKS + 1)
	var tapped_x: int = Buttons.axis(pressed, Buttons.LEFT, Buttons.RIGHT)
	if tapped_x != 0:
		self.count_tap(tapped_x)
	var actions: int = pressed & ~(Buttons.LEFT | Buttons.RIGHT | Buttons.UP | Buttons.DOWN)
	if actions == 0:
		return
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

func take_turn() -> int:
	var way: int = self.turn_x
	self.turn_x = 0
	return way

## Lets waiting presses grow one tick staler.
func age() -> void:
	if self.queued == 0:
		return
	self.queued_ticks += 1
	if self.queued_ticks > BrawlHero.BUFFER_TICKS:
		self.queued = 0

func forget() -> void:
	self.queued = 0
	self.turn_x = 0
	self.dash_x = 0

func sync(tape: Tape) -> void:
	self.held = tape.whole(self.held)
	self.dash_x = tape.whole(self.dash_x)
	self.turn_x = tape.whole(self.turn_x)
	self.queued = tape.whole(self.queued)
	self.queued_ticks = tape.whole(self.queued_ticks)
	self.tap_x = tape.whole(self.tap_x)
	self.tap_ticks = tape.whole(self.tap_ticks)

func count_tap(way: int) -> void:
	var is_double: bool = way == self.tap_x and self.tap_ticks <= BrawlHero.DOUBLE_TAP_TICKS
	if is_double:
		self.dash_x = way
	self.tap_x = 0 if is_double else way
	self.tap_ticks = 0
