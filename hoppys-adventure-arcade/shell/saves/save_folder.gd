# Generated from ts-src/shell/saves/save_folder.ts. Edit that file, not this one. [56d89eed]

## The player's files in one folder. Making it loads the settings and the progress, and writes no save.
extends RefCounted
class_name SaveFolder

const SETTINGS_LIMIT_KILOBYTES: int = 64
const PROGRESS_LIMIT_KILOBYTES: int = 256

var settings: Settings = Settings.new()
var progress: Progress = Progress.new()
## What the player has yet to be told.
var notices: Array[String] = []

var path: String
var files: Dictionary = {}
var settings_reader: SettingsReader = SettingsReader.new()
var progress_reader: ProgressReader = ProgressReader.new()
var replay_reader: SavedReplayReader = SavedReplayReader.new(Manifests.load_routes())

func _init(path: String) -> void:
	self.path = path
	if self.settings_file().read():
		settings = settings_reader.settings
	if self.progress_file().read():
		progress = progress_reader.progress

static func last_run(mode: String, variant: String = "campaign") -> String:
	return SaveFolder.stem(mode, variant) + "-last"

static func best_run(mode: String, difficulty: String, variant: String = "campaign") -> String:
	return SaveFolder.stem(mode, variant) + "-best-" + difficulty

func store_settings() -> bool:
	var file: SaveFile = self.settings_file()
	return file.write(SaveWriter.settings_text(settings))

func store_progress() -> bool:
	var file: SaveFile = self.progress_file()
	return file.write(SaveWriter.progress_text(progress))

## `run_name` comes from `last_run` or `best_run`.
func store_replay(run_name: String, replay: Replay) -> bool:
	var file: SaveFile = self.replay_file(run_name)
	return file.write(ReplayWriter.to_text(replay))

func has_replay(run_name: String) -> bool:
	return self.replay_file(run_name).exists()

func load_replay(run_name: String) -> Replay:
	return replay_reader.replay if self.replay_file(run_name).read() else null

func tell(notice: String) -> void:
	printerr("Note: " + notice)
	if not notices.has(notice):
		notices.append(notice)

static func stem(mode: String, variant: String) -> String:
	return mode if variant == RunSetup.CAMPAIGN else mode + "-" + variant

func settings_file() -> SaveFile:
	return self.file("settings.json", settings_reader, SaveFolder.SETTINGS_LIMIT_KILOBYTES)

func progress_file() -> SaveFile:
	return self.file("progress.json", progress_reader, SaveFolder.PROGRESS_LIMIT_KILOBYTES)

func replay_file(run_name: String) -> SaveFile:
	return self.file("replays/" + run_name + ".json", replay_reader, JsonValue.MAX_FILE_MEGABYTES * 1024)

func file(file_name: String, reader: SaveReader, limit_kilobytes: int) -> SaveFile:
	if not files.has(file_name):
		var file: SaveFile = SaveFile.new(path.path_join(file_name), reader, limit_kilobytes)
		file.noticed.connect(tell)
		files[file_name] = file
	return files[file_name]
