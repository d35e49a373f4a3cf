import { StarterPalette } from '../content/palette';
import { StarterIcons } from './icons';
import { StarterPaint } from './paint';

/** The hero: a rabbit with a cape and a torch, facing right. Its origin is at its feet. */
export class StarterRabbit extends Node2D {
  private static readonly BLUSH: Color = Color(1.0, 0.62, 0.7);

  _draw(): void {
    const fur = StarterIcons.PAPER;
    const cloth = Color(StarterPalette.HAZARD);
    const cape: Vector2[] = [Vector2(-8.0, -72.0), Vector2(0.0, -14.0), Vector2(-44.0, -8.0), Vector2(-68.0, -26.0)];
    const torch = Vector2(60.0, -112.0);
    StarterPaint.glow(this, torch, 36.0, Color(StarterPalette.PRIZE));
    StarterPaint.inked(this, PackedVector2Array(cape), cloth.darkened(0.2));
    this.draw_line(Vector2(44.0, -22.0), torch, StarterPaint.INK, 8.0, true);
    StarterIcons.draw(this, 'flame', torch, 19.0);
    StarterPaint.inked(this, StarterPaint.oval(Vector2(0.0, -36.0), 30.0, 33.0), fur);
    StarterPaint.inked(this, StarterPaint.oval(Vector2(42.0, -48.0), 14.0, 10.0), fur);
    for (const side of [-1.0, 1.0]) {
      const ear = Vector2(side * 16.0 - 6.0, -142.0);
      StarterPaint.inked(this, StarterPaint.oval(ear, 12.0, 34.0, side * 0.2 - 0.12), fur);
      this.draw_colored_polygon(StarterPaint.oval(ear, 5.0, 22.0, side * 0.2 - 0.12), StarterRabbit.BLUSH);
      StarterPaint.inked(this, StarterPaint.oval(Vector2(side * 18.0 + 4.0, -6.0), 17.0, 8.0), fur);
    }
    StarterPaint.inked(this, StarterPaint.oval(Vector2(0.0, -62.0), 31.0, 11.0), cloth);
    StarterPaint.inked(this, StarterPaint.oval(Vector2(0.0, -92.0), 38.0, 31.0), fur);
    for (const side of [-1.0, 1.0]) {
      this.dot(side * 13.0 + 8.0, -97.0, 5.5, StarterPaint.INK);
      this.dot(side * 13.0 + 10.0, -99.0, 1.8, Color.WHITE);
      this.dot(side * 22.0 + 5.0, -85.0, 5.0, StarterRabbit.BLUSH);
      this.draw_arc(Vector2(side * 4.5 + 9.0, -85.0), 4.5, 0.0, Math.PI, 8, StarterPaint.INK, 2.0, true);
    }
  }

  private dot(x: float, y: float, radius: float, colour: Color): void {
    this.draw_circle(Vector2(x, y), radius, colour, true, -1.0, true);
  }
}
