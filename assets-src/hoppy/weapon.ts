// What a drawing in assets-src/code_city/weapons/ must say about itself.
import { Figure } from '../kit/figure.ts';
import { type Point, type Shape, curve, mul } from '../kit/geometry.ts';
import type { Material } from '../kit/palette.ts';

export const SWING_STYLES = ['sweep', 'pole', 'lash', 'smash', 'guard'] as const;
export type SwingStyle = (typeof SWING_STYLES)[number];

/** A weapon is drawn lying level with its tip to the right, in rules pixels. */
export interface Weapon {
  /** Which set of poses Hoppy swings it with. */
  style: SwingStyle;
  /** The middle of his fist. */
  grip: Point;
  /** The end that hits or, for a lash, where the cord leaves the handle. */
  tip: Point;
  draw(figure: Figure): void;
  /** A lash's cord, which every pose bends anew. `at_rest` is its path from the tip when nobody swings it. */
  cord?: { at_rest: string; draw(figure: Figure, spine: Shape): void };
}

/** Draws a whole weapon, at rest, with its grip at the origin. */
export function draw_weapon(figure: Figure, weapon: Weapon): void {
  figure.at(mul(weapon.grip, -1), 0, 1, () => {
    weapon.cord?.draw(figure, curve(weapon.cord.at_rest));
    weapon.draw(figure);
  });
}

/** Every point on the edge of a weapon's solid parts, cord aside. */
export function outline_of(weapon: Weapon): Shape {
  const outline: Shape = [];
  class Tracing extends Figure {
    override part(shape: Shape, _material: Material): void {
      outline.push(...this.place(shape));
    }
  }
  weapon.draw(new Tracing());
  return outline;
}
