import { Simulation } from '../../../core/simulation';
import { Words } from '../../../core/words';

/** How times are spelt, and the name that a whole run's is saved under. */
export class PlatformerFigures extends RefCounted {
  static readonly BEST_RUN: string = 'run_ticks';

  /** Such as `1:07.25`. */
  static time(ticks: int): string {
    const seconds = floori(ticks / Simulation.TICKS_PER_SECOND);
    const hundredths = floori(((ticks % Simulation.TICKS_PER_SECOND) * 100) / Simulation.TICKS_PER_SECOND);
    return `${Words.clock(seconds)}.${str(hundredths).pad_zeros(2)}`;
  }
}
