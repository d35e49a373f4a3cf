# Generated from ts-src/core/button_latch.ts. Edit that file, not this one. [29966ab4]

## Turns presses that come at any moment into one frame a tick. No tap is lost, and two taps never merge into one.
@tool
extends RefCounted
class_name ButtonLatch

## Caps the queue, so that presses made during a long stall are not all played afterwards.
const MAX_WAITING: int = 3

## The buttons that are down right now.
var held: int = 0
## Presses that no frame has shown yet, one entry each.
var waiting: Array[int] = []
var last_frame: int = 0

## The press gets a frame of its own, however soon the button is released.
func press(button: int) -> void:
	if waiting.count(button) < ButtonLatch.MAX_WAITING:
		waiting.append(button)

func forget_presses() -> void:
	waiting.clear()

func next_frame() -> int:
	if waiting.is_empty():
		last_frame = held
		return held
	var frame: int = held
	var seen: int = 0
	var still_waiting: Array[int] = []
	for button: int in waiting:
		# The rules see a press only after a frame without the button.
		var needs_gap: bool = Buttons.holds(last_frame, button)
		if needs_gap or Buttons.holds(seen, button):
			still_waiting.append(button)
		frame = Js.int32(frame & ~button) if needs_gap else Js.int32(frame | button)
		seen = Js.int32(seen | button)
	waiting = still_waiting
	last_frame = frame
	return frame
