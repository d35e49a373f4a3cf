# Generated from tools/runtime/godot/js_map.ts. Edit that file, not this one. [118fd887]

## `Map`. Every Godot object has `get` and `set`, so those are `lookup` and `store` here.
@tool
extends JsTable
class_name JsMap

## `pairs` is an array or an iterator.
func _init(pairs: Variant = []) -> void:
	for pair: Array in pairs:
		self.store(pair[0], pair[1])

func lookup(key: Variant, missing: Variant = null) -> Variant:
	var row: Variant = self.row_of(key)
	return missing if row == null else row[1]

func store(key: Variant, value: Variant) -> JsMap:
	var row: Variant = self.row_of(key)
	if row == null:
		self.add_row(key, value)
	else:
		row[1] = value
	return self

func toString() -> String:
	return "[object Map]"
