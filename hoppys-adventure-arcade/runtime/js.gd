# Generated from tools/runtime/godot/js.ts. Edit that file, not this one. [d8d04bc6]

## JavaScript's behaviour, where GDScript's differs and no operator can stand in. The build writes the calls to this
## class; game code never names it.
extends RefCounted
class_name Js

const MAX_SAFE_INTEGER: int = 9007199254740991
const INT32_SPAN: int = 4294967296
const INT32_HALF: int = 2147483648
const FIRST_SURROGATE: int = 0xd800
const LAST_SINGLE_UNIT: int = 0xffff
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

static func is_truthy(value: Variant) -> bool:
	match typeof(value):
		Variant.Type.TYPE_NIL:
			return false
		Variant.Type.TYPE_BOOL, Variant.Type.TYPE_INT, Variant.Type.TYPE_FLOAT:
			return absf(float(value)) > 0.0
		Variant.Type.TYPE_STRING, Variant.Type.TYPE_STRING_NAME:
			return not (value as String).is_empty()
		Variant.Type.TYPE_OBJECT:
			return is_instance_valid(value)
		_:
			return true

## `left || right()`
static func or_else(left: Variant, right: Callable) -> Variant:
	return left if Js.is_truthy(left) else right.call()

## `left && right()`
static func and_then(left: Variant, right: Callable) -> Variant:
	return right.call() if Js.is_truthy(left) else left

## An item that is tested, and so may be missing.
static func item(list: Array, position: int) -> Variant:
	return list[position] if position >= 0 and position < list.size() else null

## An entry that is tested, and so may be missing.
static func entry(table: Dictionary, key: String) -> Variant:
	if not (key in table) and Js.INHERITED_KEYS.has(key):
		push_error("On Node, every record inherits \"" + key + "\" from Object. Put a prefix on the keys.")
	return table.get(key)

## `key in table`
static func has_key(key: String, table: Dictionary) -> bool:
	return key in table or Js.INHERITED_KEYS.has(key)

## Godot would count a negative index from the end. The caller gets one that no array has, and stops.
static func index(position: int) -> int:
	if position >= 0:
		return position
	push_error("The index " + str(position) + " is below 0.")
	return Js.MAX_SAFE_INTEGER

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

## Godot shifts no negative int, so that is inverted before and after.
static func shift_right(value: int, count: int) -> int:
	var bits: int = Js.int32(value)
	return bits >> (count & 31) if bits >= 0 else -1 - ((-1 - bits) >> (count & 31))

## Below 0 when `first` comes first by UTF-16 unit. Godot's own order is by code point.
static func compare_text(first: String, second: String) -> int:
	for position: int in range(mini(len(first), len(second))):
		var own: int = first.unicode_at(position)
		var other: int = second.unicode_at(position)
		if own == other:
			continue
		var by_unit: int = Js.leading_unit(own) - Js.leading_unit(other)
		return by_unit if by_unit != 0 else own - other
	return len(first) - len(second)

## Godot reports an error when `end` lies before `begin`.
static func slice(list: Array, begin: int, end: int) -> Array:
	var first: int = maxi(0, begin + list.size()) if begin < 0 else begin
	return list.slice(first, maxi(first, end + list.size() if end < 0 else end))

# A callback may change the array that it is called for. As on Node, the methods below visit only the positions that
# the array had at the start, and still has.

static func filter(list: Array, is_kept: Callable) -> Array:
	# An empty slice has the list's element type.
	var kept: Array = list.slice(0, 0)
	for position: int in range(list.size()):
		if position >= list.size():
			break
		var item: Variant = list[position]
		if is_kept.call(item):
			kept.append(item)
	return kept

static func map(list: Array, mapper: Callable) -> Array:
	var mapped: Array = []
	for position: int in range(list.size()):
		mapped.append(mapper.call(list[position]) if position < list.size() else null)
	return mapped

## Godot's own takes a null `start` to mean that there is none.
static func reduce(list: Array, step: Callable, start: Variant, from: int = 0) -> Variant:
	var total: Variant = start
	for position: int in range(from, list.size()):
		if position < list.size():
			total = step.call(total, list[position])
	return total

static func reduce_from_first(list: Array, step: Callable) -> Variant:
	return Js.reduce(list, step, Js.item(list, 0), 1)

static func find_custom(list: Array, is_wanted: Callable, from: int = 0) -> int:
	for position: int in range(from, list.size()):
		if position < list.size() and is_wanted.call(list[position]):
			return position
	return -1

static func any(list: Array, passes: Callable) -> bool:
	return Js.find_custom(list, passes) >= 0

static func all(list: Array, passes: Callable) -> bool:
	return Js.find_custom(list, func(item: Variant) -> bool: return not passes.call(item)) < 0

## Sorts a copy, then writes it over the start of the list.
static func sort_custom(list: Array, is_before: Callable) -> void:
	var sorted: Array = list.duplicate()
	sorted.sort_custom(func(first: Variant, second: Variant) -> bool: return is_before.call(first, second))
	sorted.append_array(list.slice(sorted.size()))
	list.assign(sorted)

static func leading_unit(code_point: int) -> int:
	return Js.FIRST_SURROGATE if code_point > Js.LAST_SINGLE_UNIT else code_point
