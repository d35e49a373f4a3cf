# Generated from ts-src/shell/files/output_file.ts. Edit that file, not this one. [8f62d17b]

## A text file that a run writes. A fault is named once on stderr, and play goes on.
@tool
extends RefCounted
class_name OutputFile

var has_failed: bool = false
var path: String = ""
var file: FileAccess = null

## With an empty path it writes nothing.
func _init(path: String) -> void:
	self.path = path
	if path == "":
		return
	file = FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		self.fail(UserPaths.write_problem(path))

func is_open() -> bool:
	return file != null

func write(text: String) -> void:
	if file != null and not file.store_string(text):
		self.fail("the disk is full or failing")

## Lets another program follow the file while the game runs.
func flush() -> void:
	if file != null:
		file.flush()

func position() -> int:
	return 0 if file == null else file.get_position()

## Takes back what was written after that position.
func cut_back(position: int) -> void:
	if file == null:
		return
	file.flush()
	file.resize(position)
	file.seek(position)

func close() -> void:
	if file == null:
		return
	# A write that fails inside the system's buffer reports nothing, but leaves the file short.
	var written: int = file.get_position()
	file.close()
	file = null
	if written > 0 and FileAccess.get_size(path) < written:
		self.fail("the disk is full or failing")

func fail(cause: String) -> void:
	printerr("Cannot write " + path + ": " + cause)
	has_failed = true
	file = null
