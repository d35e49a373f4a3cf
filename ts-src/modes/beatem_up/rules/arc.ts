import { clampf } from '../../../core/math';

/** Motion that has to take a fixed number of ticks. */
export class BrawlArc {
  /** A parabola that leaves the ground on tick 0 and is back on it from `ticks` on. */
  static height(tick: int, ticks: int, peak_px: float): float {
    const share = clampf(tick / ticks, 0.0, 1.0);
    return 4.0 * peak_px * share * (1.0 - share);
  }

  /** One even step toward `goal`, of the `ticks_left` that include this one. */
  static arrive(now: float, goal: float, ticks_left: int): float {
    return ticks_left <= 1 ? goal : now + (goal - now) / ticks_left;
  }
}
