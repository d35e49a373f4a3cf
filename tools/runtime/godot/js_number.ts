import { Js } from './js';
import { JsArguments } from './js_arguments';
import { JsNumberReader } from './js_number_reader';
import { JsNumberWriter } from './js_number_writer';

/** `Number` and `Math`. No function here writes -0.0, since Godot merges that constant with 0.0. */
export class JsNumber {
  private static readonly MOST_PLACES: int = 100;
  /** The methods that turn an object into a number, in the order that they are tried. */
  private static readonly CONVERSIONS: string[] = ['valueOf', 'toString'];

  /** For -0. */
  static negated(value: float): float {
    return -value;
  }

  static text(value: float): string {
    return JsNumberWriter.shortest(value);
  }

  static to_fixed(value: float, digits: float | null = null): string {
    const places = digits === null ? 0 : JsArguments.integer(digits);
    if (places >= 0 && places <= JsNumber.MOST_PLACES) return JsNumberWriter.fixed(value, places);
    push_error(`toFixed() takes 0 to ${JsNumber.MOST_PLACES} digits, not ${places}.`);
    return '';
  }

  /** `value.toString(radix)` */
  static to_radix(value: float, radix: float | null = null): string {
    const base = radix === null ? 10 : JsArguments.integer(radix);
    if (base === 10) return JsNumberWriter.shortest(value);
    if (base >= 2 && base <= JsNumberReader.HIGHEST_RADIX) return JsNumberWriter.in_radix(value, base);
    push_error(`toString() takes a radix from 2 to ${JsNumberReader.HIGHEST_RADIX}, not ${base}.`);
    return '';
  }

  /** `Number(value)` */
  static from(value: unknown, nothing: float = 0.0): float {
    switch (Js.type_of(value, 'null')) {
      case 'number':
      case 'boolean':
        return float(value as float);
      case 'string':
        return JsNumberReader.whole_text(str(value));
      case 'null':
        return nothing;
      case 'object':
        if (gd.typeof(value) === Variant.Type.TYPE_ARRAY) return JsNumber.from_array(value as unknown[]);
        return JsNumber.from_object(value, JsNumber.CONVERSIONS);
      default:
        return NAN;
    }
  }

  static parse_int(text: string, radix: float | null = null): float {
    return JsNumberReader.leading_integer(text, radix === null ? 0 : Js.to_int32(radix));
  }

  static parse_float(text: string): float {
    return JsNumberReader.leading_float(text);
  }

  static is_integer(value: unknown): boolean {
    return JsNumber.is_finite(value) && fmod(value as float, 1.0) === 0.0;
  }

  static is_safe_integer(value: unknown): boolean {
    return JsNumber.is_integer(value) && absf(value as float) <= Js.MAX_SAFE_INTEGER;
  }

  static is_finite(value: unknown): boolean {
    const kind = gd.typeof(value);
    return kind === Variant.Type.TYPE_INT || (kind === Variant.Type.TYPE_FLOAT && absf(value as float) < INF);
  }

  static is_nan(value: unknown): boolean {
    return gd.typeof(value) === Variant.Type.TYPE_FLOAT && is_nan(value as float);
  }

  /** Unlike `minf`, it gives NaN for a NaN on either side, and puts -0 below 0. */
  static min(first: float, second: float): float {
    if (first < second) return first;
    if (second < first) return second;
    if (first !== second) return NAN;
    return 1.0 / first < 0.0 ? first : second;
  }

  static max(first: float, second: float): float {
    if (first > second) return first;
    if (second > first) return second;
    if (first !== second) return NAN;
    return 1.0 / first > 0.0 ? first : second;
  }

  static min_of(list: unknown[]): float {
    let least: float = INF;
    for (const value of list) least = JsNumber.min(least, value as float);
    return least;
  }

  static max_of(list: unknown[]): float {
    let greatest: float = -INF;
    for (const value of list) greatest = JsNumber.max(greatest, value as float);
    return greatest;
  }

  /** A half goes up, and a zero keeps the value's sign. */
  static round(value: float): float {
    const below = floorf(value);
    return value - below < 0.5 ? below : ceilf(value);
  }

  static trunc(value: float): float {
    return value < 0.0 ? ceilf(value) : floorf(value);
  }

  static sign(value: float): float {
    return absf(value) > 0.0 ? signf(value) : value;
  }

  /** Versions of Node round a power differently, so only a square or an exact result is certain. */
  static power(base: float, exponent: float): float {
    if (exponent === 2.0) return base * base;
    const result = pow(base, exponent);
    if (!is_finite(exponent)) return absf(base) === 1.0 ? NAN : result;
    if (exponent !== floorf(exponent)) {
      push_error(
        `The exponent ${Js.shown(exponent)} has a fraction, so the last bit may differ on Node. Use Math.sqrt().`,
      );
    } else if (exponent !== 0.0 && result !== 0.0 && is_finite(result) && !JsNumber.is_exact_power(base, exponent)) {
      const shown = `${Js.shown(base)} ** ${Js.shown(exponent)}`;
      push_error(`${shown} is not exact, and versions of Node round it differently. Multiply or divide instead.`);
    }
    return result;
  }

  static imul(first: int, second: int): int {
    return Js.int32(Js.int32(first) * Js.int32(second));
  }

  static clz32(value: int): int {
    let zeros: int = 32;
    let rest: int = posmod(value, Js.INT32_SPAN);
    while (rest > 0) {
      rest = rest >> 1;
      zeros -= 1;
    }
    return zeros;
  }

  static fround(value: float): float {
    const bytes = PackedByteArray();
    bytes.resize(4);
    bytes.encode_float(0, value);
    return bytes.decode_float(0);
  }

  /** For a finite base that is not 0. Its factors of 2 change only the result's exponent. */
  private static is_exact_power(base: float, exponent: float): boolean {
    let odd: float = absf(base);
    while (odd !== floorf(odd)) odd *= 2.0;
    while (fmod(odd, 2.0) === 0.0) odd *= 0.5;
    return odd === 1.0 || (exponent > 0.0 && pow(odd, exponent) <= Js.MAX_SAFE_INTEGER);
  }

  /** An array is read through its text, which has a comma unless it holds one item or none. */
  private static from_array(list: unknown[]): float {
    if (list.size() !== 1) return list.is_empty() ? 0.0 : NAN;
    const item = Js.or_null(list[0]);
    const kind = gd.typeof(item);
    if (kind === Variant.Type.TYPE_DICTIONARY || kind === Variant.Type.TYPE_OBJECT) {
      return JsNumber.from_object(item, ['toString']);
    }
    if (kind === Variant.Type.TYPE_FLOAT) return (item as float) + 0.0;
    return kind === Variant.Type.TYPE_BOOL ? NAN : JsNumber.from(item);
  }

  private static from_object(value: unknown, conversions: string[]): float {
    for (const name of conversions) {
      const method = Js.field(value, name);
      if (gd.typeof(method) !== Variant.Type.TYPE_CALLABLE) continue;
      const result = (method as Callable).call();
      if (Js.type_of(result, 'null') !== 'object') return JsNumber.from(result);
    }
    return NAN;
  }
}
