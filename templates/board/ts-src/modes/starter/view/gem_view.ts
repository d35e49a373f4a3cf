import { StarterGems } from '../content/gems';
import { StarterPalette } from '../content/palette';
import { StarterPaint } from './paint';

/** A cut gem, lit from the top left. It is drawn again only when its kind changes. */
export class StarterGemView extends Node2D {
  private static readonly RADIUS: float = 31.0;
  /** The flat top, as a share of the whole. */
  private static readonly TABLE_SHARE: float = 0.56;
  private static readonly LIGHT: Vector2 = Vector2(-0.5, -0.87);

  private kind: int = 0;

  static colour_of(kind: int): Color {
    const gem = StarterGems.ALL[kind];
    return Color.from_hsv(fposmod(Color(StarterPalette.PRIZE).h + gem.hue_turn, 1.0), gem.saturation, 1.0);
  }

  _draw(): void {
    const gem = StarterGems.ALL[this.kind];
    const colour = StarterGemView.colour_of(this.kind);
    // A shape with deep notches is drawn larger, so that all look the same size.
    const radius = StarterGemView.RADIUS / Math.sqrt(Math.sqrt(gem.notch));
    const outline = StarterPaint.star(gem.points, radius, gem.notch * radius);
    const share = StarterGemView.TABLE_SHARE;
    const table = StarterPaint.star(gem.points, share * radius, share * gem.notch * radius);
    StarterPaint.trace(this, outline, Color(colour, 0.12), 14.0);
    StarterPaint.trace(this, outline, Color(colour, 0.2), 8.0);
    for (const corner of range(outline.size())) {
      const next = (corner + 1) % outline.size();
      const facet = PackedVector2Array([outline.get(corner), outline.get(next), table.get(next), table.get(corner)]);
      const outward = outline.get(corner).direction_to(outline.get(next)).orthogonal();
      const light = outward.dot(StarterGemView.LIGHT);
      const shade = light > 0.0 ? colour.lightened(0.55 * light) : colour.lerp(StarterPaint.INK, -0.45 * light);
      this.draw_primitive(facet, PackedColorArray([shade]), PackedVector2Array());
    }
    this.draw_colored_polygon(table, colour);
    StarterPaint.trace(this, table, colour.lightened(0.35), 1.0);
    StarterPaint.trace(this, outline, StarterPaint.INK, 3.0);
    this.draw_circle(Vector2(-4.0, -6.0), 3.5, Color(Color.WHITE, 0.9), true, -1.0, true);
  }

  show_kind(kind: int): void {
    if (kind !== this.kind) this.queue_redraw();
    this.kind = kind;
  }
}
