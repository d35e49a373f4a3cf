import { Js } from './js';
import { JsDecimal } from './js_decimal';
import { JsSpaces } from './js_spaces';

/** Text as a number, by JavaScript's grammar and rounded as on Node. */
export class JsNumberReader {
  static readonly HIGHEST_RADIX: int = 36;
  private static readonly PREFIXES: Record<string, int> = { '0b': 2, '0o': 8, '0x': 16 };
  private static readonly CODE_OF_0: int = 0x30;
  private static readonly CODE_OF_9: int = 0x39;
  private static readonly CODE_OF_A: int = 0x61;
  private static readonly LOWER_CASE_BIT: int = 0x20;
  /** An exponent past this outweighs any number of digits. */
  private static readonly HIGHEST_EXPONENT: int = 1000000000;

  /** `Number(text)` */
  static whole_text(text: string): float {
    const bare = JsSpaces.trim_start(JsSpaces.trim_end(text));
    if (bare.is_empty()) return 0.0;
    const prefix = bare.left(2).to_lower();
    if (!(prefix in JsNumberReader.PREFIXES)) return JsNumberReader.decimal(bare, false);
    const radix = JsNumberReader.PREFIXES[prefix];
    const digits = JsNumberReader.leading_digits(bare.erase(0, 2), radix);
    return len(digits) + 2 === len(bare) ? JsNumberReader.integer(digits, radix) : NAN;
  }

  /** `parseFloat(text)` */
  static leading_float(text: string): float {
    return JsNumberReader.decimal(JsSpaces.trim_start(text), true);
  }

  /** `parseInt(text, radix)`. A radix of 0 is 16 after `0x`, and otherwise 10. */
  static leading_integer(text: string, radix: int): float {
    if (radix < 0 || radix === 1 || radix > JsNumberReader.HIGHEST_RADIX) return NAN;
    const signed = JsSpaces.trim_start(text);
    let rest = JsNumberReader.without_sign(signed);
    let base: int = radix === 0 ? 10 : radix;
    if ((radix === 0 || radix === 16) && rest.left(2).to_lower() === '0x') {
      rest = rest.erase(0, 2);
      base = 16;
    }
    return JsNumberReader.sign_of(signed) * JsNumberReader.integer(JsNumberReader.leading_digits(rest, base), base);
  }

  private static decimal(text: string, may_have_tail: boolean): float {
    let rest = JsNumberReader.without_sign(text);
    if (rest === 'Infinity' || (may_have_tail && rest.begins_with('Infinity')))
      return JsNumberReader.sign_of(text) * INF;
    let digits = JsNumberReader.leading_digits(rest, 10);
    let point: int = len(digits);
    rest = rest.erase(0, point);
    if (rest.begins_with('.')) {
      const fraction = JsNumberReader.leading_digits(rest.erase(0, 1), 10);
      digits += fraction;
      rest = rest.erase(0, len(fraction) + 1);
    }
    if (rest.left(1).to_lower() === 'e') {
      const signed = rest.erase(0, 1);
      const unsigned = JsNumberReader.without_sign(signed);
      const exponent = JsNumberReader.leading_digits(unsigned, 10);
      if (!exponent.is_empty()) {
        const shift = minf(JsNumberReader.integer(exponent, 10), JsNumberReader.HIGHEST_EXPONENT);
        point += int(JsNumberReader.sign_of(signed) * shift);
        rest = unsigned.erase(0, len(exponent));
      }
    }
    if (digits.is_empty() || !(may_have_tail || rest.is_empty())) return NAN;
    const exact = new JsDecimal(digits, point);
    return JsNumberReader.sign_of(text) * exact.to_float();
  }

  private static integer(digits: string, radix: int): float {
    if (digits.is_empty()) return NAN;
    let value: float = 0.0;
    for (const index of range(len(digits))) {
      const digit = JsNumberReader.digit_of(digits.unicode_at(index));
      if (value * radix + digit <= Js.MAX_SAFE_INTEGER) {
        value = value * radix + digit;
      } else if (radix === 10) {
        const exact = new JsDecimal(digits, len(digits));
        return exact.to_float();
      } else {
        if (nearest_po2(radix) !== radix)
          push_error(`"${digits}" in radix ${radix} is past 2^53, where Node is inexact.`);
        // This sum is the only rounding. The later digits can only break a tie, as the half does.
        const tail = digits.erase(0, index + 1);
        const last = tail.lstrip('0').is_empty() ? float(digit) : digit + 0.5;
        return (value * radix + last) * pow(radix, len(tail));
      }
    }
    return value;
  }

  private static leading_digits(text: string, radix: int): string {
    for (const index of range(len(text))) {
      if (JsNumberReader.digit_of(text.unicode_at(index)) >= radix) return text.left(index);
    }
    return text;
  }

  /** At least `HIGHEST_RADIX` for a character that is no digit. */
  private static digit_of(code: int): int {
    if (code >= JsNumberReader.CODE_OF_0 && code <= JsNumberReader.CODE_OF_9) return code - JsNumberReader.CODE_OF_0;
    const letter = (code | JsNumberReader.LOWER_CASE_BIT) - JsNumberReader.CODE_OF_A;
    return letter < 0 ? JsNumberReader.HIGHEST_RADIX : letter + 10;
  }

  private static sign_of(text: string): float {
    return text.begins_with('-') ? -1.0 : 1.0;
  }

  private static without_sign(text: string): string {
    return text.begins_with('-') || text.begins_with('+') ? text.erase(0, 1) : text;
  }
}
