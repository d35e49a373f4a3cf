# Generated from tools/runtime/godot/js.ts. Edit that file, not this one. [0388b119]

## JavaScript's operators, where GDScript's differ. The build writes the calls to this class and the other `Js` classes;
## game code never names them. A `missing` parameter is what to give for `undefined`, and `nothing` is how to read null.
@tool
extends RefCounted
class_name Js

## `undefined`, where null has to stay apart from it. Only `is_same` tells it from the String with these letters.
const UNDEFINED: StringName = StringName("<undefined>")
const MAX_SAFE_INTEGER: int = 9007199254740991
const INT32_SPAN: int = 4294967296
const INT32_HALF: int = 2147483648
## Every object has these, and ClassDB does not list them.
const UNLISTED_MEMBERS: Array[String] = ["free", "script"]

static func is_undefined(value: Variant) -> bool:
	return is_same(value, Js.UNDEFINED)

static func or_null(value: Variant) -> Variant:
	return null if is_same(value, Js.UNDEFINED) else value

static func or_undefined(value: Variant) -> Variant:
	return Js.UNDEFINED if typeof(value) == Variant.Type.TYPE_NIL else value

static func is_truthy(value: Variant) -> bool:
	if value is bool:
		return value
	match typeof(value):
		Variant.Type.TYPE_NIL:
			return false
		Variant.Type.TYPE_INT, Variant.Type.TYPE_FLOAT:
			return absf(float(value)) > 0.0
		Variant.Type.TYPE_STRING, Variant.Type.TYPE_STRING_NAME:
			return len(value) > 0 and not is_same(value, Js.UNDEFINED)
		Variant.Type.TYPE_OBJECT:
			return is_instance_valid(value)
		_:
			return true

## `===`. Godot's `==` compares containers by content, and is an error for most pairs of types.
static func equals(first: Variant, second: Variant) -> bool:
	var kind: int = typeof(first)
	# `is_same` finds NaN the same as itself.
	if kind == typeof(second):
		return first == second if kind == Variant.Type.TYPE_FLOAT else is_same(first, second)
	# What can still be equal: an int and a float, a String and a StringName, null and a null object.
	var type: String = Js.type_of(first, "null")
	if type != Js.type_of(second, "null"):
		return false
	return type == "null" or ((type == "number" or type == "string") and first == second)

static func type_of(value: Variant, nothing: String = "object") -> String:
	match typeof(value):
		Variant.Type.TYPE_NIL:
			return nothing
		Variant.Type.TYPE_BOOL:
			return "boolean"
		Variant.Type.TYPE_INT, Variant.Type.TYPE_FLOAT:
			return "number"
		Variant.Type.TYPE_STRING, Variant.Type.TYPE_STRING_NAME:
			return "undefined" if is_same(value, Js.UNDEFINED) else "string"
		Variant.Type.TYPE_CALLABLE:
			return "function"
		Variant.Type.TYPE_OBJECT:
			if not is_instance_valid(value):
				return nothing
			return "function" if value is Script else "object"
		_:
			return "object"

static func whole(value: float) -> int:
	if value == floorf(value) and absf(value) <= Js.MAX_SAFE_INTEGER:
		return int(value)
	return Js.refuse_int(value)

static func floor(value: float) -> int:
	return floori(value) if absf(value) <= Js.MAX_SAFE_INTEGER else Js.refuse_int(value)

static func ceil(value: float) -> int:
	return ceili(value) if absf(value) <= Js.MAX_SAFE_INTEGER else Js.refuse_int(value)

## A half goes up, where Godot's goes away from zero.
static func round(value: float) -> int:
	var below: float = floorf(value)
	if absf(value) <= Js.MAX_SAFE_INTEGER:
		return int(below) if value - below < 0.5 else int(below) + 1
	return Js.refuse_int(value)

static func trunc(value: float) -> int:
	return int(value) if absf(value) <= Js.MAX_SAFE_INTEGER else Js.refuse_int(value)

## The end of a `range` that counts while below `limit`. Nothing is below NaN.
static func bound(limit: float) -> int:
	if absf(limit) <= Js.MAX_SAFE_INTEGER:
		return ceili(limit)
	return Js.MAX_SAFE_INTEGER if limit > 0.0 else -Js.MAX_SAFE_INTEGER

## Godot would count from the end, or drop the fraction. The caller gets an index that no array has, and stops.
static func index(position: float) -> int:
	var slot: int = int(position)
	if slot >= 0 and slot == position:
		return slot
	var fault: String = "is below 0" if position < 0.0 else "is not an int"
	push_error("The index " + Js.shown(position) + " " + fault + ".")
	return Js.MAX_SAFE_INTEGER

## `list[position]`, where it may be missing.
static func item(list: Array, position: float, missing: Variant = null) -> Variant:
	var slot: int = int(position)
	return list[slot] if slot >= 0 and slot < list.size() and slot == position else missing

## `list[position] = value`, where it may add an item.
static func store(list: Array, position: float, value: Variant) -> void:
	var slot: int = Js.index(position)
	if slot < list.size():
		list[slot] = value
	elif slot == list.size():
		list.append(value)
	elif slot == position:
		push_error("The index " + str(slot) + " would leave a hole after " + str(list.size()) + " items. Fill the array first.")

static func sum(first: int, second: int) -> int:
	if absi(first + second) > Js.MAX_SAFE_INTEGER:
		push_error(str(first) + " + " + str(second) + " is past 2^53, where Node rounds. Use posmod() on the terms, or floats.")
	return first + second

static func product(first: int, second: int) -> int:
	if absf(float(first) * second) > Js.MAX_SAFE_INTEGER:
		push_error(str(first) + " * " + str(second) + " is past 2^53, where Node rounds. Use posmod() on the factors, or floats.")
	return first * second

## On Node an int can be -0, which gives the other infinity.
static func divisor(value: int) -> int:
	if value == 0:
		push_error("This divides by an int 0. Test the divisor first.")
	return value

## JavaScript's bit operators keep the low 32 bits, with a sign.
static func int32(value: int) -> int:
	if value >= 0 and value < Js.INT32_HALF:
		return value
	return posmod(value + Js.INT32_HALF, Js.INT32_SPAN) - Js.INT32_HALF

static func to_int32(value: float) -> int:
	return Js.int32(int(fmod(value, Js.INT32_SPAN))) if is_finite(value) else 0

## Godot shifts no negative int, so this multiplies.
static func shift_left(value: int, count: int) -> int:
	var places: int = count & 31
	if places == 0:
		return Js.int32(value)
	var factor: int = 1 << places
	return Js.int32(Js.int32(value) * factor)

## Godot shifts no negative int, so that is inverted before and after.
static func shift_right(value: int, count: int) -> int:
	var bits: int = Js.int32(value)
	return bits >> (count & 31) if bits >= 0 else -1 - ((-1 - bits) >> (count & 31))

static func shift_right_unsigned(value: int, count: int) -> int:
	return posmod(value, Js.INT32_SPAN) >> (count & 31)

## `holder.name`, for a holder that may be a record or an object.
static func field(holder: Variant, name: String, missing: Variant = null) -> Variant:
	var kind: int = typeof(holder)
	if kind == Variant.Type.TYPE_DICTIONARY:
		return (holder as Dictionary).get(name, missing)
	if kind == Variant.Type.TYPE_OBJECT:
		var member: String = Js.member_name(holder, name)
		return (holder as Object).get(member) if Js.has_member(holder, member) else missing
	var type: String = Js.type_of(holder, "undefined")
	if type == "undefined":
		push_error("This reads \"" + name + "\" of null or undefined.")
	if name != "length":
		return missing
	if kind == Variant.Type.TYPE_ARRAY:
		return len(holder)
	if type == "string":
		return str(holder).to_utf16_buffer().size() >> 1
	return missing

## `name in holder`, for a holder that may be a record or an object.
static func has_field(name: String, holder: Variant) -> bool:
	var kind: int = typeof(holder)
	if kind == Variant.Type.TYPE_DICTIONARY:
		return (holder as Dictionary).has(name)
	if kind == Variant.Type.TYPE_OBJECT:
		return Js.has_member(holder, Js.member_name(holder, name))
	return kind == Variant.Type.TYPE_ARRAY and name == "length"

## The build writes `name_` for a member whose name GDScript or the engine has taken.
static func member_name(holder: Variant, name: String) -> String:
	var renamed: String = name + "_"
	if not Js.has_member(holder, renamed):
		return name
	var has_both: bool = Js.has_member(holder, name) and not Js.is_native((holder as Object).get_class(), name)
	return name if has_both else renamed

## A number for an error's message.
static func shown(value: float) -> String:
	return var_to_str(value).trim_suffix(".0")

## A class on Node has none of RefCounted's members.
static func has_member(holder: Variant, name: String) -> bool:
	return name in holder and not Js.is_native("RefCounted", name)

static func is_native(native_class: String, name: String) -> bool:
	if Js.UNLISTED_MEMBERS.has(name) or ClassDB.class_has_method(native_class, name):
		return true
	return ClassDB.class_has_signal(native_class, name) or len(ClassDB.class_get_property_getter(native_class, name)) > 0

static func refuse_int(value: float) -> int:
	push_error(
		Js.shown(value) + " goes where an int is wanted, and an int is whole and below 2^53. Round it, or test it first.",
	)
	return 0
