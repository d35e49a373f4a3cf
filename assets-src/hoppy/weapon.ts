// What a drawing in assets-src/weapons/ must say about itself.
import { readdirSync } from 'node:fs';
import { Figure } from '../kit/figure.ts';
import { type Point, type Shape, curve, mul } from '../kit/geometry.ts';
import type { Material } from '../kit/palette.ts';

const SWING_STYLES = ['sweep', 'pole', 'lash', 'smash', 'guard'] as const;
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

const WEAPONS_FOLDER = new URL('../weapons/', import.meta.url);

/** Every drawing in the weapons folder, by its file's name. */
export async function load_weapons(folder: URL = WEAPONS_FOLDER): Promise<Record<string, Weapon>> {
  const files = readdirSync(folder).filter((file) => /^[^.].*\.ts$/i.test(file));
  const weapons: Record<string, Weapon> = {};
  for (const file of files.toSorted()) {
    try {
      if (!/^[a-z][a-z0-9_]*\.ts$/.test(file)) throw new Error('its name must be in snake_case, like debug_stick.ts');
      const drawing = await import(new URL(encodeURIComponent(file), folder).href);
      weapons[file.replace(/\.ts$/, '')] = checked(drawing.default);
    } catch (cause) {
      throw new Error(`weapons/${file}: ${(cause as Error).message}`, { cause });
    }
  }
  return weapons;
}

function checked(weapon: Weapon | undefined): Weapon {
  if (typeof weapon?.draw !== 'function') throw new Error('its default export must be a weapon with a draw function');
  if (!SWING_STYLES.includes(weapon.style)) {
    throw new Error(`the style "${weapon.style}" is not one of ${SWING_STYLES.join(', ')}`);
  }
  for (const name of ['grip', 'tip'] as const) {
    const is_point = Array.isArray(weapon[name]) && weapon[name].length === 2 && weapon[name].every(Number.isFinite);
    if (!is_point) throw new Error(`its ${name} must be a point, [x, y]`);
  }
  if ((weapon.style === 'lash') !== Boolean(weapon.cord)) throw new Error('a lash, and only a lash, needs a cord');
  return weapon;
}
