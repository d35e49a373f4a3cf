# Generated from tools/runtime/godot/js_decimal.ts. Edit that file, not this one. [acc50eb9]

## An exact decimal that is not negative: `0.digits` times 10 to the power of `point`. Godot's own conversions can be
## off in the last place, both to text and from it.
@tool
extends RefCounted
class_name JsDecimal

## A decimal of up to 15 digits comes back unchanged from a double, and as an int is below `SHORT_LIMIT`.
const SHORT_DIGITS: int = 15
const SHORT_LIMIT: int = 1000000000000000
## The highest power of ten that a double holds exactly.
const LAST_EXACT_POWER: int = 22
## Past this `point`, in either direction, a double is infinite or 0.
const FURTHEST_POINT: int = 330
const INT_DIGITS: int = 18
## A long whole number is an array of limbs, lowest first.
const LIMB_DIGITS: int = 9
const LIMB_SPAN: int = 1000000000
## A limb times 5 to this power is still exact as a float.
const FACTORS_AT_ONCE: int = 9

## With no zero at either end, and so empty for 0.
var digits: String
var point: int

func _init(digits: String, point: int) -> void:
	var significant: String = digits.lstrip("0")
	self.digits = significant.rstrip("0")
	self.point = point - (len(digits) - len(significant))

static func exact(value: float) -> JsDecimal:
	return JsDecimal.scaled(JsDecimal.limbs_of(JsDouble.mantissa(value)), JsDouble.exponent(value))

## Halfway to the next double up, which is where reading a decimal changes from the one to the other.
static func midpoint_above(value: float) -> JsDecimal:
	var limbs: Array[int] = JsDecimal.limbs_of(JsDouble.mantissa(value))
	JsDecimal.multiply(limbs, 2)
	limbs[0] += 1
	return JsDecimal.scaled(limbs, JsDouble.exponent(value) - 1)

## For a `power` from 0 to `LAST_EXACT_POWER`.
static func ten_to(power: int) -> float:
	var result: float = 1.0
	for _step: int in range(power):
		result *= 10.0
	return result

## The first `count` digits, rounded down.
func floor_to(count: int) -> JsDecimal:
	return JsDecimal.new(digits.left(count), point)

## The first `count` digits, rounded up. There have to be more than that.
func ceil_to(count: int) -> JsDecimal:
	var kept: String = ("0" + digits.left(count)).rstrip("9")
	var last: int = len(kept) - 1
	return JsDecimal.new(kept.left(last) + char(kept.unicode_at(last) + 1), point + 1)

## Whether this reads as a double above `value`, given that one's `midpoint_above`. A tie goes to the even one.
func reads_above(value: float, midpoint: JsDecimal) -> bool:
	if point != midpoint.point:
		return point > midpoint.point
	if digits != midpoint.digits:
		return digits > midpoint.digits
	return JsDouble.mantissa(value) % 2 == 1

## The nearest double.
func to_float() -> float:
	if digits.is_empty() or point < -JsDecimal.FURTHEST_POINT:
		return 0.0
	if point > JsDecimal.FURTHEST_POINT:
		return INF
	var head: String = digits.left(JsDecimal.INT_DIGITS)
	var whole: float = float(head.to_int())
	var power: int = point - len(head)
	# Both operands are exact here, so the one rounding is the right one.
	if len(head) <= JsDecimal.SHORT_DIGITS and absi(power) <= JsDecimal.LAST_EXACT_POWER:
		return whole / JsDecimal.ten_to(-power) if power < 0 else whole * JsDecimal.ten_to(power)
	# The power is split since the whole of it may lie outside the doubles. The guess is a few doubles off at most.
	var half: int = int(power / 2.0)
	var guess: float = whole * pow(10.0, half) * pow(10.0, power - half)
	while is_finite(guess) and self.reads_above(guess, JsDecimal.midpoint_above(guess)):
		guess = JsDouble.neighbour(guess, 1)
	while guess > 0.0:
		var below: float = JsDouble.neighbour(guess, -1)
		if self.reads_above(below, JsDecimal.midpoint_above(below)):
			break
		guess = below
	return guess

## The limbs times 2 to the power of `exponent`. Halving is multiplying by 5 and moving the point.
static func scaled(limbs: Array[int], exponent: int) -> JsDecimal:
	var base: float = 5.0 if exponent < 0 else 2.0
	for left: int in range(absi(exponent), 0, -JsDecimal.FACTORS_AT_ONCE):
		JsDecimal.multiply(limbs, roundi(pow(base, mini(left, JsDecimal.FACTORS_AT_ONCE))))
	var text: String = ""
	for limb: int in limbs:
		text = str(limb).lpad(JsDecimal.LIMB_DIGITS, "0") + text
	return JsDecimal.new(text, len(text) + mini(exponent, 0))

static func limbs_of(mantissa: int) -> Array[int]:
	var low: int = mantissa % JsDecimal.LIMB_SPAN
	return [low, int(float(mantissa - low) / JsDecimal.LIMB_SPAN)]

static func multiply(limbs: Array[int], factor: int) -> void:
	var carry: int = 0
	for position: int in range(limbs.size()):
		var product: int = limbs[position] * factor + carry
		limbs[position] = product % JsDecimal.LIMB_SPAN
		carry = int(float(product) / JsDecimal.LIMB_SPAN)
	if carry > 0:
		limbs.append(carry)
