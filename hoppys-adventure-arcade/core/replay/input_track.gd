# Generated from ts-src/core/replay/input_track.ts. Edit that file, not this one. [e1893ae9]

## One player's input frames, as stretches during which the same buttons are held.
extends RefCounted
class_name InputTrack

## Each stretch's ticks, in step with `frames`.
var lengths: Array[int] = []
var frames: Array[int] = []
var total_ticks: int = 0

func add(ticks: int, frame: int) -> void:
	if ticks == 0:
		return
	total_ticks += ticks
	var last: int = frames.size() - 1
	if last >= 0 and frames[last] == frame:
		lengths[last] += ticks
		return
	lengths.append(ticks)
	frames.append(frame)
