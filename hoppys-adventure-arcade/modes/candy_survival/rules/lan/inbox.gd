# Generated from ts-src/modes/candy_survival/rules/lan/inbox.ts. Edit that file, not this one. [8553a101]

## One client's frames on the host. They arrive in bursts and repeats, and leave one a tick.
extends RefCounted
class_name CandyInbox

var queue: Array[int] = []
var received: int = 0
var last_frame: int = 0
var starved_ticks: int = 0

## How many of the client's frames have been used or passed over.
func played() -> int:
	return self.received - self.queue.size()

## `frames` are those that the client made after its first `skipped`.
func accept(skipped: int, frames: Array[int]) -> void:
	for index: int in range(maxi(self.received - skipped, 0), frames.size()):
		self.queue.append(frames[index])
	self.received = maxi(self.received, skipped + frames.size())
	self.shorten()

func next_frame() -> int:
	if self.queue.is_empty():
		self.starved_ticks += 1
		return 0 if self.starved_ticks > CandyLan.COAST_TICKS else self.last_frame
	self.starved_ticks = 0
	self.last_frame = self.queue.pop_front()
	return self.last_frame

## A backlog is lag. Frames that repeat the one before go first, so that no press is lost.
func shorten() -> void:
	var index: int = 1
	while self.queue.size() > CandyLan.SLACK_TICKS and index < self.queue.size():
		if self.queue[index] == self.queue[index - 1]:
			self.queue.remove_at(index)
		else:
			index += 1
	while self.queue.size() > CandyLan.MOST_INPUTS:
		self.queue.remove_at(0)
