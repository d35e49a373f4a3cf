import { lerpf } from '../../../core/math';

export interface Pace {
  name: string;
  /** Pixels a tick. */
  first_speed: float;
  top_speed: float;
  /** The distance over which the speed rises and the rests shrink. */
  ramp_px: float;
  /** The rest is the time from the end of one move to the start of the next. */
  first_rest_ticks: float;
  last_rest_ticks: float;
  hearts: int;
}

/** One for each difficulty. Speed depends on distance, so `RunnerLayer` knows the speed at each obstacle. */
export class RunnerPaces {
  static readonly ALL: Pace[] = [
    {
      name: 'easy',
      first_speed: 7,
      top_speed: 11,
      ramp_px: 125000,
      first_rest_ticks: 65,
      last_rest_ticks: 28,
      hearts: 3,
    },
    {
      name: 'normal',
      first_speed: 7,
      top_speed: 14,
      ramp_px: 110000,
      first_rest_ticks: 50,
      last_rest_ticks: 14,
      hearts: 2,
    },
    {
      name: 'hard',
      first_speed: 9,
      top_speed: 16,
      ramp_px: 90000,
      first_rest_ticks: 34,
      last_rest_ticks: 10,
      hearts: 1,
    },
  ];

  static named(difficulty: string): Pace {
    return RunnerPaces.ALL.find((pace) => pace.name === difficulty)!;
  }

  static speed_at(pace: Pace, x: float): float {
    return lerpf(pace.first_speed, pace.top_speed, Math.min(x / pace.ramp_px, 1.0));
  }

  static rest_ticks_at(pace: Pace, x: float): float {
    return lerpf(pace.first_rest_ticks, pace.last_rest_ticks, Math.min(x / pace.ramp_px, 1.0));
  }
}
