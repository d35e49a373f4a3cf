# Generated from ts-src/shell/saves/run_keeper.ts. Edit that file, not this one. [8cbdc4ca]

## Saves what a person achieves in one run: score, figures, ranks, districts and the replay.
extends RefCounted
class_name RunKeeper

var run: RecordedRun
var folder: SaveFolder
var last_result: String = "unfinished"
var stored_ticks: int = 0
## The score at the recording's end, which a retry does not change.
var recorded_score: int = 0
var holds_best_replay: bool = false

func _init(run: RecordedRun, folder: SaveFolder) -> void:
	self.run = run
	self.folder = folder

## After each tick. It stores at every victory and defeat, those after a retry too.
func follow() -> void:
	var result: String = run.simulation.result()
	var has_ended: bool = result != last_result and result != "unfinished"
	if run.simulation.tick == run.recording.total_ticks():
		recorded_score = run.simulation.total_score()
	last_result = result
	if has_ended:
		self.store()

## A district that was started partway, with `--start`, earns no rank.
func clear_district(district: int, rank: String) -> void:
	var is_partial: bool = run.recording.setup.start.begins_with(str(district) + "-")
	self.record().clear_district(district, "" if is_partial else rank)
	self.store_progress()

## A run that is left before anything has happened does not take the last one's place.
func store() -> void:
	if run.simulation.total_score() == 0 and not run.is_over():
		return
	if run.recording.total_ticks() > stored_ticks:
		self.store_replays()
	self.store_progress()

func store_replays() -> void:
	var replay: Replay = run.recording
	var setup: RunSetup = replay.setup
	if not folder.store_replay(SaveFolder.last_run(setup.mode, setup.variant), replay):
		return
	var best_run: String = SaveFolder.best_run(setup.mode, setup.difficulty, setup.variant)
	var is_best: bool = holds_best_replay or recorded_score > self.record().replay_score
	if is_best or not folder.has_replay(best_run):
		if not folder.store_replay(best_run, replay):
			return
		holds_best_replay = true
		self.record().replay_score = recorded_score
	stored_ticks = replay.total_ticks()

func store_progress() -> void:
	var record: GameRecord = self.record()
	var summary: Dictionary = run.simulation.summary()
	record.note_score(run.simulation.total_score())
	for figure: String in (summary).keys():
		record.figures.keep_highest(figure, summary[figure])
	folder.store_progress()

func record() -> GameRecord:
	var setup: RunSetup = run.recording.setup
	return folder.progress.open_record(setup.mode, setup.difficulty, setup.variant)
