# Generated from ts-src/shell/saves/save_file.ts. Edit that file, not this one. [86562339]

## One saved file and its backup. At every moment of a write, one of the two is whole.
@tool
extends RefCounted
class_name SaveFile

const BACKUP_SUFFIX: String = ".bak"
## A write is tried again if its lock expired while the process was stalled.
const ATTEMPTS: int = 5

## What the player should be told. The owner empties it.
var notices: Array[String] = []
## Whether the file that was read last was the backup.
var is_from_backup: bool = false

var path: String
var backup_path: String
var reader: SaveReader
var limit_kilobytes: int
## Why the file that was read last could not be used.
var fault: String = ""
## Reported once, and not again until a write has worked.
var last_failure: String = ""

func _init(path: String, reader: SaveReader, limit_kilobytes: int) -> void:
	self.path = path
	backup_path = path + SaveFile.BACKUP_SUFFIX
	self.reader = reader
	self.limit_kilobytes = limit_kilobytes

static func is_taken(path: String) -> bool:
	return FileAccess.file_exists(path) or DirAccess.dir_exists_absolute(path)

func exists() -> bool:
	return SaveFile.is_taken(path) or SaveFile.is_taken(backup_path)

## As `read`, but it moves nothing and says nothing.
func peek() -> bool:
	return self.inspect(path) == State.VALID or self.inspect(backup_path) == State.VALID

## Has the reader read the file, or else its backup. False when neither could be used.
func read() -> bool:
	if self.inspect(path) == State.VALID:
		return true
	if not self.exists():
		return false
	# Under the lock, so that a file which another copy is just writing is not taken for the damaged one.
	var lock: SaveLock = SaveLock.new(path)
	var state: State = self.recover()
	lock.release()
	if state == State.NEWER:
		var notice: String = self.tr("{0} is from a newer version of the game, and is left as it is.")
		notices.append(notice.format([path.get_file()]))
	return state == State.VALID

## Replaces the file with the text that `merge` gives, or leaves it if that is empty. No other copy of the game writes
## in between. `merge` is told whether the reader holds what is on disk, and may be called more than once.
##
## False, with a notice, when it could not be done. What was saved before is then still there.
func update(merge: Callable) -> bool:
	var failure: String = ""
	for _attempt: int in range(SaveFile.ATTEMPTS):
		var lock: SaveLock = SaveLock.new(path)
		failure = self.replace(lock, merge) if lock.problem == "" else lock.problem
		var lost_lease: bool = failure != "" and lock.problem == "" and not lock.is_held()
		lock.release()
		if not lost_lease:
			break
	if failure != "" and failure != last_failure:
		notices.append(self.tr("{0} was not saved: {1}. You can play on.").format([path.get_file(), failure]))
	last_failure = failure
	return failure == ""

func replace(lock: SaveLock, merge: Callable) -> String:
	var is_backup_newer: bool = reader.is_newer(JsonFile.new(backup_path, limit_kilobytes).value)
	var state: State = self.recover()
	if state == State.NEWER or is_backup_newer:
		return "it belongs to a newer version of the game"
	if state == State.DAMAGED:
		return "the old file cannot be replaced"
	var text: String = merge.call(state == State.VALID)
	if text == "":
		return ""
	if not lock.is_held():
		return "another copy of the game keeps it busy"
	lock.draft.write(text)
	lock.draft.close()
	if lock.draft.has_failed:
		return "the disk is full or failing"
	var has_room: bool = not SaveFile.is_taken(path) or SaveFile.move(path, backup_path)
	return "" if has_room and SaveFile.move(lock.draft_path, path) else "the old file cannot be replaced"

## Reads the first valid file of the two, and sets aside what is damaged. `DAMAGED` when that cannot be moved.
func recover() -> State:
	var damage: String = ""
	var state: State = State.MISSING
	for path: String in [self.path, backup_path]:
		state = self.inspect(path)
		if state == State.VALID or state == State.NEWER:
			break
		if state == State.DAMAGED:
			damage += self.report_damage(path)
		state = State.DAMAGED if SaveFile.is_taken(self.path) else State.MISSING
	if damage == "":
		return state
	if state == State.VALID:
		damage += self.tr("Its backup was loaded.")
	elif state != State.NEWER:
		damage += self.tr("There is no backup, so it starts afresh.")
	notices.append(damage.strip_edges())
	return state

func inspect(path: String) -> State:
	is_from_backup = path == backup_path
	var file: JsonFile = JsonFile.new(path, limit_kilobytes)
	if file.is_missing:
		return State.MISSING
	if reader.is_newer(file.value):
		return State.NEWER
	fault = file.problem
	if fault == "" and not reader.read(file.value):
		fault = reader.problem
	return State.VALID if fault == "" else State.DAMAGED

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

enum State {
	MISSING,
	VALID,
	DAMAGED,
	NEWER,
}
