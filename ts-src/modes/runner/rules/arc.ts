import * as RunnerTuning from '../content/tuning';

/** The path of a full jump, from which every distance on the track is derived. */
export class RunnerArc {
  static air_ticks(): float {
    return (2.0 * RunnerTuning.JUMP_SPEED) / RunnerTuning.GRAVITY;
  }

  static reach_px(speed: float): float {
    return RunnerArc.air_ticks() * speed;
  }

  static height_after(ticks: float): float {
    return ticks * (RunnerTuning.JUMP_SPEED - 0.5 * RunnerTuning.GRAVITY * ticks);
  }

  static ticks_to_fall(height: float): float {
    return Math.sqrt((2.0 * height) / RunnerTuning.GRAVITY);
  }
}
