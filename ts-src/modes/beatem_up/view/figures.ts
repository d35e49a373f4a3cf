import { Simulation } from '../../../core/simulation';
import { Words } from '../../../core/words';
import { BrawlWorld } from '../rules/world';

/** Numbers as the player reads them. */
export class BrawlFigures {
  /** `012,450`. */
  static score(points: int): string {
    return `${str(Math.floor(points / 1000)).pad_zeros(3)},${str(points % 1000).pad_zeros(3)}`;
  }

  /** Each one's share of the score; empty unless two have scored. */
  static shares(world: BrawlWorld): string {
    const first = world.seats[0].score.points;
    const second = world.seats[1].score.points;
    if (first === 0 || second === 0) return '';
    const line: string = TranslationServer.translate('P1 {0} · P2 {1}');
    return line.format([BrawlFigures.score(first), BrawlFigures.score(second)]);
  }

  /** `9:05`. */
  static time(ticks: int): string {
    return Words.clock(Math.floor(ticks / Simulation.TICKS_PER_SECOND));
  }
}
