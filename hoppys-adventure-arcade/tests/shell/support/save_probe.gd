# Generated from ts-src/tests/shell/support/save_probe.ts. Edit that file, not this one. [e349c78a]

## A process for `tests/saves/` to watch and to kill. It takes `FOLDER COUNT`, prints what it loads as one line of JSON,
## and then saves so many times, each time with a score and a replay that are one higher.
extends SceneTree

const MODE: String = "code_city_brawl"

func _initialize() -> void:
	var words: PackedStringArray = OS.get_cmdline_user_args()
	var folder: SaveFolder = SaveFolder.new(words.get(0))
	var value: ReplayStore = ProgressStore.of(folder).replays
	var replay: Replay = value.read(ReplayFiles.last_run(MODE))
	var texts: Array[String] = [
		SaveWriter.settings_text(folder.settings),
		ProgressWriter.progress_text(ProgressStore.of(folder).progress),
		"null" if replay == null else ReplayWriter.to_text(replay),
	]
	# Unlike stdout, stderr is never held back in a buffer.
	printerr("loaded " + JSON.stringify(texts))
	for _save: int in range(words.get(1).to_int()):
		self.save_next(folder)
	self.quit()

func save_next(folder: SaveFolder) -> void:
	var record: GameRecord = ProgressStore.of(folder).progress.open_record(MODE, "normal")
	record.note_score(record.best_score + 1)
	record.figures.add("saves", 1)
	var count: int = record.best_score
	folder.settings.change("master_volume", count % 100)
	var track: InputTrack = InputTrack.new()
	track.add(count, 0)
	var replay: Replay = Replay.new()
	replay.setup.mode = MODE
	replay.tracks.append(track)
	ProgressStore.of(folder).replays.keep(replay)
	if folder.notices.is_empty() and folder.store_settings() and ProgressStore.of(folder).store_progress():
		printerr("saved " + str(count))
