// Comic-book marks round a villain: clouds, coins and signs of motion.
import { dizzy_stars, ground_burst, streaks } from '../../code_city/bosses/flourishes.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Point, type Shape, add, blob, move, oval, poly, star, stretch } from '../../kit/geometry.ts';
import { GOLD, HIT_YELLOW, INK, type Material } from '../../kit/palette.ts';
import { type Svg, clip, fill, inked } from '../../kit/svg.ts';
import type { Stance } from './rig.ts';

export const STEAM: Material = ['#ffffff', '#c9cdf5'];
export const SOOT: Material = ['#77709f', '#4a4178'];

const CLOUD = blob('-8,5! -12,1 -8,-4! -6,-9 1,-8! 7,-9 9,-3! 13,1 9,5! 5,9 0,7! -4,9');

/** A cloud about `radius` from its middle to its edge. */
export function puff([x, y]: Point, radius: number, [base, shade]: Material = STEAM): Svg {
  const shape = move(stretch(CLOUD, radius / 11), x, y);
  return inked(shape, shade, 1.4) + clip([shape], fill(move(shape, radius * 0.14, -radius * 0.24), base));
}

/** A coin that is spinning: `turn` 1 shows its face, and 0 its edge. */
export function coin([x, y]: Point, radius: number, turn = 1): Svg {
  const squeezed = (shape: Shape): Shape => move(stretch(shape, 0.3 + 0.7 * turn, 1), x, y);
  return (
    inked(squeezed(oval(0, 0, radius)), GOLD[1], 1.3, INK) +
    fill(squeezed(oval(0.6, -0.8, radius * 0.84)), GOLD[0]) +
    fill(squeezed(star(0.4, -0.4, radius * 0.58, radius * 0.26, 5)), GOLD[1])
  );
}

/** Adds a stance's `marks`. A blow lands at `impact_x`. */
export function add_marks(
  figure: Figure,
  { marks, hip, beat, near_foot }: Stance,
  head: Point,
  impact_x: number,
): void {
  const about_hip = (points: string): Shape => move(poly(points), ...hip);
  if (marks === 'impact') figure.behind += ground_burst(impact_x, 88, HIT_YELLOW);
  if (marks === 'rise') figure.behind += streaks(about_hip('-72,-20 -56,4 56,-2 72,-26'), 92, 44, HIT_YELLOW);
  if (marks === 'speed')
    figure.behind += streaks(
      about_hip(`-14,-112 -44,${-86 + beat * 8} -62,-46 -56,${-16 - beat * 8}`),
      180,
      66,
      HIT_YELLOW,
    );
  if (marks === 'stars') figure.front += dizzy_stars(add(head, [0, -42]), 48, beat);
  if (marks === 'dust')
    figure.behind +=
      puff([near_foot[0] - 24 - beat * 8, -13 - beat * 4], 13 + beat * 4) + puff([near_foot[0] - 48 - beat * 9, -8], 7);
}
