# Generated from tools/runtime/godot/js_number.ts. Edit that file, not this one. [d6a4413b]

## `Number` and `Math`. No function here writes -0.0, since Godot merges that constant with 0.0.
@tool
extends RefCounted
class_name JsNumber

const MOST_PLACES: int = 100
## The methods that turn an object into a number, in the order that they are tried.
const CONVERSIONS: Array[String] = ["valueOf", "toString"]

## For -0.
static func negated(value: float) -> float:
	return -value

static func text(value: float) -> String:
	return JsNumberWriter.shortest(value)

static func to_fixed(value: float, digits: Variant = null) -> String:
	var places: int = 0 if digits == null else JsArguments.integer(digits)
	if places >= 0 and places <= JsNumber.MOST_PLACES:
		return JsNumberWriter.fixed(value, places)
	push_error("toFixed() takes 0 to " + str(JsNumber.MOST_PLACES) + " digits, not " + str(places) + ".")
	return ""

## `value.toString(radix)`
static func to_radix(value: float, radix: Variant = null) -> String:
	var base: int = 10 if radix == null else JsArguments.integer(radix)
	if base == 10:
		return JsNumberWriter.shortest(value)
	if base >= 2 and base <= JsNumberReader.HIGHEST_RADIX:
		return JsNumberWriter.in_radix(value, base)
	push_error("toString() takes a radix from 2 to " + str(JsNumberReader.HIGHEST_RADIX) + ", not " + str(base) + ".")
	return ""

## `Number(value)`
static func from(value: Variant, nothing: float = 0.0) -> float:
	match Js.type_of(value, "null"):
		"number", "boolean":
			return float(value)
		"string":
			return JsNumberReader.whole_text(str(value))
		"null":
			return nothing
		"object":
			if typeof(value) == Variant.Type.TYPE_ARRAY:
				return JsNumber.from_array(value)
			return JsNumber.from_object(value, JsNumber.CONVERSIONS)
		_:
			return NAN

static func parse_int(text: String, radix: Variant = null) -> float:
	return JsNumberReader.leading_integer(text, 0 if radix == null else Js.to_int32(radix))

static func parse_float(text: String) -> float:
	return JsNumberReader.leading_float(text)

static func is_integer(value: Variant) -> bool:
	return JsNumber.is_finite(value) and fmod(value, 1.0) == 0.0

static func is_safe_integer(value: Variant) -> bool:
	return JsNumber.is_integer(value) and absf(value) <= Js.MAX_SAFE_INTEGER

static func is_finite(value: Variant) -> bool:
	var kind: int = typeof(value)
	return kind == Variant.Type.TYPE_INT or (kind == Variant.Type.TYPE_FLOAT and absf(value) < INF)

static func is_nan(value: Variant) -> bool:
	return typeof(value) == Variant.Type.TYPE_FLOAT and is_nan(value)

## Unlike `minf`, it gives NaN for a NaN on either side, and puts -0 below 0.
static func min(first: float, second: float) -> float:
	if first < second:
		return first
	if second < first:
		return second
	if first != second:
		return NAN
	return first if 1.0 / first < 0.0 else second

static func max(first: float, second: float) -> float:
	if first > second:
		return first
	if second > first:
		return second
	if first != second:
		return NAN
	return first if 1.0 / first > 0.0 else second

static func min_of(list: Array) -> float:
	var least: float = INF
	for value: Variant in list:
		least = JsNumber.min(least, value)
	return least

static func max_of(list: Array) -> float:
	var greatest: float = -INF
	for value: Variant in list:
		greatest = JsNumber.max(greatest, value)
	return greatest

## A half goes up, and a zero keeps the value's sign.
static func round(value: float) -> float:
	var below: float = floorf(value)
	return below if value - below < 0.5 else ceilf(value)

static func trunc(value: float) -> float:
	return ceilf(value) if value < 0.0 else floorf(value)

static func sign(value: float) -> float:
	return signf(value) if absf(value) > 0.0 else value

## Versions of Node round a power differently, so only a square or an exact result is certain.
static func power(base: float, exponent: float) -> float:
	if exponent == 2.0:
		return base * base
	var result: float = pow(base, exponent)
	if not is_finite(exponent):
		return NAN if absf(base) == 1.0 else result
	if exponent != floorf(exponent):
		push_error(
			"The exponent " + Js.shown(exponent) + " has a fraction, so the last bit may differ on Node. Use Math.sqrt().",
		)
	elif exponent != 0.0 and result != 0.0 and is_finite(result) and not JsNumber.is_exact_power(base, exponent):
		var shown: String = Js.shown(base) + " ** " + Js.shown(exponent)
		push_error(shown + " is not exact, and versions of Node round it differently. Multiply or divide instead.")
	return result

static func imul(first: int, second: int) -> int:
	return Js.int32(Js.int32(first) * Js.int32(second))

static func clz32(value: int) -> int:
	var zeros: int = 32
	var rest: int = posmod(value, Js.INT32_SPAN)
	while rest > 0:
		rest = rest >> 1
		zeros -= 1
	return zeros

static func fround(value: float) -> float:
	var bytes: PackedByteArray = PackedByteArray()
	bytes.resize(4)
	bytes.encode_float(0, value)
	return bytes.decode_float(0)

## For a finite base that is not 0. Its factors of 2 change only the result's exponent.
static func is_exact_power(base: float, exponent: float) -> bool:
	var odd: float = absf(base)
	while odd != floorf(odd):
		odd *= 2.0
	while fmod(odd, 2.0) == 0.0:
		odd *= 0.5
	return odd == 1.0 or (exponent > 0.0 and pow(odd, exponent) <= Js.MAX_SAFE_INTEGER)

## An array is read through its text, which has a comma unless it holds one item or none.
static func from_array(list: Array) -> float:
	if list.size() != 1:
		return 0.0 if list.is_empty() else NAN
	var item: Variant = Js.or_null(list[0])
	var kind: int = typeof(item)
	if kind == Variant.Type.TYPE_DICTIONARY or kind == Variant.Type.TYPE_OBJECT:
		return JsNumber.from_object(item, ["toString"])
	if kind == Variant.Type.TYPE_FLOAT:
		return item + 0.0
	return NAN if kind == Variant.Type.TYPE_BOOL else JsNumber.from(item)

static func from_object(value: Variant, conversions: Array[String]) -> float:
	for name: String in conversions:
		var method: Variant = Js.field(value, name)
		if typeof(method) != Variant.Type.TYPE_CALLABLE:
			continue
		var result: Variant = (method as Callable).call()
		if Js.type_of(result, "null") != "object":
			return JsNumber.from(result)
	return NAN
