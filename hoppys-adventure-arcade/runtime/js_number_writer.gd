# Generated from tools/runtime/godot/js_number_writer.ts. Edit that file, not this one. [1f7990c2]

## Numbers as text, digit for digit as Node writes them.
@tool
extends RefCounted
class_name JsNumberWriter

const DIGITS: String = "0123456789abcdefghijklmnopqrstuvwxyz"
## From 10^21 up, and below 10^-6, a number is written with an exponent.
const HIGHEST_PLAIN_POINT: int = 21
const LOWEST_PLAIN_POINT: int = -5

## The fewest digits that read back as the same double.
static func shortest(value: float) -> String:
	if value == floorf(value) and absf(value) <= Js.MAX_SAFE_INTEGER:
		return str(int(value))
	if is_nan(value):
		return "NaN"
	if value < 0.0:
		return "-" + JsNumberWriter.shortest(-value)
	if is_inf(value):
		return "Infinity"
	var decimal: JsDecimal = JsNumberWriter.shortest_decimal(value)
	var digits: String = decimal.digits
	var point: int = decimal.point
	if point >= JsNumberWriter.LOWEST_PLAIN_POINT and point <= JsNumberWriter.HIGHEST_PLAIN_POINT:
		return JsNumberWriter.with_point(digits.rpad(point, "0"), maxi(0, len(digits) - point))
	var mark: String = "e+" if point > 0 else "e"
	return JsNumberWriter.with_point(digits, len(digits) - 1) + mark + str(point - 1)

## The exact value is what is rounded, and a half goes away from zero.
static func fixed(value: float, places: int) -> String:
	if not is_finite(value):
		return JsNumberWriter.shortest(value)
	if value < 0.0:
		return "-" + JsNumberWriter.fixed(-value, places)
	if places <= JsDecimal.LAST_EXACT_POWER:
		var scaled: float = value * JsDecimal.ten_to(places)
		# Rounding the product can bring it to a half, but not past one.
		if scaled < JsDecimal.SHORT_LIMIT and scaled - floorf(scaled) != 0.5:
			return JsNumberWriter.with_point(str(roundi(scaled)), places)
	var exact: JsDecimal = JsDecimal.exact(absf(value))
	if exact.point > JsNumberWriter.HIGHEST_PLAIN_POINT:
		return JsNumberWriter.shortest(value)
	var count: int = exact.point + places
	if count < 0:
		return JsNumberWriter.with_point("", places)
	var rounded: JsDecimal = exact.ceil_to(count) if exact.digits.erase(0, count) >= "5" else exact.floor_to(count)
	return JsNumberWriter.with_point(rounded.digits.rpad(rounded.point + places, "0"), places)

## In a radix other than 10.
static func in_radix(value: float, radix: int) -> String:
	if not is_finite(value) or value == 0.0:
		return JsNumberWriter.shortest(value)
	if value < 0.0:
		return "-" + JsNumberWriter.in_radix(-value, radix)
	var fraction: Array[int] = JsNumberWriter.fraction_digits(value, radix)
	var whole: float = floorf(value) + fraction[0]
	var text: String = ""
	# Node writes zeros for the digits that are finer than a double.
	while whole / radix > Js.MAX_SAFE_INTEGER:
		whole /= radix
		text += "0"
	while whole > 0.0:
		var digit: float = fmod(whole, radix)
		text = JsNumberWriter.digit_text(int(digit)) + text
		whole = (whole - digit) / radix
	for position: int in range(1, fraction.size()):
		text += JsNumberWriter.digit_text(fraction[position])
	return JsNumberWriter.with_point(text, fraction.size() - 1)

static func shortest_decimal(value: float) -> JsDecimal:
	var scale: float = 1.0
	for places: int in range(1, JsDecimal.LAST_EXACT_POWER + 1):
		scale *= 10.0
		var scaled: float = roundf(value * scale)
		if scaled >= JsDecimal.SHORT_LIMIT:
			break
		if scaled / scale != value:
			continue
		var digits: String = str(int(scaled))
		return JsDecimal.new(digits, len(digits) - places)
	return JsNumberWriter.search_digits(value)

## Rounds the exact value to more and more digits, until the result reads back.
static func search_digits(value: float) -> JsDecimal:
	var exact: JsDecimal = JsDecimal.exact(value)
	var previous: float = JsDouble.neighbour(value, -1)
	var low: JsDecimal = JsDecimal.midpoint_above(previous)
	var high: JsDecimal = JsDecimal.midpoint_above(value)
	# Anything shorter shows as trailing zeros, except in a subnormal number, which has fewer bits.
	var fewest: int = 1 if JsDouble.mantissa(value) < JsDouble.LEADING_BIT else JsDecimal.SHORT_DIGITS
	for count: int in range(fewest, len(exact.digits)):
		var below: JsDecimal = exact.floor_to(count)
		var above: JsDecimal = exact.ceil_to(count)
		var is_below_right: bool = below.reads_above(previous, low)
		var is_above_right: bool = not above.reads_above(value, high)
		var dropped: String = exact.digits.erase(0, count)
		var is_odd: bool = exact.digits.unicode_at(count - 1) % 2 == 1
		var is_above_nearer: bool = dropped > "5" or (dropped == "5" and is_odd)
		if is_above_right and (is_above_nearer or not is_below_right):
			return above
		if is_below_right:
			return below
	return exact

## What rounding carries into the whole part, then the digits that tell the value from its neighbours.
static func fraction_digits(value: float, radix: int) -> Array[int]:
	var digits: Array[int] = [0]
	var rest: float = value - floorf(value)
	var slack: float = maxf(0.5 * (JsDouble.neighbour(value, 1) - value), JsDouble.neighbour(0.0, 1))
	while rest >= slack:
		slack *= radix
		rest *= radix
		var digit: int = int(rest)
		rest -= digit
		digits.append(digit)
		if (rest > 0.5 or (rest == 0.5 and digit % 2 == 1)) and rest + slack > 1.0:
			while digits.back() == radix - 1:
				digits.pop_back()
			var value_2: int = digits.size() - 1
			digits[value_2] += 1
			break
	return digits

static func digit_text(digit: int) -> String:
	return char(JsNumberWriter.DIGITS.unicode_at(digit))

## Puts a point before the last `places` digits, with zeros in front if there are too few.
static func with_point(digits: String, places: int) -> String:
	var padded: String = digits.lpad(places + 1, "0")
	return padded if places == 0 else padded.left(len(padded) - places) + "." + padded.right(places)
