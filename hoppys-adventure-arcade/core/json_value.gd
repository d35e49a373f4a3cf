# Generated from ts-src/core/json_value.ts. Edit that file, not this one. [27ede50e]

## Parsed JSON in one shape for both runtimes, so that each file format needs only one reader.
extends RefCounted
class_name JsonValue

const MAX_DEPTH: int = 16
## Far above any real file: a full run's replay takes about 0.2 MB.
const MAX_FILE_MEGABYTES: int = 16

## `missing`, `null`, `boolean`, `number`, `text`, `list` or `object`.
var kind: String = "missing"
## A number's value, or 1 for true.
var amount: float = 0.0
var text: String = ""
## An object's field names in plain form, in step with `items`.
var names: Array[String] = []
var items: Array[JsonValue] = []

func _init(kind: String) -> void:
	self.kind = kind

func add_field(field_name: String, item: JsonValue) -> void:
	names.append(Words.plain(field_name))
	items.append(item)

## A `missing` value when there is no such field, so that look-ups can be chained.
func field(field_name: String) -> JsonValue:
	for index: int in range(names.size()):
		if names[index] == field_name:
			return items[index]
	return JsonValue.new("missing")

func is_given() -> bool:
	return kind != "missing" and kind != "null"

func is_whole(low: int, high: int) -> bool:
	return kind == "number" and amount >= low and amount <= high and floorf(amount) == amount

func text_or(fallback: String) -> String:
	return text.strip_edges() if kind == "text" else fallback

## For messages: "it is ...".
func describe() -> String:
	match kind:
		"text":
			return "the text " + Words.quoted(text)
		"number":
			return self.describe_number()
		"boolean":
			return "true" if amount > 0.0 else "false"
		"list":
			return "a list of " + str(items.size())
		"object":
			return "an object"
		_:
			return kind

func describe_number() -> String:
	if absf(amount) > 999999999999.0:
		return "a huge number"
	return str(int(amount)) if floorf(amount) == amount else "a fraction"
