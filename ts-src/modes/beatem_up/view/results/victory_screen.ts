import { ResultScreen } from '../../../../shell/menus/result_screen';
import { Easing } from '../../../../stagecraft/easing';
import { ScoreText } from '../../../../stagecraft/score_text';
import * as BrawlScoring from '../../content/scoring';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlMedal } from './medal';
import { BrawlShares } from './shares';

/** The end of a run: the score counts up, beside the time taken and each district's rank. */
export class BrawlVictoryScreen extends ResultScreen {
  static readonly COUNT_TICKS: int = 108;
  private static readonly MEDAL_GAP_TICKS: int = 18;

  /** The score as far as it has been counted. */
  counted: int = 0;
  is_counting: boolean = false;
  @onready score: Label = this.get_node('%Score') as Label;
  @onready time: Label = this.get_node('%Time') as Label;
  @onready medals: Control = this.get_node('%Medals') as Control;
  @onready private backdrop: TextureRect = this.get_node('%Backdrop') as TextureRect;
  private final_score: int = 0;

  fill(world: BrawlWorld): void {
    const campaign = world.campaign;
    this.final_score = world.total_score();
    this.is_counting = true;
    this.buttons.modulate = Color(Color.WHITE, 0.4);
    this.backdrop.texture = BrawlArt.story_picture(campaign, campaign.ending.back());
    const time = this.tr('Time {0}').format([ScoreText.time(world.flow.play_ticks)]);
    this.time.text = `${time}      ${BrawlShares.text(world)}`.strip_edges();
    // A run that was started partway has ranks for the last districts only. The scene has as many medals as fit.
    const ranks = world.flow.ranks.slice(-this.medals.get_child_count());
    const first_district = campaign.districts.length - ranks.length;
    for (const index of range(this.medals.get_child_count())) {
      const medal: BrawlMedal = this.medals.get_child(index) as BrawlMedal;
      medal.visible = index < ranks.length;
      if (medal.visible)
        medal.award(BrawlScoring.RANKS[ranks[index]], campaign.districts[first_district + index].title);
    }
  }

  protected animate(): void {
    super.animate();
    for (const index of range(this.medals.get_child_count())) {
      const medal: BrawlMedal = this.medals.get_child(index) as BrawlMedal;
      medal.pop_in(this.clock - (index + 1) * BrawlVictoryScreen.MEDAL_GAP_TICKS);
    }
    if (!this.is_counting) return;
    if (this.clock >= BrawlVictoryScreen.COUNT_TICKS) this.land_count();
    else this.count_to(Math.floor(this.final_score * Easing.ramp(this.clock, 0, BrawlVictoryScreen.COUNT_TICKS)));
  }

  /** The first press after the guard only lands the count. */
  protected intercept_press(): boolean {
    if (!this.is_listening()) return true;
    if (!this.is_counting) return false;
    this.land_count();
    return true;
  }

  /** The button waits for the count to land. */
  protected focus_buttons(): void {}

  private count_to(points: int): void {
    this.counted = points;
    this.score.text = ScoreText.score(points);
  }

  private land_count(): void {
    this.is_counting = false;
    this.count_to(this.final_score);
    this.buttons.modulate = Color.WHITE;
    this.buttons.focus_first();
  }
}
