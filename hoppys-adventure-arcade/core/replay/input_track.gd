# Generated from ts-src/core/replay/input_track.ts. Edit that file, not this one. [5903c3e7]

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
	self.total_ticks += ticks
	var last: int = self.frames.size() - 1
	if last >= 0 and self.frames[last] == frame:
		self.lengths[last] += ticks
		return
	self.lengths.append(ticks)
	self.frames.append(frame)
