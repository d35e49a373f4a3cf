# Generated from tools/runtime/godot/js_array_iterator.ts. Edit that file, not this one. [dac22f3d]

@tool
extends JsIterator
class_name JsArrayIterator

var list: Array
@warning_ignore("enum_variable_without_default") var part: JsIterator.Part
var position: int = 0

func _init(list: Array, part: JsIterator.Part) -> void:
	self.list = list
	self.part = part

func advance() -> bool:
	if position >= list.size():
		return false
	if part == JsIterator.Part.KEYS:
		current = position
	elif part == JsIterator.Part.VALUES:
		current = list[position]
	else:
		var pair: Array = [position, list[position]]
		current = pair
	position += 1
	return true
