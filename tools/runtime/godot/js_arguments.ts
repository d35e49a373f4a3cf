import { Js } from './js';

/** Reads arguments as JavaScript's standard library does. Null is an argument that was left out. */
export class JsArguments {
  /** Drops the fraction. NaN is 0, and the infinities are the ends of the safe ints. */
  static integer(value: float): int {
    if (absf(value) <= Js.MAX_SAFE_INTEGER) return int(value);
    if (is_nan(value)) return 0;
    return value > 0.0 ? Js.MAX_SAFE_INTEGER : -Js.MAX_SAFE_INTEGER;
  }

  /** A position that counts from the end when it is negative. It may lie outside. */
  static offset(position: float, count: int): int {
    const whole = JsArguments.integer(position);
    return whole < 0 ? whole + count : whole;
  }

  /** A position from 0 to `count`, which counts from the end when it is negative. */
  static relative(position: float | null, count: int, fallback: int): int {
    return position === null ? fallback : clampi(JsArguments.offset(position, count), 0, count);
  }

  /** A position from 0 to `count`, which is 0 when it is negative. */
  static clamped(position: float | null, count: int, fallback: int): int {
    return position === null ? fallback : clampi(JsArguments.integer(position), 0, count);
  }

  /**
   * A callback that can be called with `count` arguments, since Godot refuses more than a function declares.
   * A Callable does not tell that it has a rest parameter, so that gets nothing.
   */
  static fitted(callback: Callable, count: int): Callable {
    const spare = count - callback.get_argument_count();
    if (spare > 0) return callback.unbind(spare);
    return callback;
  }
}
