# Generated from tools/runtime/godot/js_replace.ts. Edit that file, not this one. [b1768799]

## `replace` and `replaceAll`. A replacement is a callback, or a text with `$` patterns.
@tool
extends RefCounted
class_name JsReplace

static func first(text: String, sought: String, replacement: Variant) -> String:
	var index: int = 0 if sought.is_empty() else text.find(sought)
	if index < 0:
		return text
	return text.left(index) + JsReplace.substitute(text, sought, index, replacement) + text.erase(0, index + len(sought))

static func all(text: String, sought: String, replacement: Variant) -> String:
	if sought.is_empty():
		return JsReplace.fill_gaps(text, replacement)
	var result: String = ""
	var done: int = 0
	var index: int = text.find(sought)
	while index >= 0:
		result += JsUnits.between_indexes(text, done, index) + JsReplace.substitute(text, sought, index, replacement)
		done = index + len(sought)
		index = text.find(sought, done)
	return result + text.erase(0, done)

## An empty text is found before and after every unit.
static func fill_gaps(text: String, replacement: Variant) -> String:
	if JsUnits.count(text) != len(text):
		JsUnits.refuse_half()
	var result: String = ""
	for index: int in range(len(text) + 1):
		result += JsReplace.substitute(text, "", index, replacement) + JsUnits.between_indexes(text, index, index + 1)
	return result

static func substitute(text: String, sought: String, index: int, replacement: Variant) -> String:
	if typeof(replacement) == Variant.Type.TYPE_CALLABLE:
		var transform: Callable = JsArguments.fitted(replacement, 3)
		return str(transform.call(sought, JsUnits.position_of(text, index), text))
	var rest: String = str(replacement)
	var result: String = ""
	while rest.contains("$"):
		var mark: int = rest.find("$")
		var pattern: String = JsUnits.between_indexes(rest, mark, mark + 2)
		result += rest.left(mark) + JsReplace.expand(pattern, text, sought, index)
		rest = rest.erase(0, mark + 2)
	return result + rest

static func expand(pattern: String, text: String, sought: String, index: int) -> String:
	match pattern:
		"$$":
			return "$"
		"$&":
			return sought
		"$`":
			return text.left(index)
		"$'":
			return text.erase(0, index + len(sought))
		_:
			return pattern
