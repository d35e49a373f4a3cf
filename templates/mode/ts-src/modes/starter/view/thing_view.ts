import { StarterPalette } from '../content/palette';
import { StarterTuning } from '../content/tuning';
import { StarterThing } from '../rules/thing';
import { StarterPaint } from './paint';

/** A bright star or a dark, spiked ball, so that shape tells them apart as well as colour. */
export class StarterThingView extends Node2D {
  private is_hazard: boolean = false;

  _draw(): void {
    const radius = StarterTuning.THING_RADIUS;
    const colour = Color(this.is_hazard ? StarterPalette.HAZARD : StarterPalette.PRIZE);
    StarterPaint.glow(this, Vector2.ZERO, 1.1 * radius, colour);
    if (this.is_hazard) {
      StarterPaint.inked(this, StarterPaint.star(9, 1.3 * radius, 0.85 * radius), colour);
      this.draw_circle(Vector2.ZERO, 0.68 * radius, StarterPaint.INK, true, -1.0, true);
      this.draw_circle(Vector2.ZERO, 0.25 * radius, colour, true, -1.0, true);
    } else {
      StarterPaint.inked(this, StarterPaint.star(5, 1.3 * radius, 0.72 * radius), colour);
      this.draw_colored_polygon(StarterPaint.star(5, 0.65 * radius, 0.36 * radius), colour.lightened(0.7));
    }
  }

  show_state(thing: StarterThing): void {
    const is_new = thing.y < this.position.y || !this.visible;
    this.visible = thing.is_falling;
    this.position = Vector2(thing.x, thing.y);
    this.rotation = thing.is_hazard ? thing.y / 70.0 : 0.3 * Math.sin(thing.y / 45.0);
    if (!is_new || !this.visible) return;
    this.is_hazard = thing.is_hazard;
    this.queue_redraw();
    this.reset_physics_interpolation();
  }
}
