# Generated from ts-src/modes/candy_survival/rules/lan/inbox.ts. Edit that file, not this one. [0e387789]

## One client's frames on the host. They arrive in bursts and repeats, and leave one a tick.
extends RefCounted
class_name CandyInbox

var queue: Array[int] = []
var received: int = 0
var last_frame: int = 0
var starved_ticks: int = 0

## How many of the client's frames have been used or passed over.
func played() -> int:
	return received - queue.size()

## `frames` are those that the client made after its first `skipped`.
func accept(skipped: int, frames: Array[int]) -> void:
	for index: int in range(maxi(received - skipped, 0), frames.size()):
		queue.append(frames[index])
	received = maxi(received, skipped + frames.size())
	self.shorten()

func next_frame() -> int:
	if queue.is_empty():
		starved_ticks += 1
		return 0 if starved_ticks > CandySurvivalContentLan.COAST_TICKS else last_frame
	starved_ticks = 0
	last_frame = queue.pop_front()
	return last_frame

## A backlog is lag. Frames that repeat the one before go first, so that no press is lost.
func shorten() -> void:
	var index: int = 1
	while queue.size() > CandySurvivalContentLan.SLACK_TICKS and index < queue.size():
		if Js.item(queue, index) == Js.item(queue, index - 1):
			JsArray.splice(queue, index, 1)
		else:
			index += 1
	while queue.size() > CandySurvivalContentLan.MOST_INPUTS:
		queue.pop_front()
