// Sun, clouds, hills and trees.
import { layers, random_at } from '../../../code_city/districts/scenery/brush.ts';
import { type Shape, blob, box, move, oval, star, times } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, fill, inked } from '../../../kit/svg.ts';
import { GREEN, ORANGE, WOOD, YELLOW, shaded, sunlit } from './colours.ts';
import { clump, dots, solid, stroke } from './pen.ts';

export const sun = (x: number, y: number, radius: number): Svg =>
  inked(star(x, y, radius * 1.45, radius * 1.08, 16), YELLOW, 1.4, ORANGE) +
  inked(oval(x, y, radius), '#fff3a6', 1.4, ORANGE);

/** Lobes in their shadow colour, each capped with its lit colour. */
export function billow(lobes: Shape[], lit: string, shadow: string, ink: string, depth: number): Svg {
  const caps = layers(lobes.map((lobe) => fill(move(lobe, depth * 0.5, -depth), lit)));
  return clump(lobes, shadow, caps, ink);
}

/** A heaped cloud, its underside centred on `x`, `y`. */
export function cloud(x: number, y: number, width: number, lit = '#ffffff', shadow = '#cfe6fb', ink = '#7fb4e8'): Svg {
  const random = random_at(x, y, width);
  const lobes = times(7, (_, share) => {
    const radius = width * (0.055 + Math.sin(share * Math.PI) ** 2 * between(random, 0.07, 0.14));
    return oval(x + (share - 0.5) * width * 0.86, y - radius * 0.85, radius * 1.15, radius);
  });
  return billow(lobes, lit, shadow, ink, width * 0.045);
}

/** The height of a rolling line that repeats every `width`. */
export const swell = (x: number, width: number, y: number, height: number, waves: number): number =>
  y -
  height *
    (Math.sin((x / width) * Math.PI * 2 * waves + y) * 0.65 +
      Math.sin((x / width) * Math.PI * 2 * (waves * 2 + 1)) * 0.35);

/** Land under that line. */
export const hills = (width: number, y: number, height: number, waves: number): Shape => [
  ...times(200, (_, share): [number, number] => {
    const x = share * (width + 80) - 40;
    return [x, swell(x, width, y, height, waves)];
  }),
  [width + 40, 520],
  [-40, 520],
];

/** 300 tall, rooted at the origin. */
export function tree(leaf = GREEN): Svg {
  const lobes = [
    [-84, -176, 44],
    [-52, -228, 50],
    [8, -250, 52],
    [66, -218, 50],
    [92, -172, 40],
    [34, -176, 50],
    [-30, -176, 48],
  ].map(([x, y, radius]) => oval(x, y, radius));
  const trunk = blob('-28,0! -13,-24 -12,-96 -44,-150! -26,-152! 0,-120! 24,-156! 42,-150! 13,-92 14,-24 28,0!');
  const tufts = lobes.map(([[x, y]]) => at(x - 46, y - 6, stroke('-14,0 -7,7 0,2 8,8 16,0', 1.5, shaded(leaf, 0.4))));
  return layers(
    solid(trunk, WOOD, 9, dots(box(-50, -160, 100, 66)) + stroke('2,-80 5,-50 1,-20', 1.2)),
    billow(lobes, leaf, shaded(leaf), shaded(leaf, 0.85), 22),
    fill(blob('0,-288 40,-282 50,-256 24,-268'), sunlit(leaf)) +
      fill(blob('70,-256 100,-242 106,-216 88,-236'), sunlit(leaf)),
    tufts,
  );
}
