import { StarterEnemies, type StarterEnemy } from '../content/enemies';
import { StarterPalette } from '../content/palette';
import { StarterIcons } from './icons';
import { StarterPaint } from './paint';

/**
 * An enemy, built from the look on its row. It faces left, and its origin is at its feet. Lengths here are in its
 * radii, from its middle, and a `side` of -1 mirrors them.
 */
export class StarterCreature extends Node2D {
  /** Corners as x and y in turn. */
  private static readonly HORN: float[] = [0.2, -0.8, 0.7, -1.05, 0.8, -1.55, 1.05, -0.95, 0.75, -0.4];
  private static readonly CAP: float[] = [
    -1.3, -0.5, -1.1, -1.05, -0.4, -1.5, 0.4, -1.5, 1.1, -1.05, 1.3, -0.5, 0.0, -0.62,
  ];

  private row: StarterEnemy = StarterEnemies.ALL[0];

  _draw(): void {
    const { radius_px: size, features } = this.row;
    const skin = Color(StarterPalette.HAZARD).lerp(Color(StarterPalette.HORIZON), this.row.tint);
    const spikes = StarterPaint.star(13, 1.3 * size, 0.9 * size);
    const horn = StarterCreature.HORN;
    this.draw_set_transform(Vector2(0.0, -size));
    StarterPaint.glow(this, Vector2.ZERO, 0.9 * size, skin);
    if (features.includes('spikes')) StarterPaint.inked(this, spikes, skin.darkened(0.45));
    for (const side of [-1.0, 1.0]) {
      if (features.includes('wings')) this.draw_wing(side, skin);
      if (features.includes('horns')) StarterPaint.inked(this, this.corners(horn, side), StarterIcons.PAPER);
      this.blob(side * 0.45, 0.88, 0.3, 0.16, skin.darkened(0.35));
    }
    this.blob(0.0, 0.0, 1.0, 0.92, skin);
    this.draw_colored_polygon(StarterPaint.oval(this.at(-0.1, 0.4), 0.62 * size, 0.42 * size), skin.lightened(0.3));
    this.draw_face();
    if (features.includes('cap')) this.draw_cap();
    if (features.includes('crown')) StarterIcons.draw(this, 'crown', this.at(0.0, -1.1), 0.38 * size);
  }

  show_row(row: StarterEnemy): void {
    this.row = row;
    this.queue_redraw();
  }

  private draw_wing(side: float, skin: Color): void {
    this.blob(side * 1.1, 0.25, 0.5, 0.34, skin.darkened(0.3), side * 0.5);
    this.blob(side * 1.15, -0.5, 0.72, 0.46, skin.lightened(0.45), side * -0.65);
    this.blob(side * 1.32, -0.64, 0.2, 0.2, Color(StarterPalette.PRIZE));
  }

  private draw_face(): void {
    const { radius_px: size, eyes } = this.row;
    const ink = StarterPaint.INK;
    const eye = 1.0 / (eyes + 1.6);
    const brow_y = -0.15 - 0.9 * eye;
    for (const index of range(eyes)) {
      const from_middle = 2.0 * index + 1.0 - eyes;
      const x = 1.15 * eye * from_middle - 0.12;
      const frown = 0.35 * eye * signf(from_middle);
      this.blob(x, -0.15, eye, eye, Color.WHITE);
      this.draw_circle(this.at(x - 0.3 * eye, -0.12), 0.45 * eye * size, ink, true, -1.0, true);
      this.draw_line(this.at(x - eye, brow_y + frown), this.at(x + eye, brow_y - frown), ink, 0.12 * size, true);
    }
    this.blob(-0.12, 0.46, 0.34, 0.12, ink);
    for (const x of [-0.28, 0.04]) {
      this.draw_colored_polygon(this.corners([x - 0.09, 0.36, x + 0.09, 0.36, x, 0.56]), Color.WHITE);
    }
  }

  private draw_cap(): void {
    StarterPaint.inked(this, this.corners(StarterCreature.CAP), Color(StarterPalette.HAZARD));
    for (const x of [-0.7, 0.0, 0.7]) this.blob(x, 0.3 * Math.abs(x) - 1.15, 0.2, 0.16, StarterIcons.PAPER);
  }

  private blob(x: float, y: float, half_width: float, half_height: float, colour: Color, tilt: float = 0.0): void {
    const size = this.row.radius_px;
    StarterPaint.inked(this, StarterPaint.oval(this.at(x, y), half_width * size, half_height * size, tilt), colour);
  }

  private corners(numbers: float[], side: float = 1.0): PackedVector2Array {
    const corners = PackedVector2Array();
    for (const index of range(0, numbers.length, 2)) corners.append(this.at(side * numbers[index], numbers[index + 1]));
    return corners;
  }

  private at(x: float, y: float): Vector2 {
    return Vector2(x * this.row.radius_px, y * this.row.radius_px);
  }
}
