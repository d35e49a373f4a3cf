# Generated from ts-src/modes/candy_survival/rules/lan/input_buffer.ts. Edit that file, not this one. [98f6f5c0]

## The host's jitter buffer for one client. Frames arrive in bursts and with duplicates, and are used one a tick.
@tool
extends RefCounted
class_name CandyInputBuffer

var queue: Array[int] = []
var received: int = 0
var last_frame: int = 0
var starved_ticks: int = 0

## How many of the client's frames have been used or dropped.
func played() -> int:
	return received - queue.size()

## `frames` are the client's frames from index `skipped` on.
func accept(skipped: int, frames: Array[int]) -> void:
	for index: int in range(maxi(received - skipped, 0), frames.size()):
		queue.append(frames[index])
	received = maxi(received, skipped + frames.size())
	self.trim_backlog()

func next_frame() -> int:
	if queue.is_empty():
		starved_ticks += 1
		return 0 if starved_ticks > CandySurvivalContentLan.INPUT_HOLD_TICKS else last_frame
	starved_ticks = 0
	last_frame = queue.pop_front()
	return last_frame

## A backlog adds input lag. Frames equal to the one before are dropped first, so that no press is lost.
func trim_backlog() -> void:
	var index: int = 1
	while queue.size() > CandySurvivalContentLan.MAX_QUEUED_TICKS and index < queue.size():
		if Js.item(queue, index) == Js.item(queue, index - 1):
			JsArray.splice(queue, index, 1)
		else:
			index += 1
	while queue.size() > CandySurvivalContentLan.MAX_INPUTS:
		queue.pop_front()
