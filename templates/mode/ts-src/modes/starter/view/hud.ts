import { Saves } from '../../../shell/saves/saves';
import { Easing } from '../../../stagecraft/easing';
import { ScoreText } from '../../../stagecraft/score_text';
import { StarterPalette } from '../content/palette';
import { StarterTuning } from '../content/tuning';
import { StarterWorld } from '../rules/world';
import { StarterHearts } from './hearts';

/** The score, the hearts and the clock, in one column that suits any shape of screen. */
export class StarterHud extends CanvasLayer {
  private static readonly INTRO_TICKS: int = 150;
  private static readonly FADE_TICKS: int = 20;

  /** Each is set to 1 by an event, and fades by itself. */
  pop: float = 0.0;
  flash: float = 0.0;

  @onready score: Label = this.get_node('%Score') as Label;
  @onready private clock: Label = this.get_node('%Clock') as Label;
  @onready private hearts: StarterHearts = this.get_node('%Hearts') as StarterHearts;
  @onready private intro: Control = this.get_node('%Intro') as Control;
  @onready private veil: ColorRect = this.get_node('%Veil') as ColorRect;

  show_state(world: StarterWorld): void {
    this.clock.text = ScoreText.time_left(StarterTuning.ROUND_TICKS - world.tick);
    this.score.text = str(world.score);
    this.score.scale = gd.ops.mul(Vector2.ONE, 1.0 + 0.35 * this.pop);
    this.score.self_modulate = Color.WHITE.lerp(Color(StarterPalette.PRIZE), this.pop);
    this.intro.modulate = Color(Color.WHITE, Easing.ramp(StarterHud.INTRO_TICKS, world.tick, StarterHud.FADE_TICKS));
    this.veil.color = Color(Color(StarterPalette.HAZARD), 0.35 * this.flash * Saves.settings.share('flash'));
    this.pop *= 0.86;
    this.flash *= 0.85;
    this.hearts.custom_minimum_size = Vector2(world.most_hearts * this.hearts.spacing, this.hearts.icon_size.y);
    this.hearts.show_count(world.hero.hearts, world.most_hearts);
  }
}
