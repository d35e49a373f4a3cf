# Generated from ts-src/shell/saves/save_folder.ts. Edit that file, not this one. [62289bc8]

## The folder of the player's files. Making it loads the settings, and writes no save. `ProgressStore` has the rest.
@tool
extends RefCounted
class_name SaveFolder

const SETTINGS_LIMIT_KILOBYTES: int = 64

## On each frame while `is_polled`, for files that are being written in the background.
@warning_ignore("unused_signal") signal polled
## Polling ends, so those files must be finished.
@warning_ignore("unused_signal") signal closing

var path: String
var settings: Settings = Settings.new()
## What the player has yet to be told.
var notices: Array[String] = []
var is_polled: bool = false
## Held for `ProgressStore.of`. Naming its class here would compile it, and all replay code, before the first frame.
var progress_store: RefCounted = null

var reader: SettingsReader = SettingsReader.new()
var file: SaveFile
## The settings as last loaded or stored. This copy of the game stores only what differs from them.
var stored_settings: Settings

func _init(path: String) -> void:
	self.path = path
	file = SaveFile.new(path.path_join("settings.json"), reader, SaveFolder.SETTINGS_LIMIT_KILOBYTES)
	if file.read():
		settings = reader.settings
	stored_settings = settings.copy()
	self.pass_notices_on()

## Merges with what is on disk by now, since other copies of the game may be running.
func store_settings() -> bool:
	var is_stored: bool = file.update(merged_settings)
	if is_stored:
		stored_settings = settings.copy()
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
	SettingsMerge.apply(reader.settings, stored_settings, settings, defaults)
	return SaveWriter.settings_text(reader.settings)

func pass_notices_on() -> void:
	for notice: String in file.notices:
		self.tell(notice)
	file.notices.clear()
