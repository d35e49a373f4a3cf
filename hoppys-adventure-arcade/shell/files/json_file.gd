# Generated from ts-src/shell/files/json_file.ts. Edit that file, not this one. [11ab2a91]

## Reads a JSON file into a `JsonValue`, as editors on any system save it.
@tool
extends RefCounted
class_name JsonFile

var value: JsonValue = JsonValue.new("missing")
## Why the file could not be read; empty when it could.
var problem: String = ""
var is_missing: bool = false

func _init(path: String, limit_kilobytes: int = JsonValue.MAX_FILE_MEGABYTES * 1024) -> void:
	var text: String = self.read_text(path, limit_kilobytes)
	if problem != "":
		return
	var parser: JSON = JSON.new()
	if parser.parse(text) == Error.OK:
		value = ParsedJson.wrap(parser.data)
	elif text.strip_edges() == "":
		problem = "the file is empty"
	else:
		problem = "not valid JSON near line " + str(parser.get_error_line() + 1) + ": " + parser.get_error_message()

func read_text(path: String, limit_kilobytes: int) -> String:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if file == null:
		# Uses the open error, since another process may have created the file by now.
		var is_not_found: bool = FileAccess.get_open_error() == Error.ERR_FILE_NOT_FOUND
		var is_folder: bool = DirAccess.dir_exists_absolute(path)
		is_missing = not is_folder and (is_not_found or not FileAccess.file_exists(path))
		if is_folder:
			problem = "it is a folder, not a file"
		else:
			problem = "there is no such file" if is_missing else "the file cannot be read"
		return ""
	if file.get_length() > limit_kilobytes * 1024:
		var limit: String = str(limit_kilobytes) + " KB" if limit_kilobytes < 1024 else str(int(limit_kilobytes / 1024.0)) + " MB"
		problem = "the file is over the limit of " + limit
		return ""
	var content: FileText = FileText.new(file.get_buffer(file.get_length()))
	problem = content.problem
	return content.text
