# Generated from ts-src/shell/files/json_file.ts. Edit that file, not this one. [4e38fc39]

## Reads a JSON file into a `JsonValue`, as editors on any system save it.
extends RefCounted
class_name JsonFile

var value: JsonValue = JsonValue.new("missing")
## Why the file could not be read; empty when it could.
var problem: String = ""

func _init(path: String, limit_kilobytes: int = JsonValue.MAX_FILE_MEGABYTES * 1024) -> void:
	var text: String = self.read_text(path, limit_kilobytes)
	if problem != "":
		return
	var parser: JSON = JSON.new()
	if text.strip_edges() == "":
		problem = "the file is empty"
	elif parser.parse(text) == Error.OK:
		value = self.convert(parser.data, 1)
	else:
		problem = "not valid JSON near line " + str(parser.get_error_line() + 1) + ": " + parser.get_error_message()

func read_text(path: String, limit_kilobytes: int) -> String:
	var file: FileAccess = FileAccess.open(path, FileAccess.READ)
	if file == null:
		if DirAccess.dir_exists_absolute(path):
			problem = "it is a folder, not a file"
		else:
			problem = "the file cannot be read" if FileAccess.file_exists(path) else "there is no such file"
		return ""
	if file.get_length() > limit_kilobytes * 1024:
		var limit: String = str(limit_kilobytes) + " KB" if limit_kilobytes < 1024 else str(int(limit_kilobytes / 1024.0)) + " MB"
		problem = "the file is over the limit of " + limit
		return ""
	var content: FileText = FileText.new(file.get_buffer(file.get_length()))
	problem = content.problem
	return content.text

func convert(data: Variant, depth: int) -> JsonValue:
	var value: JsonValue = JsonValue.new("null")
	if depth > JsonValue.MAX_DEPTH:
		problem = "the JSON is nested more than " + str(JsonValue.MAX_DEPTH) + " levels deep"
	elif data is String:
		value.kind = "text"
		value.text = data
	elif data is float or data is bool:
		value.kind = "boolean" if data is bool else "number"
		value.amount = float(data)
	elif typeof(data) == Variant.Type.TYPE_ARRAY:
		value.kind = "list"
		for item: Variant in data:
			value.items.append(self.convert(item, depth + 1))
	elif typeof(data) == Variant.Type.TYPE_DICTIONARY:
		value.kind = "object"
		var fields: Dictionary = data
		for key: Variant in fields.keys():
			value.add_field(String(key), self.convert(fields.get(key), depth + 1))
	return value
