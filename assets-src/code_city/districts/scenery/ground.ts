// The pavement, and what light does to the road. Nothing here may look like an obstacle, a pickup or a warning.
import { type Point, type Shape, box, curve, oval, times, tube } from '../../../kit/geometry.ts';
import { type Random, between } from '../../../kit/random.ts';
import { type Svg, at, blend, clip, fill, filter, glow, line, rect, squash } from '../../../kit/svg.ts';
import { LINE, SHADOW, darker, layers, lighter, random_at, veil, wash, words } from './brush.ts';
import { slab } from './masonry.ts';
import { BASE_Y, BLEED, KERB_Y, SCREEN_HEIGHT, STREET_WIDTH, type Spill } from './stage.ts';

const ROAD_Y = KERB_Y + 12;

/** A strip the whole length of the street. */
export const strip = (top: number, height: number): Shape => box(-BLEED, top, STREET_WIDTH + BLEED * 2, height);

const ROAD = strip(ROAD_Y - 4, SCREEN_HEIGHT + BLEED - ROAD_Y + 4);

/** Scatters `count` things over the road. */
export function scatter(count: number, draw: (x: number, y: number, random: Random) => Svg): Svg {
  const random = random_at(count);
  return layers(
    times(count, (index) => draw(((index + random()) / count) * STREET_WIDTH, between(random, 490, 725), random)),
  );
}

export const road = (back: string, front: string): Svg =>
  wash(ROAD, back, front) +
  scatter(210, (x, y, random) => {
    const stain = oval(x, y, between(random, 20, 90), between(random, 2, 6));
    return fill(stain, random() < 0.5 ? darker(front, 0.6) : lighter(back, 0.13), 0.25);
  });

export function crack(x: number, y: number, random: Random): Svg {
  const jags = times(5, () => `l${between(random, 8, 24)} ${between(random, -6, 6)}`).join('');
  return line(`M${x} ${y}${jags}m-30 0l-12 9l-16 2`, SHADOW, 1.5, 0.7);
}

/** Lays a drawing flat on the road, centred on `x`, `y`. */
export const laid_flat = (x: number, y: number, body: Svg): Svg =>
  at(x, y, squash(1, 0.36, `<g transform="skewX(-16)">${body}</g>`));

export const road_lettering = (lines: string, x: number, y: number, colour: string, size = 92): Svg =>
  `<g fill-opacity=".13">${laid_flat(x, y, words(lines, 0, 0, size, colour))}</g>`;

export const pavement = (colour: string, flag_width = 64): Svg =>
  layers(
    wash(strip(BASE_Y - 2, ROAD_Y - BASE_Y), darker(colour, 0.5), colour),
    times(STREET_WIDTH / flag_width + 2, (index) =>
      line(`M${index * flag_width + 20} ${BASE_Y + 1}l-32 36`, LINE, 1.3, 0.7),
    ),
    rect(-BLEED, 441, STREET_WIDTH + BLEED * 2, 1, LINE, 0.5),
    fill(strip(KERB_Y + 10, 9), SHADOW, 0.55),
    times(STREET_WIDTH / 128 + 2, (index) => slab(index * 128 - 140, KERB_Y - 2, 127, 14, darker(colour, 0.08), 0, 3)),
    veil(strip(640, SCREEN_HEIGHT + BLEED - 640), SHADOW, [0, 0.4]),
  );

/** A drawn reflection: a column of lens-shaped dashes that spread and fade toward the viewer. */
function streak([x, width, colour, strength = 1]: Spill, shine: number): Svg {
  const random = random_at(x, width);
  const opacity = 0.62 * strength * shine;
  const reach = between(random, 150, 236);
  const dashes = times(30, (_, share) => {
    const y = ROAD_Y + 10 + reach * share ** 1.25 + between(random, -2, 2);
    const half = width * between(random, 0.2, 0.6);
    const centre = x + between(random, -0.3, 0.3) * width;
    const dash = tube(curve(`${centre - half},${y} ${centre + half},${y}`), [
      0,
      between(random, 0.8, 1.6) + share * 2,
      0,
    ]);
    return fill(dash, colour, opacity * (1 - share * 0.8) * between(random, 0.4, 1));
  });
  return layers(glow(x, ROAD_Y + 56, width * 0.95, reach * 0.7, colour, 0.24 * strength), dashes);
}

/** The road's blurred mirror of the lights in `fronts`, and a streak under each spill. */
export function reflections(fronts: Svg, spills: Spill[], shine: number): Svg {
  const crush_darks = [...'RGB'].map((channel) => `<feFunc${channel} type="gamma" exponent="2.6" amplitude="1.5"/>`);
  const upside_down = at(0, KERB_Y + 8 + BASE_Y * 0.8, squash(1, -0.8, fronts));
  const mirror = filter(
    `<feComponentTransfer>${layers(crush_darks)}</feComponentTransfer><feGaussianBlur stdDeviation="5 20"/>`,
    upside_down,
  );
  const streaks = layers(spills.map((spill) => streak(spill, shine)));
  return blend('screen', clip([ROAD], mirror), 0.24 * shine) + blend('screen', clip([ROAD], streaks));
}

/** The lamp that a spill shines on the pavement. */
export const pool = ([x, width, colour, strength = 1]: Spill): Svg =>
  glow(x, 458, 90 + width * 1.5, 42, colour, strength * 0.9);

const COURSES = [474, 516, 568, 630, 702, 786];

/** Plates or flagstones over the whole road. Every other one is tinted with `colour`. */
export function paving(width: number, colour: string, opacity: number): Svg {
  const random = random_at(width);
  const courses = COURSES.slice(1).map((bottom, row) =>
    times(Math.ceil(STREET_WIDTH / width) + 3, (column) => {
      const top = COURSES[row];
      const corner = (across: number, y: number): Point => [(column + across) * width - (y - ROAD_Y) * 0.8 - 60, y];
      const flag = [corner(0, top), corner(1, top), corner(1, bottom), corner(0, bottom)];
      const joint = `M${flag[3]}L${flag[0]}L${flag[1]}`;
      const tint = fill(flag, colour, opacity * ((row + column) % 2) + random() * 0.025);
      return layers(tint, at(1.5, 1.5, line(joint, colour, 1, 0.1)), line(joint, SHADOW, 1.6, 0.55));
    }),
  );
  return layers(courses.flat());
}
