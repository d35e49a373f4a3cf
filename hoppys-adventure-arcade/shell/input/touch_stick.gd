# Generated from ts-src/shell/input/touch_stick.ts. Edit that file, not this one. [e89f348a]

## A floating stick, as input frames. It centres on where the thumb lands, and is dragged along when the thumb leaves its
## ring. A flick, which drags it far and fast, comes out as a double tap; no other movement does.
@tool
extends RefCounted
class_name TouchStick

## Lengths are in the stick's own pixels, before the controls are scaled.
const RADIUS: float = 64.0
## A direction presses further out than it releases, by length and by angle, so that a resting thumb does not jitter.
const PRESS_LENGTH: float = 20.0
const RELEASE_LENGTH: float = 14.0
const PRESS_SHARE: float = 0.46
const RELEASE_SHARE: float = 0.34
const FLICK_LENGTH: float = 90.0
const FLICK_TICKS: int = 6
## Longer than any game waits for the second tap of a double tap.
const DOUBLE_TAP_TICKS: int = 30
const SIDEWAYS: int = Buttons.LEFT | Buttons.RIGHT

var is_held: bool = false
var centre: Vector2 = Vector2.ZERO
## From the centre to the thumb.
var tilt: Vector2 = Vector2.ZERO
var latch: ButtonLatch = ButtonLatch.new()
## Where the centre was on each of the last few ticks, oldest first.
var trail: Array[Vector2] = []
## One stroke is one flick, however long it is.
var has_flicked: bool = false
var flick_taps_left: int = 0
var last_frame: int = 0
var last_tap: int = 0
var last_tap_ticks: int = 0

func grab(point: Vector2) -> void:
	is_held = true
	centre = point
	trail = [point]
	has_flicked = false

func drag(point: Vector2) -> void:
	var reach: Vector2 = (point - centre)
	tilt = reach.limit_length(TouchStick.RADIUS)
	centre = (point - tilt)
	var held: int = self.lean(tilt.x, Buttons.LEFT, Buttons.RIGHT) | self.lean(tilt.y, Buttons.UP, Buttons.DOWN)
	# A nudge between two ticks still turns the hero round.
	var fresh: int = held & ~latch.held & TouchStick.SIDEWAYS
	if fresh != 0:
		self.forget_presses()
		latch.press(fresh)
	latch.held = held
	self.watch_for_flick()

func release() -> void:
	is_held = false
	tilt = Vector2.ZERO
	latch.held = 0

func forget_presses() -> void:
	latch.forget_presses()
	flick_taps_left = 0

func next_frame() -> int:
	last_tap_ticks += 1
	if is_held:
		trail.append(centre)
		if trail.size() > TouchStick.FLICK_TICKS:
			trail.pop_front()
		if trail[0].is_equal_approx(centre):
			has_flicked = false
	last_frame = self.without_stray_double_tap(latch.next_frame())
	return last_frame

func lean(along: float, negative: int, positive: int) -> int:
	var way: int = negative if along < 0.0 else positive
	var length: float = tilt.length()
	var least_length: float = TouchStick.PRESS_LENGTH if latch.held == 0 else TouchStick.RELEASE_LENGTH
	var least_share: float = TouchStick.RELEASE_SHARE if Buttons.holds(latch.held, way) else TouchStick.PRESS_SHARE
	return way if length >= least_length and absf(along) >= least_share * length else 0

func watch_for_flick() -> void:
	var drag: Vector2 = (centre - trail[0])
	if has_flicked or absf(drag.x) < maxf(TouchStick.FLICK_LENGTH, absf(drag.y)):
		return
	has_flicked = true
	latch.forget_presses()
	flick_taps_left = 2
	for _tap: int in range(flick_taps_left):
		latch.press(Buttons.LEFT if drag.x < 0.0 else Buttons.RIGHT)

## When the stick returns to the same side, both sides are sent first. They cancel, so it is not a double tap.
func without_stray_double_tap(frame: int) -> int:
	var tap: int = frame & ~last_frame & TouchStick.SIDEWAYS
	if tap == 0:
		return frame
	var is_second: bool = tap == last_tap and last_tap_ticks <= TouchStick.DOUBLE_TAP_TICKS
	if is_second and flick_taps_left == 0:
		# The two cancel only when they go down together.
		return frame & ~tap if Buttons.holds(last_frame, TouchStick.SIDEWAYS) else frame | TouchStick.SIDEWAYS
	flick_taps_left = maxi(0, flick_taps_left - 1)
	last_tap = tap
	last_tap_ticks = 0
	return frame
