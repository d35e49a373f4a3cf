# Generated from ts-src/shell/files/output_file.ts. Edit that file, not this one. [d5fde844]

## A text file that a run writes. A fault is named once on stderr, and play goes on.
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
	self.file = FileAccess.open(path, FileAccess.WRITE)
	if self.file == null:
		self.fail(UserPaths.write_problem(path))

func is_open() -> bool:
	return self.file != null

func write(text: String) -> void:
	if self.file != null and not self.file.store_string(text):
		self.fail("the disk is full or failing")

## Lets another program follow the file while the game runs.
func flush() -> void:
	if self.file != null:
		self.file.flush()

func close() -> void:
	if self.file == null:
		return
	# A write that fails inside the system's buffer reports nothing, but leaves the file short.
	var written: int = self.file.get_position()
	self.file.close()
	self.file = null
	if written > 0 and FileAccess.get_size(self.path) < written:
		self.fail("the disk is full or failing")

func fail(cause: String) -> void:
	printerr("Cannot write " + self.path + ": " + cause)
	self.has_failed = true
	self.file = null
