// Marks of motion drawn round an enemy. They are in the enemy's own hue, so that none is mistaken for Hoppy's.
import type { Figure } from '../../kit/figure.ts';
import { type Point, blob, crescent, curve, oval, poly, star, tube } from '../../kit/geometry.ts';
import { at, fill, glow, inked } from '../../kit/svg.ts';

/** The arc that a swing has just swept, from one angle to another round `centre`. */
export function draw_smear(figure: Figure, centre: Point, radii: Point, arc: Point, colour: string): void {
  const [from, to] = arc;
  figure.behind += figure.local(
    fill(crescent(centre, ...radii, from, to, 0.56), colour, 0.9) +
      fill(crescent(centre, ...radii, from + (to - from) * 0.15, to, 0.26), '#ffffff'),
  );
}

/** Level streaks that trail to the left from each of the "x,y" points. */
export function draw_streaks(figure: Figure, heads: string, length: number, colour: string): void {
  poly(heads).forEach(([x, y], index) => {
    const spine = curve(`${x - length * (index % 2 ? 0.65 : 1)},${y} ${x},${y}`);
    figure.behind += figure.local(fill(tube(spine, [0, 0.9, 1.8, 1]), index % 2 ? '#ffffff' : colour));
  });
}

/** The flash that says an attack is ready. */
export function draw_glint(figure: Figure, [x, y]: Point, size: number, colour = '#ffd93b'): void {
  figure.front += figure.local(
    glow(x, y, size * 1.3, size * 1.3, colour, 0.7) +
      fill(star(x, y, size, size * 0.28, 4, -80), colour) +
      fill(star(x, y, size * 0.65, size * 0.22, 4, -80), '#ffffff'),
  );
}

const PUFF = blob('-9,3 -8,-2 -4,-3! -2,-7 3,-7 5,-3! 9,-1 8,4 0,5');

/** Steam, smoke or dust at each of the "x,y" points, dwindling from first to last. */
export function draw_puffs(figure: Figure, places: string, size: number, colour = '#e6dcff'): void {
  poly(places).forEach(([x, y], index) => {
    const puff = inked(PUFF, colour, 0.8, '#6f5aa8') + fill(oval(1, -3.6, 2.6, 1.6), '#ffffff', 0.7);
    figure.behind += figure.local(at(x, y, puff, size * 0.7 ** index, index * 25));
  });
}

/** Drops that fly off the back of a frightened head. */
export function draw_sweat(figure: Figure, [x, y]: Point): void {
  const drop = inked(blob('0,-11! 2.4,-16 0,-19 -2.4,-16'), '#bff6ff', 0.8);
  figure.front += figure.local([-75, -35, 5].map((turn) => at(x, y, drop, 1, turn)).join(''));
}
