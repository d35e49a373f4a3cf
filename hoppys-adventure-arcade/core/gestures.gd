# Generated from ts-src/core/gestures.ts. Edit that file, not this one. [88796d74]

## A queue of input frames, for a bot that plans a whole move at once. Each gesture ends with an empty frame.
@tool
extends RefCounted
class_name Gestures

const PRESS_TICKS: int = 3
const DRAG_TICKS: int = 8

var frames: Array[int] = []

func wait(ticks: int) -> void:
	for _tick: int in range(ticks):
		frames.append(0)

## Holds a frame briefly, such as a button's.
func press(frame: int) -> void:
	for _tick: int in range(Gestures.PRESS_TICKS):
		frames.append(frame)
	self.wait(1)

func tap(x: int, y: int) -> void:
	self.press(PointerFrames.at(x, y))

func drag(from_x: int, from_y: int, to_x: int, to_y: int) -> void:
	for tick: int in range(Gestures.DRAG_TICKS + 1):
		var share: float = float(tick) / Gestures.DRAG_TICKS
		frames.append(PointerFrames.at(roundi(lerpf(from_x, to_x, share)), roundi(lerpf(from_y, to_y, share))))
	self.wait(1)

func is_idle() -> bool:
	return frames.is_empty()

func next_frame() -> int:
	var value: Variant = frames.pop_front()
	return value if value != null else 0
