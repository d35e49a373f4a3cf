# Generated from ts-src/core/pointer_latch.ts. Edit that file, not this one. [f9015736]

## Turns pointer events that come at any moment into one frame a tick. The first point of a press, its last point and its
## release each get a tick, so no tap or flick is too short.
@tool
extends RefCounted
class_name PointerLatch

## Caps the queue, so that taps made during a long stall are not all played afterwards.
const MAX_WAITING: int = 9

## Where the device is down right now, as a frame; 0 when it is up.
var held: int = 0
var waiting: Array[int] = []
var last_frame: int = 0

func is_held() -> bool:
	return held != 0

func press(x: int, y: int) -> void:
	# The system can lose a release.
	if self.is_held():
		self.cancel()
	if waiting.size() >= PointerLatch.MAX_WAITING:
		return
	held = PointerFrames.at(x, y)
	waiting.append(held)

func move(x: int, y: int) -> void:
	var frame: int = PointerFrames.at(x, y)
	if not self.is_held() or frame == held:
		return
	held = frame
	if self.ends_with_move():
		waiting.pop_back()
	waiting.append(frame)

func release() -> void:
	if self.is_held():
		waiting.append(0)
	held = 0

## Drops what no tick has seen yet. A press that the rules have seen ends with `PointerFrames.CANCEL`.
func cancel() -> void:
	held = 0
	waiting.clear()
	if PointerFrames.is_down(last_frame):
		waiting.append(PointerFrames.CANCEL)

func next_frame() -> int:
	var value: Variant = waiting.pop_front()
	last_frame = value if value != null else held
	return last_frame

func ends_with_move() -> bool:
	var count: int = waiting.size()
	return count > 0 and PointerFrames.is_down(waiting[Js.index(count - 2)] if count > 1 else last_frame)
