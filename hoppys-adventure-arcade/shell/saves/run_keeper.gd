# Generated from ts-src/shell/saves/run_keeper.ts. Edit that file, not this one. [e6716062]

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
	var result: String = self.run.simulation.result()
	var has_ended: bool = result != self.last_result and result != "unfinished"
	if self.run.simulation.tick == self.run.recording.total_ticks():
		self.recorded_score = self.run.simulation.total_score()
	self.last_result = result
	if has_ended:
		self.store()

## A district that was started partway, with `--start`, earns no rank.
func clear_district(district: int, rank: String) -> void:
	var is_partial: bool = self.run.recording.setup.start.begins_with(str(district) + "-")
	self.record().clear_district(district, "" if is_partial else rank)
	self.store_progress()

## A run that is left before anything has happened does not take the last one's place.
func store() -> void:
	if self.run.simulation.total_score() == 0 and not self.run.is_over():
		return
	if self.run.recording.total_ticks() > self.stored_ticks:
		self.store_replays()
	self.store_progress()

func store_replays() -> void:
	var replay: Replay = self.run.recording
	var setup: RunSetup = replay.setup
	if not self.folder.store_replay(SaveFolder.last_run(setup.mode, setup.variant), replay):
		return
	var best_run: String = SaveFolder.best_run(setup.mode, setup.difficulty, setup.variant)
	var is_best: bool = self.holds_best_replay or self.recorded_score > self.record().replay_score
	if is_best or not self.folder.has_replay(best_run):
		if not self.folder.store_replay(best_run, replay):
			return
		self.holds_best_replay = true
		self.record().replay_score = self.recorded_score
	self.stored_ticks = replay.total_ticks()

func store_progress() -> void:
	var record: GameRecord = self.record()
	var summary: Dictionary = self.run.simulation.summary()
	record.note_score(self.run.simulation.total_score())
	for figure: String in (summary).keys():
		record.figures.keep_highest(figure, summary[figure])
	self.folder.store_progress()

func record() -> GameRecord:
	var setup: RunSetup = self.run.recording.setup
	return self.folder.progress.open_record(setup.mode, setup.difficulty, setup.variant)
