/** Curves over a count of ticks. A view uses these in place of tweens and timers, so that a pause stops all of it. */
export class Easing {
  /** From 0 on tick `start` to 1 after `ticks` more. */
  static ramp(tick: int, start: int, ticks: int): float {
    return clampf((tick - start) / ticks, 0.0, 1.0);
  }

  /** A ramp that slows as it arrives. */
  static ease_out(tick: int, start: int, ticks: int): float {
    const share = Easing.ramp(tick, start, ticks);
    return Tween.interpolate_value(0.0, 1.0, share, 1.0, Tween.TRANS_CUBIC, Tween.EASE_OUT) as float;
  }

  /** A ramp that passes 1 and comes back to it. */
  static overshoot(tick: int, start: int, ticks: int): float {
    const share = Easing.ramp(tick, start, ticks);
    return Tween.interpolate_value(0.0, 1.0, share, 1.0, Tween.TRANS_BACK, Tween.EASE_OUT) as float;
  }

  /** 1 for most of `ticks`, rising from 0 at the start and falling to 0 at the end. */
  static fade_in_out(tick: int, ticks: int, fade_ticks: int): float {
    return clampf(Math.min(tick, ticks - tick) / fade_ticks, 0.0, 1.0);
  }

  /** Swings between -1 and 1. */
  static wave(tick: int, period_ticks: int): float {
    return Math.sin((TAU * tick) / period_ticks);
  }

  /** True for the first half of each period. */
  static blink(tick: int, half_period_ticks: int): boolean {
    return tick % (2 * half_period_ticks) < half_period_ticks;
  }
}
