import { LevelList } from '../../../core/launch/level_list';
import { Simulation } from '../../../core/simulation';
import { Words } from '../../../core/words';

/** How times are spelt, and the name that a whole run's is saved under. */
export class PlatformerFigures {
  /** Any other list of levels than the numbered one is another course, with a time of its own. */
  static best_run(levels: LevelList): string {
    const course = levels.files.map((file: string): string => levels.id_of(file)).join(' ');
    const numbered = levels.numbered.map((file: string): string => LevelList.name_of(file)).join(' ');
    return course === numbered ? 'run_ticks' : `run_ticks ${course}`;
  }

  /** Such as `1:07.25`. */
  static time(ticks: int): string {
    const seconds = Math.floor(ticks / Simulation.TICKS_PER_SECOND);
    const hundredths = Math.floor(((ticks % Simulation.TICKS_PER_SECOND) * 100) / Simulation.TICKS_PER_SECOND);
    return `${Words.clock(seconds)}.${str(hundredths).pad_zeros(2)}`;
  }
}
