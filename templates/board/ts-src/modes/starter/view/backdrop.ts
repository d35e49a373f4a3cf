import { StarterLayout } from '../content/layout';
import { StarterPalette } from '../content/palette';
import { StarterBoardView } from './board_view';
import { StarterPaint } from './paint';

/** One layer behind the gems, drawn once. */
export class StarterBackdrop extends Node2D {
  /** Past each side of the picture, for the shake. */
  private static readonly BLEED_PX: float = 40.0;
  private static readonly RAYS: int = 14;
  private static readonly MOTES: int = 90;
  private static readonly REACH_PX: float = 1000.0;

  /** `sky`, `rays` or `tray`. The rays are drawn about the node's origin, so that it can turn. */
  @exports layer: string = 'sky';

  _draw(): void {
    if (this.layer === 'sky') this.draw_sky();
    else if (this.layer === 'rays') this.draw_rays();
    else this.draw_tray();
  }

  private draw_sky(): void {
    const area = Rect2(0.0, 0.0, StarterLayout.WIDTH, StarterLayout.HEIGHT).grow(StarterBackdrop.BLEED_PX);
    const sky = Color(StarterPalette.SKY);
    StarterPaint.band(this, area, sky, sky.lerp(Color(StarterPalette.HORIZON), 0.8));
  }

  private draw_rays(): void {
    const light = Color(StarterPalette.HORIZON).lightened(0.4);
    const colours = PackedColorArray([Color(light, 0.3), Color(light, 0.0), Color(light, 0.0)]);
    const reach = Vector2(StarterBackdrop.REACH_PX, 0.0);
    for (const ray of range(StarterBackdrop.RAYS)) {
      const edge = reach.rotated((TAU * ray) / StarterBackdrop.RAYS);
      this.draw_polygon(
        PackedVector2Array([Vector2.ZERO, edge, edge.rotated(Math.PI / StarterBackdrop.RAYS)]),
        colours,
      );
    }
    const scatter = new RandomNumberGenerator();
    scatter.seed = 1;
    for (const _mote of range(StarterBackdrop.MOTES)) {
      const radius = scatter.randf_range(4.0, 13.0);
      this.draw_set_transform(gd.ops.mul(reach, scatter.randf_range(0.35, 0.9)).rotated(TAU * scatter.randf()));
      this.draw_colored_polygon(
        StarterPaint.star(4, radius, 0.3 * radius),
        Color(light, scatter.randf_range(0.2, 0.7)),
      );
    }
  }

  private draw_tray(): void {
    const ground = Color(StarterPalette.GROUND);
    const edge = Color(StarterPalette.HORIZON);
    const box = new StyleBoxFlat();
    box.bg_color = ground;
    box.border_color = edge.lightened(0.3);
    box.shadow_color = Color(edge, 0.45);
    box.shadow_size = 26;
    box.set_border_width_all(4);
    box.set_corner_radius_all(24);
    this.draw_style_box(box, StarterBoardView.area().grow(12.0));
    const tile = new StyleBoxFlat();
    tile.set_corner_radius_all(14);
    for (const cell of range(StarterLayout.CELLS)) {
      const is_light = (StarterLayout.column_of(cell) + StarterLayout.row_of(cell)) % 2 === 0;
      tile.bg_color = ground.lerp(edge, is_light ? 0.15 : 0.07);
      this.draw_style_box(
        tile,
        Rect2(StarterBoardView.point_of(cell), Vector2.ZERO).grow(0.48 * StarterLayout.CELL_PX),
      );
    }
  }
}
