# Generated from tools/runtime/godot/js_number_reader.ts. Edit that file, not this one. [8e994475]

## Text as a number, by JavaScript's grammar and rounded as on Node.
@tool
extends RefCounted
class_name JsNumberReader

const HIGHEST_RADIX: int = 36
const PREFIXES: Dictionary = {"0b": 2, "0o": 8, "0x": 16}
const CODE_OF_0: int = 0x30
const CODE_OF_9: int = 0x39
const CODE_OF_A: int = 0x61
const LOWER_CASE_BIT: int = 0x20
## An exponent past this outweighs any number of digits.
const HIGHEST_EXPONENT: int = 1000000000

## `Number(text)`
static func whole_text(text: String) -> float:
	var bare: String = JsSpaces.trim_start(JsSpaces.trim_end(text))
	if bare.is_empty():
		return 0.0
	var prefix: String = bare.left(2).to_lower()
	if not (prefix in JsNumberReader.PREFIXES):
		return JsNumberReader.decimal(bare, false)
	var radix: int = JsNumberReader.PREFIXES[prefix]
	var digits: String = JsNumberReader.leading_digits(bare.erase(0, 2), radix)
	return JsNumberReader.integer(digits, radix) if len(digits) + 2 == len(bare) else NAN

## `parseFloat(text)`
static func leading_float(text: String) -> float:
	return JsNumberReader.decimal(JsSpaces.trim_start(text), true)

## `parseInt(text, radix)`. A radix of 0 is 16 after `0x`, and otherwise 10.
static func leading_integer(text: String, radix: int) -> float:
	if radix < 0 or radix == 1 or radix > JsNumberReader.HIGHEST_RADIX:
		return NAN
	var signed: String = JsSpaces.trim_start(text)
	var rest: String = JsNumberReader.without_sign(signed)
	var base: int = 10 if radix == 0 else radix
	if (radix == 0 or radix == 16) and rest.left(2).to_lower() == "0x":
		rest = rest.erase(0, 2)
		base = 16
	return JsNumberReader.sign_of(signed) * JsNumberReader.integer(JsNumberReader.leading_digits(rest, base), base)

static func decimal(text: String, may_have_tail: bool) -> float:
	var rest: String = JsNumberReader.without_sign(text)
	if rest == "Infinity" or (may_have_tail and rest.begins_with("Infinity")):
		return JsNumberReader.sign_of(text) * INF
	var digits: String = JsNumberReader.leading_digits(rest, 10)
	var point: int = len(digits)
	rest = rest.erase(0, point)
	if rest.begins_with("."):
		var fraction: String = JsNumberReader.leading_digits(rest.erase(0, 1), 10)
		digits += fraction
		rest = rest.erase(0, len(fraction) + 1)
	if rest.left(1).to_lower() == "e":
		var signed: String = rest.erase(0, 1)
		var unsigned: String = JsNumberReader.without_sign(signed)
		var exponent: String = JsNumberReader.leading_digits(unsigned, 10)
		if not exponent.is_empty():
			var shift: float = minf(JsNumberReader.integer(exponent, 10), JsNumberReader.HIGHEST_EXPONENT)
			point += int(JsNumberReader.sign_of(signed) * shift)
			rest = unsigned.erase(0, len(exponent))
	if digits.is_empty() or not (may_have_tail or rest.is_empty()):
		return NAN
	var exact: JsDecimal = JsDecimal.new(digits, point)
	return JsNumberReader.sign_of(text) * exact.to_float()

static func integer(digits: String, radix: int) -> float:
	if digits.is_empty():
		return NAN
	var value: float = 0.0
	for index: int in range(len(digits)):
		var digit: int = JsNumberReader.digit_of(digits.unicode_at(index))
		if value * radix + digit <= Js.MAX_SAFE_INTEGER:
			value = value * radix + digit
		elif radix == 10:
			var exact: JsDecimal = JsDecimal.new(digits, len(digits))
			return exact.to_float()
		else:
			if nearest_po2(radix) != radix:
				push_error("\"" + digits + "\" in radix " + str(radix) + " is past 2^53, where Node is inexact.")
			# This sum is the only rounding. The later digits can only break a tie, as the half does.
			var tail: String = digits.erase(0, index + 1)
			var last: float = float(digit) if tail.lstrip("0").is_empty() else digit + 0.5
			return (value * radix + last) * pow(radix, len(tail))
	return value

static func leading_digits(text: String, radix: int) -> String:
	for index: int in range(len(text)):
		if JsNumberReader.digit_of(text.unicode_at(index)) >= radix:
			return text.left(index)
	return text

## At least `HIGHEST_RADIX` for a character that is no digit.
static func digit_of(code: int) -> int:
	if code >= JsNumberReader.CODE_OF_0 and code <= JsNumberReader.CODE_OF_9:
		return code - JsNumberReader.CODE_OF_0
	var letter: int = (code | JsNumberReader.LOWER_CASE_BIT) - JsNumberReader.CODE_OF_A
	return JsNumberReader.HIGHEST_RADIX if letter < 0 else letter + 10

static func sign_of(text: String) -> float:
	return -1.0 if text.begins_with("-") else 1.0

static func without_sign(text: String) -> String:
	return text.erase(0, 1) if text.begins_with("-") or text.begins_with("+") else text
