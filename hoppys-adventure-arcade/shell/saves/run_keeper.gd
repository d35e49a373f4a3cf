# Generated from ts-src/shell/saves/run_keeper.ts. Edit that file, not this one. [43812d37]

## Saves what a person achieves in one run: score, figures, ranks, stages and the replay.
@tool
extends RefCounted
class_name RunKeeper

## The record that the run counts towards. It changes when a player joins or the game is slowed.
var record: GameRecord
var run: RecordedRun
var progress_store: ProgressStore
var last_result: String = "unfinished"
var stored_ticks: int = 0

func _init(run: RecordedRun, progress_store: ProgressStore) -> void:
	self.run = run
	self.progress_store = progress_store
	record = self.open_record()

## Call it after each tick. It saves at every victory and defeat, including those after a retry.
func step() -> void:
	var recording: Replay = run.recording
	var kind: RunKind = record.kind
	if kind.players != recording.team_size() or kind.game_speed != recording.setup.game_speed:
		record = self.open_record()
	var result: String = run.simulation.result()
	var has_ended: bool = result != last_result and result != "unfinished"
	last_result = result
	if has_ended:
		self.store()

## A stage that was started partway, with `--start`, earns no rank.
func clear_stage(stage: int, id: String, rank: String) -> void:
	var is_partial: bool = run.recording.setup.start.begins_with(str(stage) + "-")
	record.clear_stage(id, "" if is_partial else rank)
	self.store_now()

## A run that is left before anything has happened does not take the last one's place.
func store() -> void:
	if run.simulation.total_score() != 0 or run.is_over():
		self.store_now()

func store_now() -> void:
	var summary: Dictionary = run.simulation.summary()
	record.note_score(run.simulation.total_score())
	for figure: String in summary.keys():
		record.figures.keep_highest(figure, summary[figure])
	progress_store.store_progress()
	var recording: Replay = run.recording
	if recording.ticks == stored_ticks:
		return
	progress_store.replays.keep(recording, stored_ticks, record.replay_score)
	stored_ticks = recording.ticks

func open_record() -> GameRecord:
	var setup: RunSetup = run.recording.setup
	var kind: RunKind = RunKind.of_replay(run.recording)
	return progress_store.progress.open_record(setup.mode, setup.difficulty, setup.variant, kind)
