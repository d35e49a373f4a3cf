# Generated from ts-src/core/pointer.ts. Edit that file, not this one. [ee01579d]

## Reads taps and drags from one seat's input frames. Rules hold one, `step` it on each tick and `sync` it.
@tool
extends RefCounted
class_name Pointer

## A press that strays this far is a drag. A finger rolls a little in any tap.
const DRAG_PX: int = 24

var is_down: bool = false
## This and the points keep their values until the next press.
var is_dragging: bool = false
var x: int = 0
var y: int = 0
var start_x: int = 0
var start_y: int = 0
var was_down: bool = false

func step(frame: int) -> void:
	was_down = is_down and not PointerFrames.is_cancel(frame)
	is_down = PointerFrames.is_down(frame)
	if not is_down:
		return
	x = PointerFrames.x_of(frame)
	y = PointerFrames.y_of(frame)
	if self.is_pressed():
		start_x = x
		start_y = y
		is_dragging = false
	var strayed_px: int = maxi(absi(x - start_x), absi(y - start_y))
	if strayed_px >= Pointer.DRAG_PX:
		is_dragging = true

## It went down on this tick.
func is_pressed() -> bool:
	return is_down and not was_down

## It came up on this tick, without a drag.
func is_tap() -> bool:
	return was_down and not is_down and not is_dragging

## It came up on this tick, after a drag.
func is_drop() -> bool:
	return was_down and not is_down and is_dragging

func sync(tape: Tape) -> void:
	is_down = tape.flag(is_down)
	was_down = tape.flag(was_down)
	is_dragging = tape.flag(is_dragging)
	x = tape.whole(x)
	y = tape.whole(y)
	start_x = tape.whole(start_x)
	start_y = tape.whole(start_y)
