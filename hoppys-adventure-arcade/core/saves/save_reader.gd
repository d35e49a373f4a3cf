# Generated from ts-src/core/saves/save_reader.ts. Edit that file, not this one. [c983d6bf]

## Reads one kind of saved file.
@tool
@abstract
extends FieldReader
class_name SaveReader

## The format that this game writes. It reads every one from 1 up to that.
@abstract
func newest_format() -> int

@abstract
func read_fields(json: JsonValue) -> void

func read(json: JsonValue) -> bool:
	problem = ""
	var format: JsonValue = json.field("format")
	if json.kind != "object":
		self.refuse("the file", "an object", json)
	elif format.is_whole(1, self.newest_format()):
		self.read_fields(json)
	else:
		self.refuse("format", "a whole number no higher than " + str(self.newest_format()), format)
	return problem == ""

func is_newer(json: JsonValue) -> bool:
	var format: JsonValue = json.field("format")
	return format.kind == "number" and format.amount > self.newest_format()
