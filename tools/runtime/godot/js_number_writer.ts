import { Js } from './js';
import { JsDecimal } from './js_decimal';
import { JsDouble } from './js_double';

/** Numbers as text, digit for digit as Node writes them. */
export class JsNumberWriter {
  private static readonly DIGITS: string = '0123456789abcdefghijklmnopqrstuvwxyz';
  /** From 10^21 up, and below 10^-6, a number is written with an exponent. */
  private static readonly HIGHEST_PLAIN_POINT: int = 21;
  private static readonly LOWEST_PLAIN_POINT: int = -5;

  /** The fewest digits that read back as the same double. */
  static shortest(value: float): string {
    if (value === floorf(value) && absf(value) <= Js.MAX_SAFE_INTEGER) return str(int(value));
    if (is_nan(value)) return 'NaN';
    if (value < 0.0) return `-${JsNumberWriter.shortest(-value)}`;
    if (is_inf(value)) return 'Infinity';
    const decimal = JsNumberWriter.shortest_decimal(value);
    const digits = decimal.digits;
    const point = decimal.point;
    if (point >= JsNumberWriter.LOWEST_PLAIN_POINT && point <= JsNumberWriter.HIGHEST_PLAIN_POINT) {
      return JsNumberWriter.with_point(digits.rpad(point, '0'), maxi(0, len(digits) - point));
    }
    const mark = point > 0 ? 'e+' : 'e';
    return `${JsNumberWriter.with_point(digits, len(digits) - 1)}${mark}${point - 1}`;
  }

  /** The exact value is what is rounded, and a half goes away from zero. */
  static fixed(value: float, places: int): string {
    if (!is_finite(value)) return JsNumberWriter.shortest(value);
    if (value < 0.0) return `-${JsNumberWriter.fixed(-value, places)}`;
    if (places <= JsDecimal.LAST_EXACT_POWER) {
      const scaled = value * JsDecimal.ten_to(places);
      // Rounding the product can bring it to a half, but not past one.
      if (scaled < JsDecimal.SHORT_LIMIT && scaled - floorf(scaled) !== 0.5) {
        return JsNumberWriter.with_point(str(roundi(scaled)), places);
      }
    }
    const exact = JsDecimal.exact(absf(value));
    if (exact.point > JsNumberWriter.HIGHEST_PLAIN_POINT) return JsNumberWriter.shortest(value);
    const count = exact.point + places;
    if (count < 0) return JsNumberWriter.with_point('', places);
    const rounded = exact.digits.erase(0, count) >= '5' ? exact.ceil_to(count) : exact.floor_to(count);
    return JsNumberWriter.with_point(rounded.digits.rpad(rounded.point + places, '0'), places);
  }

  /** In a radix other than 10. */
  static in_radix(value: float, radix: int): string {
    if (!is_finite(value) || value === 0.0) return JsNumberWriter.shortest(value);
    if (value < 0.0) return `-${JsNumberWriter.in_radix(-value, radix)}`;
    const fraction = JsNumberWriter.fraction_digits(value, radix);
    let whole: float = floorf(value) + fraction[0];
    let text = '';
    // Node writes zeros for the digits that are finer than a double.
    while (whole / radix > Js.MAX_SAFE_INTEGER) {
      whole /= radix;
      text += '0';
    }
    while (whole > 0.0) {
      const digit = fmod(whole, radix);
      text = JsNumberWriter.digit_text(int(digit)) + text;
      whole = (whole - digit) / radix;
    }
    for (const position of range(1, fraction.size())) text += JsNumberWriter.digit_text(fraction[position]);
    return JsNumberWriter.with_point(text, fraction.size() - 1);
  }

  private static shortest_decimal(value: float): JsDecimal {
    let scale: float = 1.0;
    for (const places of range(1, JsDecimal.LAST_EXACT_POWER + 1)) {
      scale *= 10.0;
      const scaled = roundf(value * scale);
      if (scaled >= JsDecimal.SHORT_LIMIT) break;
      if (scaled / scale !== value) continue;
      const digits = str(int(scaled));
      return new JsDecimal(digits, len(digits) - places);
    }
    return JsNumberWriter.search_digits(value);
  }

  /** Rounds the exact value to more and more digits, until the result reads back. */
  private static search_digits(value: float): JsDecimal {
    const exact = JsDecimal.exact(value);
    const previous = JsDouble.neighbour(value, -1);
    const low = JsDecimal.midpoint_above(previous);
    const high = JsDecimal.midpoint_above(value);
    // Anything shorter shows as trailing zeros, except in a subnormal number, which has fewer bits.
    const fewest = JsDouble.mantissa(value) < JsDouble.LEADING_BIT ? 1 : JsDecimal.SHORT_DIGITS;
    for (const count of range(fewest, len(exact.digits))) {
      const below = exact.floor_to(count);
      const above = exact.ceil_to(count);
      const is_below_right = below.reads_above(previous, low);
      const is_above_right = !above.reads_above(value, high);
      const dropped = exact.digits.erase(0, count);
      const is_odd = exact.digits.unicode_at(count - 1) % 2 === 1;
      const is_above_nearer = dropped > '5' || (dropped === '5' && is_odd);
      if (is_above_right && (is_above_nearer || !is_below_right)) return above;
      if (is_below_right) return below;
    }
    return exact;
  }

  /** What rounding carries into the whole part, then the digits that tell the value from its neighbours. */
  private static fraction_digits(value: float, radix: int): int[] {
    const digits: int[] = [0];
    let rest: float = value - floorf(value);
    let slack: float = maxf(0.5 * (JsDouble.neighbour(value, 1) - value), JsDouble.neighbour(0.0, 1));
    while (rest >= slack) {
      slack *= radix;
      rest *= radix;
      const digit = int(rest);
      rest -= digit;
      digits.append(digit);
      if ((rest > 0.5 || (rest === 0.5 && digit % 2 === 1)) && rest + slack > 1.0) {
        while (digits.back() === radix - 1) digits.pop_back();
        digits[digits.size() - 1] += 1;
        break;
      }
    }
    return digits;
  }

  private static digit_text(digit: int): string {
    return char(JsNumberWriter.DIGITS.unicode_at(digit));
  }

  /** Puts a point before the last `places` digits, with zeros in front if there are too few. */
  private static with_point(digits: string, places: int): string {
    const padded = digits.lpad(places + 1, '0');
    return places === 0 ? padded : `${padded.left(len(padded) - places)}.${padded.right(places)}`;
  }
}
