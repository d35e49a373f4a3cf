import { StarterPalette } from '../content/palette';
import { StarterPaint } from './paint';

/** The game's signs. Each has one shape and one colour wherever it appears: on a card, an intent or the map. */
export class StarterIcons {
  static readonly PAPER: Color = Color(1.0, 0.97, 0.92);
  /** Corners as x and y in turn, for a radius of 10. */
  private static readonly OUTLINES: Record<string, int[]> = {
    sword: [10, -10, 9, -4, 0, 4, 3, 7, 1, 9, -3, 5, -7, 10, -10, 7, -5, 3, -9, -1, -7, -3, -4, 0, 4, -9],
    shield: [0, -10, 4, -8, 9, -7, 9, 1, 6, 7, 0, 11, -6, 7, -9, 1, -9, -7, -4, -8],
    flame: [2, -12, 4, -6, 8, -1, 9, 3, 7, 8, 3, 10, -3, 10, -7, 8, -9, 3, -7, -5, -4, -2, -3, -8],
    bolt: [5, -11, 3, -2, 8, -2, -4, 11, -2, 2, -8, 2],
    cards: [-6, -10, 6, -10, 8, -8, 8, 8, 6, 10, -6, 10, -8, 8, -8, -8],
    carrot: [-10, 10, -3, -3, 1, -5, 1, -11, 5, -7, 10, -10, 7, -5, 11, -1, 5, -1, 3, 3],
    tent: [0, -10, 11, 8, 4, 8, 0, 0, -4, 8, -11, 8],
    horns: [-8, -11, -4, -4, 4, -4, 8, -11, 11, -3, 7, 2, 4, 10, -4, 10, -7, 2, -11, -3],
    crown: [-11, -7, -5, -1, 0, -10, 5, -1, 11, -7, 8, 8, -8, 8],
  };

  static colour_of(icon: string): Color {
    if (['sword', 'heart', 'horns'].includes(icon)) return Color(StarterPalette.HAZARD);
    if (['shield', 'tent'].includes(icon)) return Color(StarterPalette.HORIZON).lightened(0.35);
    return icon === 'cards' ? Color(StarterPalette.SKY).lightened(0.35) : Color(StarterPalette.PRIZE);
  }

  static draw(canvas: CanvasItem, icon: string, centre: Vector2, radius: float): void {
    const colour = StarterIcons.colour_of(icon);
    StarterPaint.inked(canvas, StarterIcons.outline(icon, centre, radius), colour);
    canvas.draw_colored_polygon(StarterIcons.outline(icon, centre, 0.5 * radius), colour.lightened(0.45));
  }

  /** A rounded rectangle with an ink line. */
  static panel(canvas: CanvasItem, area: Rect2, colour: Color, corner_px: int, line_px: int = 4): void {
    const box = new StyleBoxFlat();
    box.bg_color = colour;
    box.border_color = StarterPaint.INK;
    box.set_corner_radius_all(corner_px);
    box.set_border_width_all(line_px);
    canvas.draw_style_box(box, area);
  }

  private static outline(icon: string, centre: Vector2, radius: float): PackedVector2Array {
    if (icon === 'heart') return StarterPaint.heart(centre, radius);
    if (icon === 'orb') return StarterPaint.oval(centre, radius, radius);
    const numbers = StarterIcons.OUTLINES[icon];
    const corners = PackedVector2Array();
    for (const index of range(0, numbers.length, 2)) {
      corners.append(Vector2(centre.x + 0.1 * radius * numbers[index], centre.y + 0.1 * radius * numbers[index + 1]));
    }
    return corners;
  }
}
