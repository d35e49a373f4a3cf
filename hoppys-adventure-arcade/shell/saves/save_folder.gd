# Generated from ts-src/shell/saves/save_folder.ts. Edit that file, not this one. [31beb399]

## The player's files in one folder. Making it loads the settings and the progress, and writes no save. Storing merges
## with what is on disk by then, since other copies of the game may be running.
extends RefCounted
class_name SaveFolder

const SETTINGS_LIMIT_KILOBYTES: int = 64
const PROGRESS_LIMIT_KILOBYTES: int = 1024

var settings: Settings = Settings.new()
var progress: Progress = Progress.new()
var replays: ReplayStore
## What the player has yet to be told.
var notices: Array[String] = []

var settings_reader: SettingsReader = SettingsReader.new()
var progress_reader: ProgressReader = ProgressReader.new()
var settings_file: SaveFile
var progress_file: SaveFile
## The settings as last loaded or stored. This copy of the game stores only what differs from them.
var stored_settings: Settings

func _init(path: String) -> void:
	var replay_files: ReplayFiles = ReplayFiles.new(path.path_join("replays"), Manifests.load_routes())
	replays = ReplayStore.new(replay_files)
	replays.noticed.connect(tell)
	progress_reader.history = SavedHistory.new(replay_files)
	var settings_path: String = path.path_join("settings.json")
	var progress_path: String = path.path_join("progress.json")
	settings_file = SaveFile.new(settings_path, settings_reader, SaveFolder.SETTINGS_LIMIT_KILOBYTES)
	progress_file = SaveFile.new(progress_path, progress_reader, SaveFolder.PROGRESS_LIMIT_KILOBYTES)
	if settings_file.read():
		settings = settings_reader.settings
	if progress_file.read():
		progress = self.progress_on_disk()
	stored_settings = settings.copy()
	self.pass_notices_on()

func store_settings() -> bool:
	var is_stored: bool = settings_file.update(merged_settings)
	if is_stored:
		stored_settings = settings.copy()
	self.pass_notices_on()
	return is_stored

func store_progress() -> bool:
	var is_stored: bool = progress_file.update(merged_progress)
	if is_stored:
		progress.mark_stored()
	self.pass_notices_on()
	return is_stored

func tell(notice: String) -> void:
	printerr("Note: " + notice)
	if not notices.has(notice):
		notices.append(notice)

## Another copy's changes stay on disk, but do not take effect in this one until its next launch.
func merged_settings(has_stored: bool) -> String:
	if not has_stored:
		return SaveWriter.settings_text(settings)
	var defaults: Settings = Settings.new()
	for is_pad: bool in [false, true]:
		defaults.change_bindings(is_pad, InputBindings.in_force(defaults, is_pad).codes)
	SettingsMerge.apply(settings_reader.settings, stored_settings, settings, defaults)
	return SaveWriter.settings_text(settings_reader.settings)

func merged_progress(has_stored: bool) -> String:
	if has_stored:
		progress.merge(self.progress_on_disk())
	return SaveWriter.progress_text(progress)

## A backup is one save behind, so its scores of the best replays cannot be trusted.
func progress_on_disk() -> Progress:
	var progress: Progress = progress_reader.progress
	progress_reader.progress = Progress.new()
	if progress_file.is_from_backup:
		for record: GameRecord in progress.records:
			record.replay_score = 0
	return progress

func pass_notices_on() -> void:
	for file: SaveFile in [settings_file, progress_file]:
		for notice: String in file.notices:
			self.tell(notice)
		file.notices.clear()
