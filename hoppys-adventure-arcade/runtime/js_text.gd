# Generated from tools/runtime/godot/js_text.ts. Edit that file, not this one. [47baefc3]

## `String()` and the methods of a string. Lengths and positions count UTF-16 units, as on Node.
@tool
extends RefCounted
class_name JsText

## Node's longest text.
const MOST_UNITS: int = 536870888
const LAST_CODE_POINT: int = 0x10ffff

## `String(value)`
static func from(value: Variant, nothing: String = "null") -> String:
	match typeof(value):
		Variant.Type.TYPE_STRING, Variant.Type.TYPE_INT:
			return str(value)
		Variant.Type.TYPE_FLOAT:
			return JsNumberWriter.shortest(value)
		Variant.Type.TYPE_NIL:
			return nothing
		Variant.Type.TYPE_ARRAY:
			return JsText.joined(value, ",")
		Variant.Type.TYPE_DICTIONARY:
			return JsText.from_object(value)
		Variant.Type.TYPE_OBJECT:
			return JsText.from_object(value) if is_instance_valid(value) else nothing
		Variant.Type.TYPE_CALLABLE:
			push_error("A function's text is its source, which Godot does not have. Did you mean to call it?")
			return ""
		_:
			return "undefined" if Js.is_undefined(value) else str(value)

## `list.join(separator)`
static func joined(list: Array, separator: String) -> String:
	var parts: PackedStringArray = PackedStringArray()
	for item: Variant in list:
		parts.append(JsText.from(Js.or_null(item), ""))
	return separator.join(parts)

static func from_char_code(codes: Array) -> String:
	var units: Array[int] = []
	for code: Variant in codes:
		units.append(Js.to_int32(code) & JsUnits.LAST_SINGLE)
	return JsUnits.text_of(units)

static func from_code_point(codes: Array) -> String:
	var points: Array[int] = []
	for code: Variant in codes:
		var point: float = code
		if point >= 0.0 and point <= JsText.LAST_CODE_POINT and point == floorf(point):
			points.append(int(point))
		else:
			push_error(Js.shown(point) + " is not a code point.")
	return JsUnits.text_of(points)

static func length(text: String) -> int:
	return JsUnits.count(text)

## `text[position]`
static func unit(text: String, position: float, missing: Variant = null) -> Variant:
	var letter: String = JsText.char_at(text, position) if position == floorf(position) else ""
	if letter.is_empty():
		return missing
	return letter

static func at(text: String, position: float, missing: Variant = null) -> Variant:
	return JsText.unit(text, JsArguments.offset(position, JsUnits.count(text)), missing)

static func char_at(text: String, position: float) -> String:
	var code: int = JsUnits.unit_at(text, JsArguments.integer(position))
	if code < 0:
		return ""
	return char(code) if code < JsUnits.FIRST_LEADING else JsUnits.text_of([code])

static func char_code_at(text: String, position: float) -> float:
	var code: int = JsUnits.unit_at(text, JsArguments.integer(position))
	return NAN if code < 0 else float(code)

static func code_point_at(text: String, position: float, missing: Variant = null) -> Variant:
	var first: int = JsArguments.integer(position)
	var code: int = JsUnits.unit_at(text, first)
	if code < 0:
		return missing
	return JsUnits.code_of_pair(code, JsUnits.unit_at(text, first + 1)) if JsUnits.is_leading(code) else code

static func index_of(text: String, sought: String, start: Variant = null) -> int:
	var first: int = 0 if start == null else JsArguments.clamped(start, JsUnits.count(text), 0)
	if sought.is_empty():
		return first
	var index: int = text.find(sought, JsUnits.index_of(text, first))
	return -1 if index < 0 else JsUnits.position_of(text, index)

static func last_index_of(text: String, sought: String, start: Variant = null) -> int:
	var last: int = JsUnits.count(text)
	if start != null and not is_nan(start):
		last = JsArguments.clamped(start, last, last)
	if sought.is_empty():
		return last
	var latest: int = mini(JsUnits.index_of(text, last + 1) - 1, len(text) - len(sought))
	var index: int = -1 if latest < 0 else text.rfind(sought, latest)
	return -1 if index < 0 else JsUnits.position_of(text, index)

static func includes(text: String, sought: String, start: Variant = null) -> bool:
	if sought.is_empty():
		return true
	return text.contains(sought) if start == null else JsText.index_of(text, sought, start) >= 0

static func starts_with(text: String, sought: String, start: Variant = null) -> bool:
	if start == null:
		return sought.is_empty() or text.begins_with(sought)
	return JsText.index_of(text, sought, start) == JsArguments.clamped(start, JsUnits.count(text), 0)

static func ends_with(text: String, sought: String, end: Variant = null) -> bool:
	if end == null:
		return sought.is_empty() or text.ends_with(sought)
	var first: int = JsArguments.clamped(end, JsUnits.count(text), 0) - JsUnits.count(sought)
	return first >= 0 and JsText.index_of(text, sought, float(first)) == first

static func slice(text: String, start: Variant = null, end: Variant = null) -> String:
	var count: int = JsUnits.count(text)
	var first: int = JsArguments.relative(start, count, 0)
	return JsUnits.between_positions(text, first, JsArguments.relative(end, count, count))

static func substring(text: String, start: Variant = null, end: Variant = null) -> String:
	var count: int = JsUnits.count(text)
	var first: int = JsArguments.clamped(start, count, 0)
	var limit: int = JsArguments.clamped(end, count, count)
	return JsUnits.between_positions(text, mini(first, limit), maxi(first, limit))

static func substr(text: String, start: Variant = null, amount: Variant = null) -> String:
	var count: int = JsUnits.count(text)
	var first: int = JsArguments.relative(start, count, 0)
	return JsUnits.between_positions(text, first, first + JsArguments.clamped(amount, count - first, count - first))

static func split(text: String, separator: Variant = null, limit: Variant = null) -> Array[String]:
	var most: int = Js.INT32_SPAN if limit == null else posmod(Js.to_int32(limit), Js.INT32_SPAN)
	if separator != null and (separator as String).is_empty():
		var head: String = JsUnits.between_positions(text, 0, mini(most, JsUnits.count(text)))
		if JsUnits.count(head) != len(head):
			JsUnits.refuse_half()
		return JsText.characters(head)
	var parts: Array[String] = []
	if separator == null or not text.contains(separator):
		parts.append(text)
	else:
		for part: String in text.split(separator, true):
			parts.append(part)
	parts.resize(mini(most, parts.size()))
	return parts

## `[...text]`, which keeps each surrogate pair whole.
static func characters(text: String) -> Array[String]:
	var letters: Array[String] = []
	for index: int in range(len(text)):
		letters.append(char(text.unicode_at(index)))
	return letters

static func repeat(text: String, count: float) -> String:
	var times: int = JsArguments.integer(count)
	if times < 0 or is_inf(count) or float(times) * JsUnits.count(text) > JsText.MOST_UNITS:
		push_error("A text cannot be repeated " + Js.shown(count) + " times.")
		return ""
	if times == 0 or text.is_empty():
		return ""
	var repeated: String = text.repeat(times)
	return repeated

static func pad_start(text: String, width: float, filler: Variant = null) -> String:
	return JsText.padding(text, width, filler) + text

static func pad_end(text: String, width: float, filler: Variant = null) -> String:
	return text + JsText.padding(text, width, filler)

static func trim(text: String) -> String:
	return JsSpaces.trim_start(JsSpaces.trim_end(text))

static func trim_start(text: String) -> String:
	return JsSpaces.trim_start(text)

static func trim_end(text: String) -> String:
	return JsSpaces.trim_end(text)

static func to_upper_case(text: String) -> String:
	return JsCase.upper(text)

static func to_lower_case(text: String) -> String:
	return JsCase.lower(text)

static func replace(text: String, sought: String, replacement: Variant) -> String:
	return JsReplace.first(text, sought, replacement)

static func replace_all(text: String, sought: String, replacement: Variant) -> String:
	return JsReplace.all(text, sought, replacement)

## Below 0 when `first` comes first by UTF-16 unit. Godot's own order is by code point.
static func compare(first: String, second: String) -> int:
	for index: int in range(mini(len(first), len(second))):
		var own: int = first.unicode_at(index)
		var other: int = second.unicode_at(index)
		if own == other:
			continue
		if mini(own, other) > JsUnits.LAST_SINGLE:
			return own - other
		if own > JsUnits.LAST_SINGLE:
			return JsUnits.FIRST_LEADING - other
		return own - JsUnits.FIRST_LEADING if other > JsUnits.LAST_SINGLE else own - other
	return len(first) - len(second)

## A node or a resource exists only in Godot, so it keeps Godot's text.
static func from_object(value: Variant) -> String:
	var method: Variant = Js.field(value, "toString")
	if typeof(method) == Variant.Type.TYPE_CALLABLE:
		return JsText.from((method as Callable).call())
	if typeof(value) == Variant.Type.TYPE_OBJECT and (value as Object).get_class() != "RefCounted":
		return str(value)
	return "[object Object]"

static func padding(text: String, width: float, filler: Variant) -> String:
	if filler == null:
		return JsText.padding(text, width, " ")
	var needed: int = JsArguments.integer(width) - JsUnits.count(text)
	if needed <= 0 or (filler as String).is_empty():
		return ""
	var repeated: String = JsText.repeat(filler, ceilf(float(needed) / JsUnits.count(filler)))
	return "" if repeated.is_empty() else JsUnits.between_positions(repeated, 0, needed)
