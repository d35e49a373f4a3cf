# Generated from ts-src/core/replay/recorded_run.ts. Edit that file, not this one. [6a23ab37]

# A trace's last line.
# interface EndEvent {
#   tick: int;
#   type: string;
#   result: string;
#   score: int;
#   hash: int;
# }

# The line before the last, when a replay did not play as it was recorded.
# interface DivergedEvent {
#   tick: int;
#   type: string;
#   recorded_result: string;
#   recorded_ticks: int;
#   recorded_score: int;
# }

## Steps a simulation and records it, while people, bots or a replay play. Both runtimes end a run by this one rule.
@tool
extends RefCounted
class_name RecordedRun

var simulation: Simulation
var recording: Replay
## One per seat, when bots or a replay play.
var bots: Array[Bot] = []
## The replay has failed a checkpoint, or has not ended as it was recorded.
var has_diverged: bool = false
var recorder: Recorder
var pointer_log: PointerLog = PointerLog.new()
var followed: Replay = null
var next_checkpoint: int = 0
var last_tick: int = Replay.MAX_TICKS
var last_retry_tick: int = 0

func _init(simulation: Simulation, setup: RunSetup) -> void:
	self.simulation = simulation
	recorder = Recorder.new(simulation, setup)
	recording = recorder.replay

## Seats the replay's players, and ends the run with its last input.
func play_back(replay: Replay) -> void:
	bots.clear()
	for track: InputTrack in replay.tracks:
		bots.append(ReplayPlayer.new(track))
	followed = replay
	last_tick = replay.total_ticks()
	last_retry_tick = replay.last_retry_tick()

## A defeat ends the run, unless the replay being played has a retry to come.
func is_over() -> bool:
	var ticks: int = recording.ticks
	if has_diverged or ticks >= last_tick or recording.result == "victory":
		return true
	return recording.result == "defeat" and ticks >= last_retry_tick

## Whether the run has ended in a defeat that a retry could still take back.
func can_resume() -> bool:
	return followed == null and recording.result == "defeat" and simulation.tick < Replay.MAX_TICKS

func bot_frames() -> Array[int]:
	var frames: Array[int] = []
	for bot: Bot in bots:
		frames.append(bot.next_frame())
	return frames

func step(frames: Array[int]) -> Array[Dictionary]:
	var was_over: bool = self.is_over()
	var could_resume: bool = self.can_resume()
	simulation.step(frames)
	if not was_over or (could_resume and simulation.result() != "defeat"):
		recorder.record(frames)
		if followed != null:
			has_diverged = not self.agrees_with(followed)
	elif could_resume:
		recorder.hold_back(frames)
	var events: Array[Dictionary] = simulation.take_events()
	pointer_log.add_to(events, frames, simulation.tick)
	return events

## Describes the simulation as it stands, so take it before stepping on.
func end_event() -> Dictionary:
	return {
		"tick": simulation.tick,
		"type": "end",
		"result": recording.result,
		"score": simulation.total_score(),
		"hash": simulation.state_hash(),
	}

## The lines that end a trace. A run of no ticks still holds the events of its set-up.
func closing_events() -> Array[Dictionary]:
	var events: Array[Dictionary] = simulation.take_events()
	if has_diverged and followed != null:
		events.append(self.diverged_event(followed))
	events.append(self.end_event())
	return events

func diverged_event(replay: Replay) -> Dictionary:
	return {
		"tick": simulation.tick,
		"type": "diverged",
		"recorded_result": replay.result,
		"recorded_ticks": replay.ticks,
		"recorded_score": replay.score,
	}

func agrees_with(replay: Replay) -> bool:
	var next: int = next_checkpoint
	if next < replay.checkpoints.size() and replay.checkpoints[next if next >= 0 else Js.index(next)].tick == simulation.tick:
		next_checkpoint += 1
		if not replay.checkpoints[next if next >= 0 else Js.index(next)].holds_in(simulation):
			return false
	# Inputs that were shortened or extended by hand need not end as the recording did.
	if replay.ticks != last_tick or not self.is_over():
		return true
	var played: Replay = recording
	return played.ticks == replay.ticks and played.score == replay.score and played.result == replay.result
