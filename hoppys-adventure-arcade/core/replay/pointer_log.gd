# Generated from ts-src/core/replay/pointer_log.ts. Edit that file, not this one. [53a970b6]

# interface PointerAction {
#   tick: int;
#   type: string;
#   seat: int;
#   /** `down`, `up` or `cancel`. */
#   action: string;
#   x: int;
#   y: int;
# }

## Adds a `pointer` event where each press begins and ends, so that a trace also shows a tap that the rules ignored.
@tool
extends RefCounted
class_name PointerLog

var last_frames: Array[int] = []

## Call it after the tick that used these frames and gave these events.
func add_to(events: Array[Dictionary], frames: Array[int], tick: int) -> void:
	while last_frames.size() < frames.size():
		last_frames.append(0)
	var seat: int = 0
	while seat < frames.size():
		var last: int = last_frames[seat]
		var frame: int = frames[seat]
		Js.store(last_frames, seat, frame)
		if maxi(frame, last) < PointerFrames.FIRST_BIT:
			seat += 1
			continue
		if PointerFrames.is_down(frame) == PointerFrames.is_down(last):
			seat += 1
			continue
		# A cause is listed before its effects.
		var place: int = events.filter(func(event: Dictionary) -> bool: return event.tick < tick).size()
		JsArray.splice(events, place, 0, [PointerLog.change(last, frame, seat, tick)])
		seat += 1

static func change(last: int, frame: int, seat: int, tick: int) -> Dictionary:
	var is_down: bool = PointerFrames.is_down(frame)
	var ending: String = "cancel" if PointerFrames.is_cancel(frame) else "up"
	var point: int = frame if is_down else last
	return {
		"tick": tick,
		"type": "pointer",
		"seat": seat,
		"action": "down" if is_down else ending,
		"x": PointerFrames.x_of(point),
		"y": PointerFrames.y_of(point),
	}
