import { JsDouble } from './js_double';

/**
 * An exact decimal that is not negative: `0.digits` times 10 to the power of `point`. Godot's own conversions can be
 * off in the last place, both to text and from it.
 */
export class JsDecimal {
  /** A decimal of up to 15 digits comes back unchanged from a double, and as an int is below `SHORT_LIMIT`. */
  static readonly SHORT_DIGITS: int = 15;
  static readonly SHORT_LIMIT: int = 1000000000000000;
  /** The highest power of ten that a double holds exactly. */
  static readonly LAST_EXACT_POWER: int = 22;
  /** Past this `point`, in either direction, a double is infinite or 0. */
  private static readonly FURTHEST_POINT: int = 330;
  private static readonly INT_DIGITS: int = 18;
  /** A long whole number is an array of limbs, lowest first. */
  private static readonly LIMB_DIGITS: int = 9;
  private static readonly LIMB_SPAN: int = 1000000000;
  /** A limb times 5 to this power is still exact as a float. */
  private static readonly FACTORS_AT_ONCE: int = 9;

  /** With no zero at either end, and so empty for 0. */
  digits: string;
  point: int;

  constructor(digits: string, point: int) {
    const significant = digits.lstrip('0');
    this.digits = significant.rstrip('0');
    this.point = point - (len(digits) - len(significant));
  }

  static exact(value: float): JsDecimal {
    return JsDecimal.scaled(JsDecimal.limbs_of(JsDouble.mantissa(value)), JsDouble.exponent(value));
  }

  /** Halfway to the next double up, which is where reading a decimal changes from the one to the other. */
  static midpoint_above(value: float): JsDecimal {
    const limbs = JsDecimal.limbs_of(JsDouble.mantissa(value));
    JsDecimal.multiply(limbs, 2);
    limbs[0] += 1;
    return JsDecimal.scaled(limbs, JsDouble.exponent(value) - 1);
  }

  /** For a `power` from 0 to `LAST_EXACT_POWER`. */
  static ten_to(power: int): float {
    let result: float = 1.0;
    for (const _step of range(power)) result *= 10.0;
    return result;
  }

  /** The first `count` digits, rounded down. */
  floor_to(count: int): JsDecimal {
    return new JsDecimal(this.digits.left(count), this.point);
  }

  /** The first `count` digits, rounded up. There have to be more than that. */
  ceil_to(count: int): JsDecimal {
    const kept = `0${this.digits.left(count)}`.rstrip('9');
    const last = len(kept) - 1;
    return new JsDecimal(kept.left(last) + char(kept.unicode_at(last) + 1), this.point + 1);
  }

  /** Whether this reads as a double above `value`, given that one's `midpoint_above`. A tie goes to the even one. */
  reads_above(value: float, midpoint: JsDecimal): boolean {
    if (this.point !== midpoint.point) return this.point > midpoint.point;
    if (this.digits !== midpoint.digits) return this.digits > midpoint.digits;
    return JsDouble.mantissa(value) % 2 === 1;
  }

  /** The nearest double. */
  to_float(): float {
    if (this.digits.is_empty() || this.point < -JsDecimal.FURTHEST_POINT) return 0.0;
    if (this.point > JsDecimal.FURTHEST_POINT) return INF;
    const head = this.digits.left(JsDecimal.INT_DIGITS);
    const whole = float(head.to_int());
    const power = this.point - len(head);
    // Both operands are exact here, so the one rounding is the right one.
    if (len(head) <= JsDecimal.SHORT_DIGITS && absi(power) <= JsDecimal.LAST_EXACT_POWER) {
      return power < 0 ? whole / JsDecimal.ten_to(-power) : whole * JsDecimal.ten_to(power);
    }
    // The power is split since the whole of it may lie outside the doubles. The guess is a few doubles off at most.
    const half = int(power / 2.0);
    let guess: float = whole * pow(10.0, half) * pow(10.0, power - half);
    while (is_finite(guess) && this.reads_above(guess, JsDecimal.midpoint_above(guess))) {
      guess = JsDouble.neighbour(guess, 1);
    }
    while (guess > 0.0) {
      const below = JsDouble.neighbour(guess, -1);
      if (this.reads_above(below, JsDecimal.midpoint_above(below))) break;
      guess = below;
    }
    return guess;
  }

  /** The limbs times 2 to the power of `exponent`. Halving is multiplying by 5 and moving the point. */
  private static scaled(limbs: int[], exponent: int): JsDecimal {
    const base: float = exponent < 0 ? 5.0 : 2.0;
    for (const left of range(absi(exponent), 0, -JsDecimal.FACTORS_AT_ONCE)) {
      JsDecimal.multiply(limbs, roundi(pow(base, mini(left, JsDecimal.FACTORS_AT_ONCE))));
    }
    let text = '';
    for (const limb of limbs) text = str(limb).lpad(JsDecimal.LIMB_DIGITS, '0') + text;
    return new JsDecimal(text, len(text) + mini(exponent, 0));
  }

  private static limbs_of(mantissa: int): int[] {
    const low = mantissa % JsDecimal.LIMB_SPAN;
    return [low, int(float(mantissa - low) / JsDecimal.LIMB_SPAN)];
  }

  private static multiply(limbs: int[], factor: int): void {
    let carry: int = 0;
    for (const position of range(limbs.size())) {
      const product = limbs[position] * factor + carry;
      limbs[position] = product % JsDecimal.LIMB_SPAN;
      carry = int(float(product) / JsDecimal.LIMB_SPAN);
    }
    if (carry > 0) limbs.append(carry);
  }
}
