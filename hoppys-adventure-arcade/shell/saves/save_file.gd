# Generated from ts-src/shell/saves/save_file.ts. Edit that file, not this one. [3d98728f]

## One saved file and its backup. At every moment of a write, one of the two is whole.
extends RefCounted
class_name SaveFile

## Something that the player should be told.
signal noticed(notice: String)

var path: String
var backup_path: String
var reader: SaveReader
var limit_kilobytes: int
## Why the file that was read last could not be used.
var fault: String = ""
## Said once, and not again until a write has worked.
var last_failure: String = ""

func _init(path: String, reader: SaveReader, limit_kilobytes: int) -> void:
	self.path = path
	backup_path = path + ".bak"
	self.reader = reader
	self.limit_kilobytes = limit_kilobytes

func exists() -> bool:
	return SaveFile.is_taken(path) or SaveFile.is_taken(backup_path)

## Has the reader read the file, or else its backup. False when neither could be used.
func read() -> bool:
	var damage: String = ""
	for path: String in [self.path, backup_path]:
		var state: SaveFile.State = self.inspect(path, true)
		if state == SaveFile.State.DAMAGED:
			damage += self.report_damage(path)
		if state == SaveFile.State.NEWER:
			var notice: String = self.tr("{0} is from a newer version of the game, and is left as it is.")
			noticed.emit(damage + notice.format([path.get_file()]))
			return false
		if state == SaveFile.State.SOUND:
			if damage != "":
				noticed.emit(damage + self.tr("Its backup was loaded."))
			return true
	if damage != "":
		noticed.emit(damage + self.tr("There is no backup, so it starts afresh."))
	return false

## False, with a notice, when it could not be done. What was saved before is then still there.
func write(text: String) -> bool:
	var failure: String = self.replace(text)
	if failure != "" and failure != last_failure:
		noticed.emit(self.tr("{0} was not saved: {1}. You can play on.").format([path.get_file(), failure]))
	last_failure = failure
	return failure == ""

func replace(text: String) -> String:
	# Looked at anew each time, since another copy of the game may have written since.
	var state: SaveFile.State = self.inspect(path, false)
	if state == SaveFile.State.NEWER or self.inspect(backup_path, false) == SaveFile.State.NEWER:
		return "it belongs to a newer version of the game"
	var draft_path: String = path + ".tmp"
	var failure: String = SaveFile.write_draft(draft_path, text)
	if failure != "":
		return failure
	var has_room: bool = true
	if state == SaveFile.State.SOUND:
		has_room = SaveFile.move(path, backup_path)
	if state == SaveFile.State.DAMAGED:
		has_room = SaveFile.set_aside(path) != ""
	return "" if has_room and SaveFile.move(draft_path, path) else "the old file cannot be replaced"

static func write_draft(path: String, text: String) -> String:
	if not SaveFile.make_folder(path.get_base_dir()):
		return "its folder cannot be made"
	var draft: OutputFile = OutputFile.new(path)
	if not draft.is_open():
		return "the disk is read-only or full"
	draft.write(text)
	draft.close()
	if not draft.has_failed:
		return ""
	DirAccess.remove_absolute(path)
	return "the disk is full or failing"

## The engine's own recursive call logs an error when it fails.
static func make_folder(path: String) -> bool:
	if DirAccess.dir_exists_absolute(path):
		return true
	var parent: String = path.get_base_dir()
	if parent == path or not SaveFile.make_folder(parent):
		return false
	return DirAccess.make_dir_absolute(path) == Error.OK

func inspect(path: String, reads_fields: bool) -> SaveFile.State:
	if not SaveFile.is_taken(path):
		return SaveFile.State.MISSING
	var file: JsonFile = JsonFile.new(path, limit_kilobytes)
	if reader.is_newer(file.value):
		return SaveFile.State.NEWER
	fault = file.problem
	if fault == "" and reads_fields and not reader.read(file.value):
		fault = reader.problem
	return SaveFile.State.SOUND if fault == "" else SaveFile.State.DAMAGED

func report_damage(path: String) -> String:
	var kept: String = SaveFile.set_aside(path)
	var notice: String = String(self.tr("{0} is damaged ({1}).")) if kept == "" else String(self.tr("{0} is damaged ({1}) and was kept as {2}."))
	return notice.format([path.get_file(), fault, kept.get_file()]) + " "

## Moves a file to a name that is free, and gives that name; or nothing, when it cannot be moved.
static func set_aside(path: String) -> String:
	var count: int = 1
	while SaveFile.is_taken(path + ".damaged-" + str(count)):
		count += 1
	var kept: String = path + ".damaged-" + str(count)
	return kept if SaveFile.move(path, kept) else ""

static func move(from: String, to: String) -> bool:
	return DirAccess.rename_absolute(from, to) == Error.OK

static func is_taken(path: String) -> bool:
	return FileAccess.file_exists(path) or DirAccess.dir_exists_absolute(path)

enum State { MISSING, SOUND, DAMAGED, NEWER }
