# Generated from ts-src/core/replay/recorder.ts. Edit that file, not this one. [2875c359]

## Builds the replay of a run, tick by tick.
@tool
extends RefCounted
class_name Recorder

var replay: Replay = Replay.new()
var simulation: Simulation
## The frames since a defeat. They become part of the replay only if a retry follows.
var held_back: Array[InputTrack] = []

func _init(simulation: Simulation, setup: RunSetup) -> void:
	self.simulation = simulation
	replay.setup = setup.copy()
	replay.setup.rules_version = simulation.rules_version()
	if setup.levels.is_empty():
		replay.setup.levels = simulation.level_files()
	for _seat: int in range(setup.players):
		replay.tracks.append(InputTrack.new())
	self.note_outcome()

## Call it after the tick that used these frames.
func record(frames: Array[int]) -> void:
	if not held_back.is_empty():
		self.catch_up()
	Recorder.add(replay.tracks, frames)
	self.note_outcome()
	if simulation.tick % Checkpoint.EVERY_TICKS == 0 and replay.result == "unfinished":
		replay.checkpoints.append(Checkpoint.of(simulation))

func hold_back(frames: Array[int]) -> void:
	Recorder.add(held_back, frames)

func note_outcome() -> void:
	replay.result = simulation.result()
	replay.ticks = replay.total_ticks()
	replay.score = simulation.total_score()

func catch_up() -> void:
	var tracks: Array[InputTrack] = replay.tracks
	Recorder.seat(tracks, held_back.size())
	Recorder.seat(held_back, tracks.size())
	for seat: int in range(tracks.size()):
		var waited: InputTrack = held_back[seat]
		for index: int in range(waited.frames.size()):
			tracks[seat].add(waited.lengths[index], waited.frames[index])
	held_back.clear()

static func add(tracks: Array[InputTrack], frames: Array[int]) -> void:
	Recorder.seat(tracks, frames.size())
	for seat: int in range(tracks.size()):
		tracks[seat].add(1, frames[seat] if seat < frames.size() else 0)

## A seat that is taken late gets empty frames for the ticks before.
static func seat(tracks: Array[InputTrack], count: int) -> void:
	while tracks.size() < count:
		var late: InputTrack = InputTrack.new()
		if not tracks.is_empty():
			late.add(tracks[0].total_ticks, 0)
		tracks.append(late)
