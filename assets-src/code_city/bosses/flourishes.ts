// Fire, lightning and motion marks that the bosses share.
import type { Figure, PartOptions } from '../../kit/figure.ts';
import {
  type Point,
  type Shape,
  add,
  angle,
  blob,
  box,
  curve,
  lerp,
  move,
  polar,
  poly,
  star,
  stretch,
  times,
  tube,
} from '../../kit/geometry.ts';
import { HIT_YELLOW, unshaded } from '../../kit/palette.ts';
import { between, pick, seeded_random } from '../../kit/random.ts';
import { type Svg, fill, inked } from '../../kit/svg.ts';

/** A part that lies level with the one below it. */
export const FLUSH: PartOptions = { shade: 0, cast: 0 };

const FLAMES = [
  '-26,4! -33,-10 -32,-27! -24,-17! -24,-30 -13,-48! -10,-31! 0,-38 10,-54! 18,-36 19,-21! 26,-25 30,-35! 33,-13 26,4!',
  '-26,4! -33,-12 -27,-36! -21,-22! -14,-36 -4,-58! 2,-42 3,-28! 13,-34 20,-46! 24,-30 23,-17! 34,-25! 32,-8 26,4!',
];

/** A fire about 60 wide and 55 tall, rooted at the origin. Odd and even `beat`s flicker. */
export function flame(figure: Figure, beat: number, outer: string, inner: string): void {
  const shape = blob(FLAMES[beat % FLAMES.length]);
  figure.part(shape, unshaded(outer), {
    ...FLUSH,
    inside: () => figure.at([0, 2], 0, [0.62, 0.66], () => figure.flat(shape, inner)),
  });
}

/** A jagged arc with a white heart. */
export function lightning(from: Point, to: Point, width: number, colour: string, seed: number): Svg {
  const random = seeded_random(seed);
  const across = angle(from, to) + 90;
  const spine = times(9, (index, share) => {
    const kink = index % 8 ? (index % 2 ? 1 : -1) * between(random, 0.6, 2.6) * width : 0;
    return add(lerp(from, to, share + (index % 8 ? between(random, -0.04, 0.04) : 0)), polar(across, kink));
  });
  const bolt = (girth: number): Shape => tube(spine, [0.3 * girth, girth, girth, 0.7 * girth, 0], false);
  return fill(bolt(width), colour) + fill(bolt(width * 0.42), '#ffffff');
}

/** Streaks that trail from each of `heads` toward `heading`. */
export const streaks = (heads: Shape, heading: number, length: number, colour: string): Svg =>
  heads
    .map((head, index) => {
      const tail = add(head, polar(heading, length * (index % 2 ? 0.7 : 1)));
      return fill(tube(curve([head, tail]), [0.4, 2.2, 1.2, 0]), index % 2 ? '#ffffff' : colour);
    })
    .join('');

/** A crown of shards thrown up by a blow on the ground at `x`. */
export function ground_burst(x: number, reach: number, colour: string): Svg {
  const crown = poly(
    '-10,0.3 -5.4,-1.2 -9,-4.6 -3.8,-3 -5.6,-9 -1.6,-4 0.4,-8 1.8,-4 6.2,-9.6 4,-3 9.4,-4.2 5.6,-1.2 10,0.3',
  );
  const sized = (share: number): Shape => move(stretch(crown, (reach * share) / 10), x, 0);
  return inked(sized(1), colour, 1.4) + fill(sized(0.72), '#ffffff');
}

export const dizzy_stars = ([x, y]: Point, radius: number, beat = 0): Svg =>
  times(3, (index) => {
    const [across, down] = polar(index * 120 + beat * 60 + 20, radius);
    return inked(star(x + across, y + down * 0.3, 7.5, 3.6, 5, index * 25), HIT_YELLOW, 1.3);
  }).join('');

/** Bars of torn picture scattered round `centre`. */
export function glitches(centre: Point, reach: Point, count: number, colours: string[], seed: number): Svg {
  const random = seeded_random(seed);
  return times(count, () => {
    const [across, down] = polar(between(random, 0, 360), between(random, 0.65, 1));
    const width = between(random, 5, 17);
    const bar = box(
      centre[0] + across * reach[0] - width / 2,
      centre[1] + down * reach[1],
      width,
      between(random, 2, 4.4),
    );
    return fill(bar, pick(random, colours));
  }).join('');
}
