# Generated from tools/runtime/godot/js_table_iterator.ts. Edit that file, not this one. [477f8af2]

## Walks the rows of a map or a set. It keeps its place by serial number, since the rows move when they are packed.
@tool
extends JsIterator
class_name JsTableIterator

var rows: Array[Array]
var serials: Array[int]
@warning_ignore("enum_variable_without_default") var part: JsIterator.Part
var next_serial: int = 0

func _init(rows: Array[Array], serials: Array[int], part: JsIterator.Part) -> void:
	self.rows = rows
	self.serials = serials
	self.part = part

func advance() -> bool:
	for position: int in range(serials.bsearch(next_serial), rows.size()):
		var row: Array = rows[position]
		if row.is_empty():
			continue
		next_serial = serials[position] + 1
		if part == JsIterator.Part.ENTRIES:
			current = row.duplicate()
		else:
			current = row[0 if part == JsIterator.Part.KEYS else 1]
		return true
	return false
