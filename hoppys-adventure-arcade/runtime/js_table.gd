# Generated from tools/runtime/godot/js_table.ts. Edit that file, not this one. [1dde78d6]

## What `Map` and `Set` share. A set stores each item as both key and value.
@tool
extends RefCounted
class_name JsTable

const SPARE_ROWS: int = 8

## Each `[key, value]`, oldest first. A deleted row is empty. Iterators share this array and the next.
var rows: Array[Array] = []
## An ascending number for each row.
var serials: Array[int] = []
var next_serial: int = 0
var hashed_rows: Dictionary = Dictionary()
## Rows whose keys are arrays or records. Godot hashes those only by content, so these are searched one by one.
var unhashed_rows: Array[Array] = []

func size() -> int:
	return hashed_rows.size() + unhashed_rows.size()

func has(key: Variant) -> bool:
	return self.row_of(key) != null

func delete(key: Variant) -> bool:
	var row: Variant = self.row_of(key)
	if row == null:
		return false
	if JsTable.is_hashed(key):
		hashed_rows.erase(JsTable.slot_of(key))
	else:
		unhashed_rows.remove_at(self.unhashed_position(key))
	(row as Array).clear()
	if rows.size() > 2 * self.size() + JsTable.SPARE_ROWS:
		self.pack()
	return true

func clear() -> void:
	rows.clear()
	serials.clear()
	hashed_rows.clear()
	unhashed_rows.clear()

func for_each(callback: Callable) -> void:
	var visit: Callable = JsArguments.fitted(callback, 3)
	var pairs: Variant = self.entries()
	for pair: Array in pairs:
		visit.call(pair[1], pair[0], self)

func keys() -> JsIterator:
	return JsTableIterator.new(rows, serials, JsIterator.Part.KEYS)

func values() -> JsIterator:
	return JsTableIterator.new(rows, serials, JsIterator.Part.VALUES)

func entries() -> JsIterator:
	return JsTableIterator.new(rows, serials, JsIterator.Part.ENTRIES)

func row_of(key: Variant) -> Variant:
	if JsTable.is_hashed(key):
		return hashed_rows.get(JsTable.slot_of(key))
	var position: int = self.unhashed_position(key)
	if position < 0:
		return null
	return unhashed_rows[position]

## For a key that has no row.
func add_row(key: Variant, value: Variant) -> void:
	var row: Array = [JsTable.without_negative_zero(key), value]
	rows.append(row)
	serials.append(next_serial)
	next_serial += 1
	if JsTable.is_hashed(key):
		hashed_rows.set(JsTable.slot_of(key), row)
	else:
		unhashed_rows.append(row)

static func without_negative_zero(key: Variant) -> Variant:
	if typeof(key) == Variant.Type.TYPE_FLOAT:
		return key + 0.0
	return key

## The types from Dictionary on are the containers.
static func is_hashed(key: Variant) -> bool:
	return typeof(key) < Variant.Type.TYPE_DICTIONARY

## A Dictionary tells 1.0 from 1. It finds NaN, and takes a StringName for its String.
static func slot_of(key: Variant) -> Variant:
	if typeof(key) != Variant.Type.TYPE_FLOAT:
		return key
	var amount: float = key
	if amount == floorf(amount) and absf(amount) <= Js.MAX_SAFE_INTEGER:
		return int(amount)
	return key

func unhashed_position(key: Variant) -> int:
	for position: int in range(unhashed_rows.size()):
		if is_same(unhashed_rows[position][0], key):
			return position
	return -1

## Drops the deleted rows, in place.
func pack() -> void:
	var kept: int = 0
	for position: int in range(rows.size()):
		if rows[position].is_empty():
			continue
		rows[kept] = rows[position]
		serials[kept] = serials[position]
		kept += 1
	rows.resize(kept)
	serials.resize(kept)
