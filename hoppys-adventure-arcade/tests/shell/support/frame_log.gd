# Generated from ts-src/tests/shell/support/frame_log.ts. Edit that file, not this one. [edca55e9]

## The smallest game: it keeps the frames that it is given, and is lost for as long as pickup is held.
@tool
extends Simulation
class_name FrameLog

## Player 1's.
var frames: Array[int] = []
## Every seat's, on the latest tick.
var latest: Array[int] = []
## Each frame that held anything, as its tick, seat and buttons.
var history: Array[int] = []
var events: Array[Dictionary] = [{"tick": 0, "type": "ready"}]

func step(frames: Array[int]) -> void:
	tick += 1
	self.frames.append(frames[0])
	latest = frames
	for seat: int in range(frames.size()):
		if frames[seat] != 0:
			history.append_array([tick, seat, frames[seat]])
	if Buttons.holds(frames[0], Buttons.JUMP):
		events.append({"tick": tick, "type": "jump"})

func take_events() -> Array[Dictionary]:
	var taken: Array[Dictionary] = events
	events = []
	return taken

func result() -> String:
	return "defeat" if tick > 0 and Buttons.holds(frames[tick - 1], Buttons.PICKUP) else "unfinished"

func total_score() -> int:
	return 1500

## A wave is a tick.
func summary() -> Dictionary:
	return {"wave": tick}

func rules_version() -> int:
	return 1

func sync(tape: Tape) -> void:
	frames = tape.wholes(frames)
	history = tape.wholes(history)
