/** Curves over a count of ticks. Nothing in the view uses a tween or a timer, so a pause stops all of it. */
export class BrawlEasing {
  /** From 0 on tick `start` to 1 after `ticks` more. */
  static ramp(tick: int, start: int, ticks: int): float {
    return clampf((tick - start) / ticks, 0.0, 1.0);
  }

  /** A ramp that arrives gently. */
  static glide(tick: int, start: int, ticks: int): float {
    return 1.0 - pow(1.0 - BrawlEasing.ramp(tick, start, ticks), 3.0);
  }

  /** A ramp that overshoots and settles. */
  static pop(tick: int, start: int, ticks: int): float {
    const rest = BrawlEasing.ramp(tick, start, ticks) - 1.0;
    return 1.0 + rest * rest * (2.7 * rest + 1.7);
  }

  /** 1 for most of `ticks`, fading in at the start and out at the end. */
  static plateau(tick: int, ticks: int, fade_ticks: int): float {
    return clampf(Math.min(tick, ticks - tick) / fade_ticks, 0.0, 1.0);
  }

  /** Swings between -1 and 1. */
  static wave(tick: int, period_ticks: int): float {
    return Math.sin((TAU * tick) / period_ticks);
  }

  static blink(tick: int, half_period_ticks: int): boolean {
    return tick % (2 * half_period_ticks) < half_period_ticks;
  }

  static evenly(factor: float): Vector2 {
    return Vector2(factor, factor);
  }

  static faded(alpha: float): Color {
    return Color(1.0, 1.0, 1.0, alpha);
  }
}
