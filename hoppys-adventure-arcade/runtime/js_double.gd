# Generated from tools/runtime/godot/js_double.ts. Edit that file, not this one. [b2241ad5]

## The bits of a double that is not negative. Its value is `mantissa` times 2 to the power of `exponent`.
@tool
extends RefCounted
class_name JsDouble

## 2^52, the mantissa's leading bit. It is not stored, and a subnormal number does not have it.
const LEADING_BIT: int = 4503599627370496
const EXPONENT_BIAS: int = 1075

static func mantissa(value: float) -> int:
	var bits: int = JsDouble.bytes_of(value).decode_s64(0)
	return bits if bits < JsDouble.LEADING_BIT else JsDouble.LEADING_BIT + (bits % JsDouble.LEADING_BIT)

static func exponent(value: float) -> int:
	return maxi(1, JsDouble.bytes_of(value).decode_u16(6) >> 4) - JsDouble.EXPONENT_BIAS

## The next double up for a `step` of 1, and down for -1.
static func neighbour(value: float, step: int) -> float:
	var bytes: PackedByteArray = JsDouble.bytes_of(value)
	bytes.encode_s64(0, bytes.decode_s64(0) + step)
	return bytes.decode_double(0)

static func bytes_of(value: float) -> PackedByteArray:
	var bytes: PackedByteArray = PackedByteArray()
	bytes.resize(8)
	bytes.encode_double(0, value)
	return bytes
