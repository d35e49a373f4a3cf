import { StarterLayout } from '../content/layout';
import { StarterPalette } from '../content/palette';
import { StarterPaint } from './paint';

/** A clearing in a pine wood, drawn once: the sky, three ranks of trees in mist, and the ground. */
export class StarterBackdrop extends Node2D {
  /** Past each side of the picture, for the shake. */
  private static readonly BLEED_PX: float = 40.0;
  private static readonly HORIZON_Y: float = StarterLayout.GROUND_Y - 50.0;
  /** One side of a pine from its foot to its tip, in shares of its width and height. */
  private static readonly PINE: Vector2[] = [
    Vector2(0.52, 0.0),
    Vector2(0.2, 0.42),
    Vector2(0.36, 0.4),
    Vector2(0.11, 0.7),
    Vector2(0.23, 0.68),
  ];

  @onready private shade: ColorRect = this.get_node('Shade') as ColorRect;
  @onready private fireflies: CPUParticles2D = this.get_node('Fireflies') as CPUParticles2D;

  _ready(): void {
    this.fireflies.color = Color(StarterPalette.PRIZE);
  }

  _draw(): void {
    const sky = Color(StarterPalette.SKY);
    const mist = Color(StarterPalette.HORIZON);
    const ground = Color(StarterPalette.GROUND);
    const horizon_y = StarterBackdrop.HORIZON_Y;
    const scatter = new RandomNumberGenerator();
    scatter.seed = 1;
    this.draw_band(-StarterBackdrop.BLEED_PX, horizon_y, sky, mist);
    for (const _star of range(60)) {
      const depth = scatter.randf();
      const place = Vector2(scatter.randf() * StarterLayout.WIDTH, 0.7 * depth * horizon_y);
      this.draw_circle(place, scatter.randf_range(0.8, 2.0), Color(Color.WHITE, 0.7 * (1.0 - depth)));
    }
    const moon = Vector2(0.44 * StarterLayout.WIDTH, 0.6 * horizon_y);
    StarterPaint.glow(this, moon, 80.0, mist.lightened(0.5));
    this.draw_circle(moon, 64.0, mist.lightened(0.65), true, -1.0, true);
    for (const nearness of [0.3, 0.55, 0.8]) {
      this.draw_pines(scatter, nearness, mist.lerp(sky, nearness));
      this.draw_band(horizon_y - 90.0, horizon_y, Color(mist, 0.0), Color(mist, 0.3));
    }
    this.draw_band(
      horizon_y,
      StarterLayout.HEIGHT + StarterBackdrop.BLEED_PX,
      ground.lerp(mist, 0.22),
      ground.darkened(0.4),
    );
    const clearing = Vector2(0.5 * StarterLayout.WIDTH, StarterLayout.GROUND_Y + 10.0);
    for (const share of [1.0, 0.85, 0.7]) {
      this.draw_colored_polygon(
        StarterPaint.oval(clearing, 0.52 * share * StarterLayout.WIDTH, 54.0 * share),
        Color(mist, 0.08),
      );
    }
  }

  /** The scenery is shaded behind the map and the offers. Call it once a tick. */
  show_shade(is_shaded: boolean): void {
    const opacity = lerpf(this.shade.color.a, is_shaded ? 0.8 : 0.0, 0.15);
    this.shade.color = Color(Color(StarterPalette.SKY).darkened(0.35), opacity);
  }

  /** Nearer pines are larger, and grow tallest at the picture's sides. */
  private draw_pines(scatter: RandomNumberGenerator, nearness: float, colour: Color): void {
    const foot_y = StarterBackdrop.HORIZON_Y;
    let x: float = -StarterBackdrop.BLEED_PX;
    while (x < StarterLayout.WIDTH + StarterBackdrop.BLEED_PX) {
      const from_middle = Math.abs(x / StarterLayout.WIDTH - 0.5);
      const height = scatter.randf_range(80.0, 130.0) * (1.2 - nearness + 4.5 * nearness * from_middle);
      const outline = PackedVector2Array([Vector2(x, foot_y - height)]);
      const half = StarterBackdrop.PINE;
      for (const corner of half.toReversed())
        outline.append(Vector2(x + 0.6 * height * corner.x, foot_y - height * corner.y));
      outline.append(Vector2(x, foot_y + 10.0));
      for (const corner of half) outline.append(Vector2(x - 0.6 * height * corner.x, foot_y - height * corner.y));
      this.draw_colored_polygon(outline, colour);
      x += height * scatter.randf_range(0.25, 0.5);
    }
  }

  private draw_band(top: float, bottom: float, top_colour: Color, bottom_colour: Color): void {
    const bleed = StarterBackdrop.BLEED_PX;
    const area = Rect2(-bleed, top, StarterLayout.WIDTH + 2.0 * bleed, bottom - top);
    StarterPaint.band(this, area, top_colour, bottom_colour);
  }
}
