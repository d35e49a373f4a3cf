# Generated from tools/runtime/godot/js_iterator.ts. Edit that file, not this one. [1cfe9f2b]

## What `keys()`, `values()` and `entries()` give. It sees changes to its source, and once finished it stays so.
@tool
@abstract
extends RefCounted
class_name JsIterator

var current: Variant = null
var is_done: bool = false

func next(missing: Variant = null) -> Dictionary:
	if self.step():
		return {"done": false, "value": current}
	return {"done": true, "value": missing}

## The items that are left.
func to_array() -> Array:
	var rest: Array = []
	while self.step():
		rest.append(current)
	return rest

func toString() -> String:
	push_error("An iterator has no useful text. Spread it into an array first.")
	return ""

func _iter_init(_state: Array) -> bool:
	return self.step()

func _iter_next(_state: Array) -> bool:
	return self.step()

func _iter_get(_state: Variant) -> Variant:
	return current

## Puts the next item in `current`, or says that there is none.
@abstract
func advance() -> bool

func step() -> bool:
	if is_done:
		return false
	if self.advance():
		return true
	is_done = true
	return false

enum Part {
	KEYS,
	VALUES,
	ENTRIES,
}
