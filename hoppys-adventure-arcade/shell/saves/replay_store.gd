# Generated from ts-src/shell/saves/replay_store.ts. Edit that file, not this one. [80005049]

## The replays of the player's last and best runs. They are written on a worker thread.
@tool
extends RefCounted
class_name ReplayStore

## How long `finish` waits for an old best replay's score. Without it, that replay stays the best.
const SCORING_TIMEOUT_MS: int = 4000

## Something that the player should be told.
signal noticed(notice: String)

var writes: JobQueue = JobQueue.new()
## Set by the node that calls `poll`. Without one, `keep` blocks until the file is written.
var is_polled: bool = false
var files: ReplayFiles
var scorings: JobQueue = JobQueue.new()
## The run that waits for each of `scorings`.
var challengers: Array[ReplaySave] = []
## The scores that `scorings` has found, by the replay's name.
var old_scores: Dictionary = {}
var last_notices: Array[String] = []

func _init(files: ReplayFiles) -> void:
	self.files = files
	writes.done.connect(on_written)
	scorings.done.connect(on_scored)

## `earlier_ticks` is as in `ReplaySave`, and `replay_score` as in the run's record.
func keep(recording: Replay, earlier_ticks: int = 0, replay_score: int = 0) -> void:
	var save: ReplaySave = ReplaySave.new(files, recording.copy())
	save.earlier_ticks = earlier_ticks
	if replay_score > 0:
		save.old_score = replay_score
	writes.add(save)
	if not is_polled:
		self.finish()

func poll() -> void:
	writes.poll()
	scorings.poll()

func finish() -> void:
	writes.finish()
	var deadline_ms: int = Time.get_ticks_msec() + ReplayStore.SCORING_TIMEOUT_MS
	for job: BackgroundJob in scorings.jobs:
		(job as ReplayScoring).deadline_ms = deadline_ms
	scorings.finish()
	writes.finish()

## The name of a variant's last run, or empty when there is none.
func find_last(mode: String, variant: String) -> String:
	var run_name: String = ReplayFiles.last_run(mode, variant)
	return run_name if self.is_being_written(run_name) or files.exists(run_name) else ""

## The name of a record's best run, or empty when there is none.
func find_best(record: GameRecord) -> String:
	var suffix: String = record.kind.suffix()
	var plain_name: String = ReplayFiles.best_run(record.mode, record.difficulty, record.variant)
	var own_name: String = plain_name + suffix
	if self.is_being_written(own_name) or (suffix != "" and files.exists(own_name)):
		return own_name
	return plain_name if files.exists(plain_name) and files.kind_under_plain_name(record).suffix() == suffix else ""

## Null, with a notice, for one that cannot be played.
func read(run_name: String) -> Replay:
	writes.finish()
	var reader: SavedReplayReader = files.reader()
	var file: SaveFile = files.open(run_name, reader)
	var is_valid: bool = file.read()
	for notice: String in file.notices:
		noticed.emit(notice)
	if not is_valid:
		return null
	if reader.refusal == "":
		return reader.replay
	noticed.emit(
		self.tr("The game has changed, and cannot play this replay now ({0}). It is kept.").format([reader.refusal]),
	)
	return null

func is_being_written(run_name: String) -> bool:
	for job: BackgroundJob in writes.jobs:
		if (job as ReplaySave).last_name == run_name or (job as ReplaySave).best_name == run_name:
			return true
	return false

func on_written(job: BackgroundJob) -> void:
	var save: ReplaySave = job
	# A failure is reported once, and not again until a save has worked.
	for notice: String in save.notices:
		if not last_notices.has(notice):
			noticed.emit(notice)
	last_notices = save.notices
	if save.unscored == null:
		return
	if save.best_name in old_scores:
		self.challenge_again(save)
		return
	challengers.append(save)
	scorings.add(ReplayScoring.new(save.unscored, files.routes))

func on_scored(job: BackgroundJob) -> void:
	var run: RecordedRun = (job as ReplayScoring).run
	var save: ReplaySave = challengers.pop_front()
	if not run.is_over():
		return
	old_scores[save.best_name] = maxi(0, run.recording.score)
	self.challenge_again(save)

func challenge_again(save: ReplaySave) -> void:
	save.is_last_run = false
	save.old_score = old_scores[save.best_name]
	writes.add(save)
