# Generated from tools/runtime/godot/js_set.ts. Edit that file, not this one. [a4ecfe9c]

## `Set`.
@tool
extends JsTable
class_name JsSet

## `items` is an array, an iterator or a text.
func _init(items: Variant = []) -> void:
	for item: Variant in items:
		self.add(item)

func add(item: Variant) -> JsSet:
	if self.row_of(item) == null:
		self.add_row(item, JsTable.without_negative_zero(item))
	return self

func toString() -> String:
	return "[object Set]"
