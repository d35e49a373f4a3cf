import { Easing } from '../../../stagecraft/easing';
import { StarterPalette } from '../content/palette';
import { StarterTuning } from '../content/tuning';
import { StarterHero } from '../rules/hero';
import { StarterPaint } from './paint';

/** A round rabbit. Its origin is at its feet, so that a squash keeps them on the ground. */
export class StarterHeroView extends Node2D {
  private static readonly FUR: Color = Color(1.0, 0.97, 0.93);
  private static readonly BLUSH: Color = Color(1.0, 0.62, 0.7);
  private static readonly LEAN: float = 0.16;
  private static readonly BLINK_TICKS: int = 12;

  /** Above 0 it is wide and flat, and below 0 tall and thin. It springs back by itself. */
  squash: float = 0.0;

  _draw(): void {
    const radius = StarterTuning.HERO_RADIUS;
    const fur = StarterHeroView.FUR;
    StarterPaint.glow(this, Vector2(0.0, -radius), radius, Color(StarterPalette.PRIZE).lightened(0.6));
    for (const side of [-1.0, 1.0]) {
      const ear = Vector2(side * 18.0, -2.0 * radius - 14.0);
      StarterPaint.inked(this, StarterPaint.oval(ear, 12.0, 30.0, side * 0.2), fur);
      this.draw_colored_polygon(StarterPaint.oval(ear, 5.0, 19.0, side * 0.2), StarterHeroView.BLUSH);
    }
    StarterPaint.inked(this, StarterPaint.oval(Vector2(0.0, -radius), radius + 3.0, radius - 2.0), fur);
    for (const side of [-1.0, 1.0]) {
      StarterPaint.inked(this, StarterPaint.oval(Vector2(side * 20.0, -6.0), 14.0, 7.0), fur);
      this.dot(side * 14.0, -radius - 8.0, 6.0, StarterPaint.INK);
      this.dot(side * 14.0 + 1.5, -radius - 10.5, 2.0, Color.WHITE);
      this.dot(side * 26.0, -radius + 4.0, 6.0, StarterHeroView.BLUSH);
      this.draw_arc(Vector2(side * 5.0, -radius + 4.0), 5.0, 0.0, Math.PI, 8, StarterPaint.INK, 2.0, true);
    }
    this.dot(0.0, -radius + 1.0, 3.0, StarterHeroView.BLUSH.darkened(0.2));
  }

  show_state(hero: StarterHero): void {
    this.position = Vector2(hero.x, hero.y + StarterTuning.HERO_RADIUS);
    this.rotation = lerpf(this.rotation, hero.heading * StarterHeroView.LEAN, 0.3);
    this.scale = Vector2(1.0 + this.squash, 1.0 - this.squash);
    this.squash *= 0.82;
    const is_dim = !Easing.blink(hero.safe_ticks, StarterHeroView.BLINK_TICKS);
    this.modulate = is_dim ? Color(StarterPalette.HAZARD).lightened(0.4) : Color.WHITE;
  }

  private dot(x: float, y: float, radius: float, colour: Color): void {
    this.draw_circle(Vector2(x, y), radius, colour, true, -1.0, true);
  }
}
