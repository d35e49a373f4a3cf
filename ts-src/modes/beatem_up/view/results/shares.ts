import { ScoreText } from '../../../../stagecraft/score_text';
import { BrawlWorld } from '../../rules/world';

/** How a co-op run's score is shared. */
export class BrawlShares {
  /** Empty unless two players have scored. */
  static text(world: BrawlWorld): string {
    const first = world.seats[0].score.points;
    const second = world.seats[1].score.points;
    if (first === 0 || second === 0) return '';
    const line: string = TranslationServer.translate('P1 {0} · P2 {1}');
    return line.format([ScoreText.score(first), ScoreText.score(second)]);
  }
}
