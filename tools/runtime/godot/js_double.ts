/** The bits of a double that is not negative. Its value is `mantissa` times 2 to the power of `exponent`. */
export class JsDouble {
  /** 2^52, the mantissa's leading bit. It is not stored, and a subnormal number does not have it. */
  static readonly LEADING_BIT: int = 4503599627370496;
  private static readonly EXPONENT_BIAS: int = 1075;

  static mantissa(value: float): int {
    const bits = JsDouble.bytes_of(value).decode_s64(0);
    return bits < JsDouble.LEADING_BIT ? bits : JsDouble.LEADING_BIT + (bits % JsDouble.LEADING_BIT);
  }

  static exponent(value: float): int {
    return maxi(1, JsDouble.bytes_of(value).decode_u16(6) >> 4) - JsDouble.EXPONENT_BIAS;
  }

  /** The next double up for a `step` of 1, and down for -1. */
  static neighbour(value: float, step: int): float {
    const bytes = JsDouble.bytes_of(value);
    bytes.encode_s64(0, bytes.decode_s64(0) + step);
    return bytes.decode_double(0);
  }

  private static bytes_of(value: float): PackedByteArray {
    const bytes = PackedByteArray();
    bytes.resize(8);
    bytes.encode_double(0, value);
    return bytes;
  }
}
