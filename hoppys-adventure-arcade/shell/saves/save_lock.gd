# Generated from ts-src/shell/saves/save_lock.ts. Edit that file, not this one. [4b170142]

## The right to replace one saved file, among all the copies of the game that are running. Godot has no file locks, so each
## copy makes a claim file beside it, and goes ahead if it then sees no other.
##
## A claim that outlives its lease is deleted, so a copy that was killed holds nobody up for long. The claim is also the
## draft of the new file: a copy that was only stalled finds it gone, cannot put it in place, and starts again.
@tool
extends RefCounted
class_name SaveLock

const LEASE_MS: int = 2000
const TIMEOUT_MS: int = 10000
const LONGEST_PAUSE_MS: int = 12
const MARK: String = ".lock-"

## Why the lock could not be taken; empty when it is held.
var problem: String = ""
var draft: OutputFile = OutputFile.new("")
var draft_path: String = ""
var path: String

func _init(path: String) -> void:
	self.path = path
	problem = self.acquire() if SaveLock.make_folder(path.get_base_dir()) else "its folder cannot be made"

## Whether the claim is still there: neither deleted by another copy, nor moved into place.
func is_held() -> bool:
	return FileAccess.file_exists(draft_path)

func release() -> void:
	draft.close()
	if self.is_held():
		DirAccess.remove_absolute(draft_path)

func acquire() -> String:
	var deadline: int = Time.get_ticks_msec() + SaveLock.TIMEOUT_MS
	while Time.get_ticks_msec() < deadline:
		var owner_id: String = str(OS.get_process_id()) + "-" + str(OS.get_thread_caller_id())
		draft_path = path + SaveLock.MARK + str(SaveLock.now_ms()) + "-" + owner_id
		draft = OutputFile.new(draft_path)
		if not draft.is_open():
			return "the disk is read-only or full"
		if not self.has_rival():
			return ""
		self.release()
		OS.delay_msec(randi_range(1, SaveLock.LONGEST_PAUSE_MS))
	return "another copy of the game keeps it busy"

func has_rival() -> bool:
	var folder: String = path.get_base_dir()
	var prefix: String = path.get_file() + SaveLock.MARK
	for file_name: String in DirAccess.get_files_at(folder):
		if not file_name.begins_with(prefix) or file_name == draft_path.get_file():
			continue
		# The absolute age, since the clock may have been put back.
		var age_ms: int = absi(SaveLock.now_ms() - file_name.trim_prefix(prefix).get_slice("-", 0).to_int())
		if age_ms < SaveLock.LEASE_MS or DirAccess.remove_absolute(folder.path_join(file_name)) != Error.OK:
			return true
	return false

static func now_ms() -> int:
	return int(Time.get_unix_time_from_system() * 1000.0)

## The engine's own recursive call logs an error when it fails.
static func make_folder(path: String) -> bool:
	if DirAccess.dir_exists_absolute(path):
		return true
	var parent: String = path.get_base_dir()
	if parent == path or not SaveLock.make_folder(parent):
		return false
	# Another copy may have been quicker.
	return DirAccess.make_dir_absolute(path) == Error.OK or DirAccess.dir_exists_absolute(path)
