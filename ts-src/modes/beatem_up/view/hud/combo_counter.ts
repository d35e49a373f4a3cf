import { Easing } from '../../../../stagecraft/easing';
import { BrawlScore } from '../../rules/hero/score';
import { BrawlWorld } from '../../rules/world';

/** The hits of the present combo and what they multiply the score by. It fades as the combo is about to lapse. */
export class BrawlComboCounter extends Control {
  private static readonly FEWEST_HITS: int = 2;
  private static readonly POP_TICKS: int = 10;
  private static readonly FADE_TICKS: int = 60;

  @onready count: Label = this.get_node('%Count') as Label;
  @onready verdict: Label = this.get_node('%Verdict') as Label;
  private hits: int = 0;
  private since_hit_ticks: int = 0;

  show_score(world: BrawlWorld, score: BrawlScore): void {
    this.visible = score.hits >= BrawlComboCounter.FEWEST_HITS && world.flow.is_fighting();
    if (score.hits !== this.hits) this.recount(score, world.campaign.words.verdicts);
    if (!this.visible) return;
    this.since_hit_ticks += 1;
    if (this.since_hit_ticks <= BrawlComboCounter.POP_TICKS) {
      const settled = Easing.ease_out(this.since_hit_ticks, 0, BrawlComboCounter.POP_TICKS);
      this.scale = gd.ops.mul(Vector2.ONE, lerpf(1.22, 1.0, settled));
    }
    this.modulate = Color(Color.WHITE, Easing.ramp(score.lapse_ticks, 0, BrawlComboCounter.FADE_TICKS));
  }

  private recount(score: BrawlScore, verdicts: string[]): void {
    const multiplier = score.multiplier();
    const verdict = this.tr(verdicts[Math.min(multiplier, verdicts.length) - 1]);
    this.hits = score.hits;
    this.since_hit_ticks = 0;
    this.count.text = str(score.hits);
    this.verdict.text = multiplier > 1 ? `×${multiplier} ${verdict}` : verdict;
  }
}
