# Generated from ts-src/core/json_value.ts. Edit that file, not this one. [5a75640b]

# The numbers and the texts of a list of `[number, text]` pairs, in step.
# interface JsonPairs {
#   amounts: float[];
#   texts: string[];
# }

## Parsed JSON in one shape for both runtimes, so that each file format needs only one reader. Each runtime extends it for
## lists and objects, and wraps a value only when it is asked for: an object for every value takes gigabytes in Godot.
@tool
extends RefCounted
class_name JsonValue

## Far above any real file: a full run's replay takes about 0.1 MB.
const MAX_FILE_MEGABYTES: int = 16

## `missing`, `null`, `boolean`, `number`, `text`, `list` or `object`.
var kind: String = "missing"
## A number's value, or 1 for true.
var amount: float = 0.0
var text: String = ""
## How many items a list has, or how many fields an object.
var count: int = 0

func _init(kind: String) -> void:
	self.kind = kind

## A list's item or an object's field, by its place.
func item(_index: int) -> JsonValue:
	return JsonValue.new("missing")

## An object's field names in plain form, in step with its items.
func names() -> Array[String]:
	return []

## A `missing` value when there is no such field, so that look-ups can be chained.
func field(_field_name: String) -> JsonValue:
	return JsonValue.new("missing")

## A list's leading pairs. They are not wrapped, so this suits a very long list.
func pairs() -> Dictionary:
	return {"amounts": [] as Array[float], "texts": [] as Array[String]}

func items() -> Array[JsonValue]:
	var items: Array[JsonValue] = []
	for index: int in range(count):
		items.append(self.item(index))
	return items

func is_given() -> bool:
	return kind != "missing" and kind != "null"

func is_whole(low: int, high: int) -> bool:
	return kind == "number" and amount >= low and amount <= high and floorf(amount) == amount

func text_or(fallback: String) -> String:
	return text.strip_edges() if kind == "text" else fallback

func flag_or(fallback: bool) -> bool:
	return amount > 0.0 if kind == "boolean" else fallback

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
			return "a list of " + str(count)
		"object":
			return "an object"
		_:
			return kind

func describe_number() -> String:
	if absf(amount) > 999999999999.0:
		return "a huge number"
	return str(Js.trunc(amount)) if floorf(amount) == amount else "a fraction"
