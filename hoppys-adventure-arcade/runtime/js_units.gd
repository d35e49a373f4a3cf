# Generated from tools/runtime/godot/js_units.ts. Edit that file, not this one. [2f8572f3]

## Between JavaScript's UTF-16 units and Godot's characters. A character past U+FFFF, such as an emoji, is a surrogate
## pair of two units. Here a position counts units, and an index counts characters.
@tool
extends RefCounted
class_name JsUnits

const LAST_SINGLE: int = 0xffff
const FIRST_LEADING: int = 0xd800
const FIRST_TRAILING: int = 0xdc00
const LAST_TRAILING: int = 0xdfff
const FIRST_PAIRED: int = 0x10000
const TRAILING_COUNT: int = 0x400

static func count(text: String) -> int:
	return text.to_utf16_buffer().size() >> 1

## -1 outside the text.
static func unit_at(text: String, position: int) -> int:
	var bytes: PackedByteArray = text.to_utf16_buffer()
	return bytes.decode_u16(2 * position) if position >= 0 and position < bytes.size() >> 1 else -1

static func position_of(text: String, index: int) -> int:
	return JsUnits.count(text.left(index))

## How many characters start before a position.
static func index_of(text: String, position: int) -> int:
	if position == 0 or JsUnits.count(text) == len(text):
		return mini(position, len(text))
	var passed: int = 0
	for index: int in range(len(text)):
		if passed >= position:
			return index
		passed += 2 if text.unicode_at(index) > JsUnits.LAST_SINGLE else 1
	return len(text)

static func between_indexes(text: String, first: int, limit: int) -> String:
	return text.left(limit).erase(0, first)

## Both positions lie inside the text, or at its end.
static func between_positions(text: String, first: int, limit: int) -> String:
	if first >= limit:
		return ""
	if JsUnits.count(text) == len(text):
		return JsUnits.between_indexes(text, first, limit)
	if JsUnits.is_trailing(JsUnits.unit_at(text, first)) or JsUnits.is_trailing(JsUnits.unit_at(text, limit)):
		JsUnits.refuse_half()
	return JsUnits.between_indexes(text, JsUnits.index_of(text, first), JsUnits.index_of(text, limit))

static func is_leading(unit: int) -> bool:
	return unit >= JsUnits.FIRST_LEADING and unit < JsUnits.FIRST_TRAILING

static func code_of_pair(leading: int, trailing: int) -> int:
	var high: int = (leading - JsUnits.FIRST_LEADING) * JsUnits.TRAILING_COUNT
	return JsUnits.FIRST_PAIRED + high + trailing - JsUnits.FIRST_TRAILING

## Each code is a code point, or half of a pair beside its other half.
static func text_of(codes: Array[int]) -> String:
	var text: String = ""
	var position: int = 0
	while position < codes.size():
		var code: int = codes[position]
		position += 1
		if JsUnits.is_leading(code) and position < codes.size() and JsUnits.is_trailing(codes[position]):
			code = JsUnits.code_of_pair(code, codes[position])
			position += 1
		if code == 0:
			push_error("Godot's text cannot hold the character with code 0.")
		elif JsUnits.is_leading(code) or JsUnits.is_trailing(code):
			JsUnits.refuse_half()
		else:
			text += char(code)
	return text

static func refuse_half() -> void:
	push_error("This text would hold half of a character such as an emoji, which Godot's cannot. Work on [...text].")

static func is_trailing(unit: int) -> bool:
	return unit >= JsUnits.FIRST_TRAILING and unit <= JsUnits.LAST_TRAILING
