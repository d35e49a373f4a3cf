import { Simulation } from '../../../../core/simulation';
import { Easing } from '../../../../stagecraft/easing';
import { ScoreText } from '../../../../stagecraft/score_text';
import * as PlatformerTuning from '../../content/tuning';
import { PlatformerWorld } from '../../rules/world';

/** What a level earned: its time, the three aims that make its rank, and the rank. */
export class PlatformerClearCard extends Control {
  private static readonly OPENS_TICK: int = 30;
  private static readonly LINE_TICKS: int = 12;
  private static readonly FADE_TICKS: int = 10;
  private static readonly LINE_FADE_TICKS: int = 8;
  private static readonly MET: Color = Color(0.55, 1.0, 0.6);
  private static readonly MISSED: Color = Color(0.7, 0.66, 0.85);

  @onready time: Label = this.get_node('%Time') as Label;
  @onready best: Label = this.get_node('%Best') as Label;
  @onready rank: Label = this.get_node('%Rank') as Label;
  @onready private burst: Control = this.get_node('%Burst') as Control;
  @onready private aims: Control = this.get_node('%Aims') as Control;
  @onready private prompt: Control = this.get_node('%Prompt') as Control;

  /** `best_ticks` is 0 when no time is kept, as for a bot. */
  fill(world: PlatformerWorld, best_ticks: int, is_new_best: boolean): void {
    const level = world.course.level;
    this.time.text = ScoreText.precise_time(world.level_ticks);
    this.best.visible = best_ticks > 0;
    this.best.text = is_new_best
      ? this.tr('NEW BEST')
      : this.tr('Best {0}').format([ScoreText.precise_time(best_ticks)]);
    const par = ScoreText.precise_time(level.par_seconds * Simulation.TICKS_PER_SECOND).trim_suffix('.00');
    const par_words: string = world.is_under_par() ? this.tr('Under par: {0}') : this.tr('Over par: {0}');
    const falls = world.level_falls;
    this.show_aim(0, par_words.format([par]), world.is_under_par());
    this.show_aim(1, this.tr('Gems: {0} / {1}').format([world.course.gems, level.gems.length]), world.has_every_gem());
    this.show_aim(2, falls === 0 ? this.tr('No life lost') : this.tr('Lives lost: {0}').format([falls]), falls === 0);
    this.rank.text = world.rank();
  }

  show_state(world: PlatformerWorld): void {
    const ticks = world.phase_clock - PlatformerClearCard.OPENS_TICK;
    this.visible = world.phase === PlatformerWorld.Phase.CLEAR && ticks >= 0;
    if (!this.visible) return;
    const up_ticks = PlatformerTuning.CLEAR_TICKS - PlatformerClearCard.OPENS_TICK;
    this.modulate = Color(Color.WHITE, Easing.fade_in_out(ticks, up_ticks, PlatformerClearCard.FADE_TICKS));
    for (const aim of this.aims.get_children()) {
      (aim as Control).modulate = Color(Color.WHITE, this.line_opacity(ticks, aim.get_index() + 1));
    }
    const stamped = this.line_opacity(ticks, this.aims.get_child_count() + 1);
    this.burst.modulate = Color(Color.WHITE, stamped);
    this.burst.scale = gd.ops.mul(Vector2.ONE, 2.0 - stamped);
    this.prompt.modulate = Color(Color.WHITE, float(world.phase_clock >= PlatformerTuning.CLEAR_SKIP_TICKS));
  }

  private line_opacity(ticks: int, line: int): float {
    return Easing.ramp(ticks, line * PlatformerClearCard.LINE_TICKS, PlatformerClearCard.LINE_FADE_TICKS);
  }

  private show_aim(index: int, words: string, is_met: boolean): void {
    const label: Label = this.aims.get_child(index) as Label;
    label.text = words;
    label.self_modulate = is_met ? PlatformerClearCard.MET : PlatformerClearCard.MISSED;
  }
}
