import { Simulation } from '../../../core/simulation';

/** Numbers as the player reads them. */
export class BrawlFigures extends RefCounted {
  /** `012,450`. */
  static score(points: int): string {
    return `${str(floori(points / 1000)).pad_zeros(3)},${str(points % 1000).pad_zeros(3)}`;
  }

  /** `9:05`. */
  static time(ticks: int): string {
    const seconds = floori(ticks / Simulation.TICKS_PER_SECOND);
    return `${floori(seconds / 60)}:${str(seconds % 60).pad_zeros(2)}`;
  }
}
