# Generated from ts-src/core/replay/input_track.ts. Edit that file, not this one. [8dd65aa4]

## One player's input frames, as stretches during which the same buttons are held.
@tool
extends RefCounted
class_name InputTrack

## Each stretch's ticks, in step with `frames`.
var lengths: Array[int] = []
var frames: Array[int] = []
var total_ticks: int = 0
var has_joined: bool = false
## The last tick on which `retry` is held, or 0.
var last_retry_tick: int = 0

func add(ticks: int, frame: int) -> void:
	if ticks == 0:
		return
	total_ticks += ticks
	if (frame & Buttons.JOIN) != 0:
		has_joined = true
	if (frame & Buttons.RETRY) != 0:
		last_retry_tick = total_ticks
	var last: int = frames.size() - 1
	if last >= 0 and (last >= 0 and last < frames.size() and frames[last] == frame):
		lengths[last if last >= 0 else Js.index(last)] += ticks
		return
	lengths.append(ticks)
	frames.append(frame)

func copy() -> InputTrack:
	var copy: InputTrack = InputTrack.new()
	copy.lengths = lengths.duplicate()
	copy.frames = frames.duplicate()
	copy.total_ticks = total_ticks
	copy.has_joined = has_joined
	copy.last_retry_tick = last_retry_tick
	return copy
