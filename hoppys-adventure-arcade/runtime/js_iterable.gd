# Generated from tools/runtime/godot/js_iterable.ts. Edit that file, not this one. [c87342ef]

## For a value of which the build knows only that it can be iterated.
@tool
extends RefCounted
class_name JsIterable

static func open(value: Variant) -> JsIterator:
	if value is JsIterator:
		return value
	if value is JsMap:
		return (value as JsMap).entries()
	if value is JsSet:
		return (value as JsSet).values()
	return JsArray.values(JsText.characters(value) if value is String else value)
