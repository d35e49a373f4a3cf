# Generated from tools/runtime/godot/js_record.ts. Edit that file, not this one. [25ae0e70]

## The functions of `Object`, and spreading. A holder is a record, an array, or an object with script variables.
@tool
extends RefCounted
class_name JsRecord

## Every record on Node inherits these from `Object`.
const INHERITED_KEYS: Array[String] = [
	"__defineGetter__",
	"__defineSetter__",
	"__lookupGetter__",
	"__lookupSetter__",
	"__proto__",
	"constructor",
	"hasOwnProperty",
	"isPrototypeOf",
	"propertyIsEnumerable",
	"toLocaleString",
	"toString",
	"valueOf",
]
## Node lists the whole keys from 0 to this first, in ascending order.
const LAST_INDEX: int = 4294967294
## The length of the lowest safe int's text.
const LONGEST_INT: int = 17

static func keys(holder: Variant) -> Array[String]:
	var names: Array[String] = []
	for own_key: Variant in JsRecord.in_order(JsRecord.as_table(holder)):
		names.append(JsText.from(own_key))
	return names

static func values(holder: Variant) -> Array:
	var table: Dictionary = JsRecord.as_table(holder)
	var found: Array = []
	for own_key: Variant in JsRecord.in_order(table):
		found.append(table.get(own_key))
	return found

static func entries(holder: Variant) -> Array:
	var table: Dictionary = JsRecord.as_table(holder)
	var pairs: Array = []
	for own_key: Variant in JsRecord.in_order(table):
		var pair: Array = [JsText.from(own_key), table.get(own_key)]
		pairs.append(pair)
	return pairs

## `pairs` is an array or an iterator. The keys become text, as the result's type says.
static func from_entries(pairs: Variant) -> Dictionary:
	var table: Dictionary = Dictionary()
	for pair: Array in pairs:
		table.set(JsText.from(pair[0]), pair[1])
	return table

## `{ ...first, ...second }`
static func merged(parts: Array) -> Dictionary:
	var table: Dictionary = Dictionary()
	for part: Variant in parts:
		table.merge(JsRecord.as_table(part), true)
	return table

static func assign(target: Variant, parts: Array) -> Variant:
	var is_object: bool = typeof(target) == Variant.Type.TYPE_OBJECT
	for part: Variant in parts:
		var table: Dictionary = JsRecord.as_table(part)
		for own_key: Variant in table.keys():
			var slot: Variant = own_key
			if is_object:
				slot = Js.member_name(target, str(own_key))
			# Unlike `set`, an index reports a member that the object does not have.
			target[slot] = table.get(own_key)
	return target

## The `rest` of `const { first, second, ...rest } = holder`.
static func without(holder: Variant, left_out: Array) -> Dictionary:
	var table: Dictionary = JsRecord.merged([holder])
	for own_key: Variant in left_out:
		var name: String = JsText.from(own_key)
		table.erase(name)
		table.erase(JsRecord.key(name))
	return table

## What a record with number keys stores this key as.
static func key(text: String) -> Variant:
	if not text.is_valid_int() or len(text) > JsRecord.LONGEST_INT:
		return text
	var whole: int = text.to_int()
	if str(whole) == text and absi(whole) <= Js.MAX_SAFE_INTEGER:
		return whole
	return text

## `table[wanted]`, where it may be missing.
static func entry(table: Dictionary, wanted: Variant, missing: Variant = null) -> Variant:
	var slot: Variant = JsRecord.slot_of(wanted)
	if not table.has(slot) and JsRecord.INHERITED_KEYS.has(str(slot)):
		push_error("On Node, every record inherits \"" + str(slot) + "\" from Object. Use a Map, or put a prefix on the keys.")
	return table.get(slot, missing)

## `wanted in table`
static func has_key(wanted: Variant, table: Dictionary) -> bool:
	return table.has(JsRecord.slot_of(wanted)) or JsRecord.INHERITED_KEYS.has(str(wanted))

## An enum as Node has it, where each number also leads back to its name.
static func of_enum(members: Dictionary) -> Dictionary:
	var table: Dictionary = Dictionary()
	for name: Variant in members.keys():
		var value: Variant = members.get(name)
		table.set(str(name), value)
		if Js.type_of(value) == "number":
			table.set(JsRecord.slot_of(value), str(name))
	return table

## A Dictionary tells 1.0 from 1.
static func slot_of(wanted: Variant) -> Variant:
	return JsRecord.key(JsText.from(wanted)) if typeof(wanted) == Variant.Type.TYPE_FLOAT else wanted

static func in_order(table: Dictionary) -> Array:
	var by_index: Dictionary = Dictionary()
	var others: Array = []
	for own_key: Variant in table.keys():
		var index: Variant = JsRecord.key(JsText.from(own_key))
		if typeof(index) == Variant.Type.TYPE_INT and index >= 0 and index <= JsRecord.LAST_INDEX:
			by_index.set(index, own_key)
		else:
			others.append(own_key)
	by_index.sort()
	var ordered: Array = by_index.values()
	ordered.append_array(others)
	return ordered

## A record is its own table. Null, `undefined`, a number and a boolean have no entries.
static func as_table(holder: Variant) -> Dictionary:
	var kind: int = typeof(holder)
	if kind == Variant.Type.TYPE_DICTIONARY:
		return holder
	var table: Dictionary = Dictionary()
	if kind == Variant.Type.TYPE_ARRAY:
		for item: Variant in holder:
			table.set(table.size(), item)
	elif kind == Variant.Type.TYPE_OBJECT and is_instance_valid(holder):
		var instance: Object = holder
		JsRecord.add_variables(table, instance, instance.get_script())
	elif Js.type_of(holder) == "string":
		for letter: String in JsText.split(str(holder), ""):
			table.set(table.size(), letter)
	return table

## Node lists the base class's fields first, and Godot last. A name that ends in `_` was renamed by the build.
static func add_variables(table: Dictionary, instance: Object, source: Script) -> void:
	if source == null:
		return
	JsRecord.add_variables(table, instance, source.get_base_script())
	for property: Dictionary in source.get_script_property_list():
		var usage: int = property.get("usage")
		var name: String = str(property.get("name"))
		if (usage & PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE) == 0:
			continue
		table.set(name.trim_suffix("_"), instance.get(name))
