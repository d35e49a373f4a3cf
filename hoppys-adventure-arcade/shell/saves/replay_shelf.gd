# Generated from ts-src/shell/saves/replay_shelf.ts. Edit that file, not this one. [3e0d3cc5]

## The replays of the player's last and best runs. They are written on a worker thread.
extends RefCounted
class_name ReplayShelf

## Something that the player should be told.
signal noticed(notice: String)

var jobs: JobQueue = JobQueue.new()
## Set by whoever polls `jobs`. Otherwise `keep` waits for its writing.
var is_polled: bool = false
var files: ReplayFiles
## The names that jobs are about to fill.
var promised: Array[String] = []
var last_notices: Array[String] = []

func _init(files: ReplayFiles) -> void:
	self.files = files

## `earlier_ticks` and `old_score` are as in `ReplaySave`.
func keep(recording: Replay, earlier_ticks: int = 0, old_score: int = 0) -> void:
	var job: ReplaySave = ReplaySave.new(files, recording.copy())
	job.earlier_ticks = earlier_ticks
	job.old_score = old_score
	job.concluded.connect(on_concluded)
	promised.append_array([job.last_name, job.best_name])
	jobs.add(job)
	if not is_polled:
		jobs.finish()

## The name of a variant's last run, or empty when there is none.
func find_last(mode: String, variant: String) -> String:
	var run_name: String = ReplayFiles.last_run(mode, variant)
	return run_name if promised.has(run_name) or files.exists(run_name) else ""

## The name of a record's best run, or empty when there is none.
func find_best(record: GameRecord) -> String:
	var suffix: String = record.kind.suffix()
	var plain_name: String = ReplayFiles.best_run(record.mode, record.difficulty, record.variant)
	var own_name: String = plain_name + suffix
	if promised.has(own_name) or (suffix != "" and files.exists(own_name)):
		return own_name
	return plain_name if files.exists(plain_name) and files.kind_under_plain_name(record).suffix() == suffix else ""

## Null, with a notice, for one that cannot be played.
func read(run_name: String) -> Replay:
	jobs.finish()
	var reader: SavedReplayReader = files.reader()
	var file: SaveFile = files.open(run_name, reader)
	var is_sound: bool = file.read()
	for notice: String in file.notices:
		noticed.emit(notice)
	if not is_sound:
		return null
	if reader.refusal == "":
		return reader.replay
	noticed.emit(
		self.tr("The game has changed, and cannot play this replay now ({0}). It is kept.").format([reader.refusal])
	)
	return null

## A failure is said once, and not again until a save has worked.
func on_concluded(notices: Array[String]) -> void:
	promised = promised.slice(2)
	for notice: String in notices:
		if not last_notices.has(notice):
			noticed.emit(notice)
	last_notices = notices
