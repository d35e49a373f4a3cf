import { StarterPalette } from '../content/palette';
import { StarterTuning } from '../content/tuning';
import { StarterPaint } from './paint';

/** One layer of the scenery, drawn once. It slides opposite to the hero, and nearer layers slide further. */
export class StarterBackdrop extends Node2D {
  /** Past each side of the picture, for the slide and the shake. */
  private static readonly BLEED_PX: float = 120.0;
  private static readonly SLIDE: float = 0.09;
  private static readonly STAR_COUNT: int = 70;

  /** 0 is the sky and 1 the ground. Anything between is a range of hills. */
  @exports nearness: float = 0.0;

  _draw(): void {
    if (this.nearness <= 0.0) this.draw_sky();
    else if (this.nearness < 1.0) this.draw_hills();
    else this.draw_ground();
  }

  slide_against(hero_x: float): void {
    if (this.nearness >= 1.0) return;
    this.position = Vector2((StarterTuning.WIDTH / 2.0 - hero_x) * this.nearness * StarterBackdrop.SLIDE, 0.0);
  }

  private draw_sky(): void {
    const horizon = Color(StarterPalette.HORIZON);
    this.draw_band(-StarterBackdrop.BLEED_PX, StarterTuning.GROUND_Y, Color(StarterPalette.SKY), horizon);
    const scatter = new RandomNumberGenerator();
    scatter.seed = 1;
    for (const _star of range(StarterBackdrop.STAR_COUNT)) {
      const depth = scatter.randf();
      const place = Vector2(scatter.randf() * StarterTuning.WIDTH, depth * 0.7 * StarterTuning.GROUND_Y);
      this.draw_circle(place, scatter.randf_range(0.8, 2.2), Color(Color.WHITE, 0.7 * (1.0 - depth)), true, -1.0, true);
    }
    const sun = Vector2(0.7 * StarterTuning.WIDTH, StarterTuning.GROUND_Y - 250.0);
    StarterPaint.glow(this, sun, 130.0, horizon.lightened(0.4));
    this.draw_circle(sun, 105.0, horizon.lightened(0.5), true, -1.0, true);
  }

  private draw_hills(): void {
    const colour = Color(StarterPalette.HORIZON).lerp(Color(StarterPalette.SKY), 0.3 + 0.8 * this.nearness);
    const height = lerpf(260.0, 20.0, this.nearness);
    const ridge = PackedVector2Array();
    for (const step of range(81)) {
      const x = lerpf(-StarterBackdrop.BLEED_PX, StarterTuning.WIDTH + StarterBackdrop.BLEED_PX, step / 80.0);
      const wave = 0.2 * Math.sin(x / 150.0 + 17.0 * this.nearness) + 0.08 * Math.sin(x / 53.0 + 5.0 * this.nearness);
      ridge.append(Vector2(x, StarterTuning.GROUND_Y - height * (1.0 + wave)));
    }
    const outline = PackedVector2Array();
    outline.append_array(ridge);
    outline.append(Vector2(StarterTuning.WIDTH + StarterBackdrop.BLEED_PX, StarterTuning.GROUND_Y));
    outline.append(Vector2(-StarterBackdrop.BLEED_PX, StarterTuning.GROUND_Y));
    this.draw_colored_polygon(outline, colour);
    this.draw_polyline(ridge, colour.lerp(Color(StarterPalette.HORIZON), 0.4), 2.0, true);
  }

  private draw_ground(): void {
    const ground = Color(StarterPalette.GROUND);
    const edge = Color(StarterPalette.HORIZON);
    const top = StarterTuning.GROUND_Y;
    const bottom = StarterTuning.HEIGHT + StarterBackdrop.BLEED_PX;
    const middle = StarterTuning.WIDTH / 2.0;
    this.draw_band(top, bottom, ground.lerp(edge, 0.12), ground.darkened(0.4));
    for (const line of range(-10, 11)) {
      const far_end = Vector2(middle + line * 70.0, top);
      this.draw_line(far_end, Vector2(middle + line * 170.0, bottom), Color(edge, 0.14), 2.0, true);
    }
    this.draw_band(top, top + 26.0, Color(edge, 0.4), Color(edge, 0.0));
    this.draw_band(top - 2.0, top + 2.0, edge.lightened(0.5), edge);
  }

  private draw_band(top: float, bottom: float, top_colour: Color, bottom_colour: Color): void {
    const area = Rect2(0.0, top, StarterTuning.WIDTH, bottom - top);
    const bleed = StarterBackdrop.BLEED_PX;
    StarterPaint.band(this, area.grow_individual(bleed, 0.0, bleed, 0.0), top_colour, bottom_colour);
  }
}
