import { Simulation } from '../core/simulation';
import { Words } from '../core/words';

/** Scores and times as a player reads them. */
export class ScoreText {
  /** `012,450`. */
  static score(points: int): string {
    return `${str(Math.floor(points / 1000)).pad_zeros(3)},${str(points % 1000).pad_zeros(3)}`;
  }

  /** `9:05`. */
  static time(ticks: int): string {
    return Words.clock(Math.floor(ticks / Simulation.TICKS_PER_SECOND));
  }

  /** `9:05.25`. */
  static precise_time(ticks: int): string {
    const hundredths = Math.floor(((ticks % Simulation.TICKS_PER_SECOND) * 100) / Simulation.TICKS_PER_SECOND);
    return `${ScoreText.time(ticks)}.${str(hundredths).pad_zeros(2)}`;
  }

  /** `9:05`, rounded up, so that a countdown shows `0:00` only at its end. */
  static time_left(ticks: int): string {
    return Words.clock(Math.ceil(ticks / Simulation.TICKS_PER_SECOND));
  }
}
