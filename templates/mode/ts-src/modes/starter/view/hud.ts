import { Simulation } from '../../../core/simulation';
import { Words } from '../../../core/words';
import { Saves } from '../../../shell/saves/saves';
import { StarterPalette } from '../content/palette';
import { StarterTuning } from '../content/tuning';
import { StarterWorld } from '../rules/world';
import { StarterPaint } from './paint';

/** The score, the hearts and the clock, in one column that suits any shape of screen. */
export class StarterHud extends CanvasLayer {
  private static readonly INTRO_TICKS: int = 150;
  private static readonly HEART_PITCH_PX: float = 40.0;

  /** Each is set to 1 by an event, and fades by itself. */
  pop: float = 0.0;
  flash: float = 0.0;

  @onready score: Label = this.get_node('%Score') as Label;
  @onready private clock: Label = this.get_node('%Clock') as Label;
  @onready private hearts: Control = this.get_node('%Hearts') as Control;
  @onready private intro: Control = this.get_node('%Intro') as Control;
  @onready private veil: ColorRect = this.get_node('%Veil') as ColorRect;
  private hearts_left: int = 0;
  private most_hearts: int = 0;

  _ready(): void {
    this.hearts.draw.connect(this.draw_hearts);
  }

  show_state(world: StarterWorld): void {
    const seconds = Math.ceil((StarterTuning.ROUND_TICKS - world.tick) / Simulation.TICKS_PER_SECOND);
    this.clock.text = Words.clock(seconds);
    this.score.text = str(world.score);
    this.score.scale = gd.ops.mul(Vector2.ONE, 1.0 + 0.35 * this.pop);
    this.score.self_modulate = Color.WHITE.lerp(Color(StarterPalette.PRIZE), this.pop);
    this.intro.modulate = Color(Color.WHITE, clampf((StarterHud.INTRO_TICKS - world.tick) / 20.0, 0.0, 1.0));
    this.veil.color = Color(Color(StarterPalette.HAZARD), 0.35 * this.flash * Saves.settings.share('flash'));
    this.pop *= 0.86;
    this.flash *= 0.85;
    if (this.hearts_left === world.hero.hearts && this.most_hearts === world.most_hearts) return;
    this.hearts_left = world.hero.hearts;
    this.most_hearts = world.most_hearts;
    this.hearts.queue_redraw();
  }

  private draw_hearts(): void {
    for (const index of range(this.most_hearts)) {
      const x = (this.hearts.size.x + (2 * index + 1 - this.most_hearts) * StarterHud.HEART_PITCH_PX) / 2.0;
      const colour = Color(index < this.hearts_left ? StarterPalette.HAZARD : StarterPalette.GROUND);
      StarterPaint.inked(this.hearts, StarterPaint.heart(Vector2(x, 14.0), 16.0), colour);
    }
  }
}
