# Generated from ts-src/shell/saves/progress_store.ts. Edit that file, not this one. [0d68714c]

## The records and replays of a save folder. They are opened on first use, since the hub's first frame needs neither.
@tool
extends RefCounted
class_name ProgressStore

const LIMIT_KILOBYTES: int = 1024

## Something that the player should be told.
signal noticed(notice: String)

var progress: Progress = Progress.new()
var replays: ReplayStore
var reader: ProgressReader = ProgressReader.new()
var file: SaveFile

func _init(folder: SaveFolder) -> void:
	var replay_files: ReplayFiles = ReplayFiles.new(folder.path.path_join("replays"), Manifests.load_routes())
	replays = ReplayStore.new(replay_files)
	replays.is_polled = folder.is_polled
	replays.noticed.connect(folder.tell)
	noticed.connect(folder.tell)
	folder.polled.connect(replays.poll)
	folder.closing.connect(close)
	reader.history = SavedHistory.new(replay_files)
	file = SaveFile.new(folder.path.path_join("progress.json"), reader, ProgressStore.LIMIT_KILOBYTES)
	if file.read():
		progress = self.progress_on_disk()
	self.pass_notices_on()

static func of(folder: SaveFolder) -> ProgressStore:
	if folder.progress_store == null:
		folder.progress_store = ProgressStore.new(folder)
	return folder.progress_store

## The player's, or null when no saves are open.
static func current() -> ProgressStore:
	return null if Saves.folder == null else ProgressStore.of(Saves.folder)

## Blank when no saves are open.
static func current_progress() -> Progress:
	return Progress.new() if Saves.folder == null else ProgressStore.of(Saves.folder).progress

## Merges with what is on disk by now, since other copies of the game may be running.
func store_progress() -> bool:
	var is_stored: bool = file.update(merged_progress)
	if is_stored:
		progress.mark_stored()
	self.pass_notices_on()
	return is_stored

func close() -> void:
	replays.is_polled = false
	replays.finish()

func merged_progress(has_stored: bool) -> String:
	if has_stored:
		progress.merge(self.progress_on_disk())
	return ProgressWriter.progress_text(progress)

## A backup is one save behind, so its scores of the best replays cannot be trusted.
func progress_on_disk() -> Progress:
	var progress: Progress = reader.progress
	reader.progress = Progress.new()
	if file.is_from_backup:
		for record: GameRecord in progress.records:
			record.replay_score = 0
	return progress

func pass_notices_on() -> void:
	for notice: String in file.notices:
		noticed.emit(notice)
	file.notices.clear()
