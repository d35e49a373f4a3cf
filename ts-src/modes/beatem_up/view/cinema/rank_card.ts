import { Easing } from '../../../../stagecraft/easing';
import { ScoreText } from '../../../../stagecraft/score_text';
import * as BrawlScoring from '../../content/scoring';
import { BrawlWorld } from '../../rules/world';
import { BrawlMedal } from '../results/medal';

/** The rank for the district just cleared, and what went into it. */
export class BrawlRankCard extends Control {
  private static readonly POP_TICKS: int = 14;
  /** How far the card stands from the middle, on the side where Hoppy is not. */
  private static readonly ASIDE: float = 330.0;

  @onready medal: BrawlMedal = this.get_node('%Medal') as BrawlMedal;
  @onready record: Label = this.get_node('%Record') as Label;

  /** `ticks` is how long the card has been up; below 0 it is hidden. */
  show_rank(world: BrawlWorld, ticks: int): void {
    const was_visible = this.visible;
    this.visible = ticks >= 0;
    if (!this.visible) return;
    this.scale = gd.ops.mul(Vector2.ONE, Easing.overshoot(ticks, -1, BrawlRankCard.POP_TICKS));
    if (was_visible) return;
    const away = world.leader().x < world.camera.centre() ? 1 : -1;
    const middle = 0.5 * (this.get_parent_area_size().x - this.size.x);
    this.position = Vector2(middle + away * BrawlRankCard.ASIDE, this.position.y);
    let best_hits: int = 0;
    let hurts: int = 0;
    for (const player of world.players) {
      best_hits = Math.max(best_hits, player.score.best_hits);
      hurts += player.score.hurts;
    }
    const fight_ticks = world.flow.district_ticks - world.flow.clock;
    this.medal.award(BrawlScoring.RANKS[world.flow.ranks.back()], '');
    this.record.text = `${ScoreText.time(fight_ticks)}\n${best_hits}\n${hurts}`;
  }
}
