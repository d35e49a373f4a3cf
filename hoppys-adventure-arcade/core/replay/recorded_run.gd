# Generated from ts-src/core/replay/recorded_run.ts. Edit that file, not this one. [25f84dac]

# A trace's last line.
# interface EndEvent {
#   tick: int;
#   type: string;
#   result: string;
#   score: int;
#   hash: int;
# }

## Steps a simulation and records its inputs, up to its first result. Both runtimes end a run by this one rule.
extends RefCounted
class_name RecordedRun

var simulation: Simulation
var recording: Replay = Replay.new()
## One per seat, when bots or a replay play.
var bots: Array[Bot] = []
var last_tick: int = Replay.MAX_TICKS

func _init(simulation: Simulation, setup: RunSetup) -> void:
	self.simulation = simulation
	recording.setup = setup
	recording.rules_version = simulation.rules_version()
	recording.result = simulation.result()
	for _seat: int in range(setup.players):
		recording.tracks.append(InputTrack.new())

## Seats the replay's players, and ends the run with its last input.
func follow(replay: Replay) -> void:
	bots.clear()
	for track: InputTrack in replay.tracks:
		bots.append(ReplayPlayer.new(track))
	last_tick = replay.total_ticks()

## Stays true through a retry, which is no part of the recording.
func is_over() -> bool:
	return recording.result != "unfinished" or recording.total_ticks() >= last_tick

func bot_frames() -> Array[int]:
	var frames: Array[int] = []
	for bot: Bot in bots:
		frames.append(bot.next_frame())
	return frames

func step(frames: Array[int]) -> Array[Dictionary]:
	var is_recording: bool = not self.is_over()
	simulation.step(frames)
	if is_recording:
		self.record(frames)
		recording.result = simulation.result()
	return simulation.take_events()

## Describes the simulation as it stands, so take it before stepping on.
func end_event() -> Dictionary:
	return {
		"tick": simulation.tick,
		"type": "end",
		"result": recording.result,
		"score": simulation.total_score(),
		"hash": simulation.state_hash(),
	}

## A seat that is taken late has held nothing since tick 0.
func record(frames: Array[int]) -> void:
	var tracks: Array[InputTrack] = recording.tracks
	while tracks.size() < frames.size():
		var late: InputTrack = InputTrack.new()
		late.add(recording.total_ticks(), 0)
		tracks.append(late)
	for seat: int in range(tracks.size()):
		tracks[seat].add(1, frames[seat] if seat < frames.size() else 0)
