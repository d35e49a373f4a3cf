// The marble of headquarters, and the scaffolding that holds it up.
import { type Point, blob, box, curve, oval, polar, poly, times, tube } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, clip, fill, glow, line, rect } from '../../../kit/svg.ts';
import { LINE, SHADOW, darker, footing, form, layers, lighter, outlined, random_at, words } from '../scenery/brush.ts';
import { pipe } from '../scenery/fittings.ts';
import { neon_line } from '../scenery/lighting.ts';
import { slab } from '../scenery/masonry.ts';
import { BASE_Y } from '../scenery/stage.ts';
import { BOARD, BRASS, EMBER, MARBLE, RIM, TIMBER, WALL } from './colours.ts';

export function veins(x: number, y: number, width: number, height: number): Svg {
  const random = random_at(x, y);
  const streaks = times(Math.ceil((width * height) / 4200), () => {
    const [from_x, from_y] = [x + random() * width, y + random() * height];
    const spine = times(4, (step): Point => [from_x + step * 12 + between(random, -8, 8), from_y + step * 15]);
    return fill(tube(curve(spine), [0, 1.2, 0.5, 0]), '#ffd8e0', 0.14);
  });
  return layers(streaks);
}

/** A fluted column with scrolls, centred on `x`. */
export function column(x: number, top: number, bottom = BASE_Y, radius = 17, colour = MARBLE): Svg {
  const height = bottom - top;
  const shaft = poly(
    `${x - radius * 0.84},${top} ${x + radius * 0.84},${top} ${x + radius},${bottom} ${x - radius},${bottom}`,
  );
  const flutes = [-0.6, -0.2, 0.2, 0.6].map((across) =>
    line(`M${x + across * radius * 0.84} ${top + 22}L${x + across * radius} ${bottom - 22}`, LINE, radius / 9, 0.3),
  );
  const scroll = (side: number): Svg =>
    outlined(oval(x + side * radius, top + 13, radius * 0.42), lighter(colour, 0.1)) +
    fill(oval(x + side * radius, top + 13, radius * 0.17), darker(colour));
  return layers(
    form(shaft, colour, radius * 0.9, layers(flutes, veins(x - radius, top, radius * 2, height))),
    slab(x - radius, top + 5, radius * 2, 10, colour, 4),
    [-1, 1].map(scroll),
    slab(x - radius - 8, top, radius * 2 + 16, 7, colour, 0),
    slab(x - radius - 3, bottom - 17, radius * 2 + 6, 8, colour, 0, 4),
    slab(x - radius - 8, bottom - 9, radius * 2 + 16, 9, colour, 0),
  );
}

/** The wedge-shaped stones of a round arch, from the angle `from` to `to`. */
export function voussoirs(
  x: number,
  y: number,
  radius: number,
  depth: number,
  colour: string,
  from = 180,
  to = 360,
): Svg {
  const count = Math.round(((to - from) * radius) / 1500) | 1;
  const step = (to - from) / count;
  const stones = times(count, (index) => {
    const [start, end, outer] = [from + index * step, from + (index + 1) * step, radius + depth + (index % 2) * 5];
    return form(
      [polar(start, radius), polar(end, radius), polar(end, outer), polar(start, outer)],
      index % 2 ? colour : darker(colour, 0.14),
      4,
    );
  });
  return at(x, y, layers(stones));
}

/** Closes a gap between buildings. */
export function balustrade(x: number, width: number): Svg {
  const baluster = blob('-4,0! 4,0! 3,10 7,24 3,33 5,38! -5,38! -3,33 -7,24 -3,10');
  return layers(
    times(Math.floor(width / 21), (index) => at(x + 10 + index * 21, 372, form(baluster, WALL, 4))),
    slab(x, 408, width, 17, WALL, 0),
    slab(x, 364, width, 10, lighter(WALL, 0.08), 0),
    line(`M${x} 363h${width}`, RIM, 1.4),
  );
}

/** Poles and planks, `bays` wide and `lifts` high, standing on the pavement. */
export function scaffold(x: number, bays: number, lifts: number): Svg {
  const [bottom, width] = [BASE_Y + 10, bays * 64];
  const top = bottom - lifts * 84 - 30;
  const braces = times(lifts, (lift) => `M${x + (lift % bays) * 64} ${bottom - lift * 84}l64 -84`).join('');
  const poles = times(
    bays + 1,
    (index) => `M${x + index * 64} ${bottom}L${x + index * 64 + (index % 2) * 5 - 2} ${top + index * 6}`,
  ).join('');
  const decks = times(lifts, (lift) => {
    const y = bottom - (lift + 1) * 84;
    const lashings = times(bays + 1, (index) => line(`M${x + index * 64 - 4} ${y + 8}l8 7m0 -7l-8 7`, '#c49060', 1.8));
    return layers(slab(x - 14, y, width + 28, 8, '#8a5240', 7), lashings);
  });
  return layers(
    at(-6, 7, line(braces + poles, SHADOW, 5, 0.25)),
    pipe(braces, darker(TIMBER, 0.2), 3),
    pipe(poles, TIMBER, 5),
    decks,
  );
}

/** A swallow-tailed banner, hung by the middle of its rod at the origin. */
export const banner = (width: number, height: number, colour: string, device: Svg): Svg => {
  const half = width / 2;
  const cloth = poly(`${-half},0 ${half},0 ${half},${height} 0,${height - half * 0.6} ${-half},${height}`);
  const hem = line(`M${5 - half} 0V${height - 9}L0 ${height - half * 0.6 - 7}L${half - 5} ${height - 9}V0`, BRASS, 1.6);
  return layers(
    form(cloth, colour, 9, layers(hem, rect(half * 0.3, 0, 5, height, LINE, 0.14))),
    device,
    pipe(`M${-half - 6} 0H${half + 6}`, BRASS, 4),
  );
};

export const commit_dot = (x: number, y: number, colour: string, radius = 6): Svg =>
  fill(oval(x, y, radius), BOARD) +
  neon_line(
    `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`,
    colour,
    radius / 4,
  );

/** Three commits and a branch, centred on the origin. */
export const branch_device = (colour: string): Svg =>
  layers(
    line('M-8 -18V18M-8 10q0 -10 16 -14', colour, 3),
    [oval(-8, -18, 5), oval(-8, 18, 5), oval(9, -7, 5)].map((dot) => fill(dot, colour)),
  );

/** A dark tablet in a brass frame. */
export const tablet = (x: number, y: number, width: number, height: number): Svg =>
  slab(x, y, width, height, BRASS, 8, 4) + outlined(box(x + 5, y + 5, width - 10, height - 10, 3), BOARD);

export const plinth = (x: number, top: number, width: number, legend = '', size = 12): Svg =>
  layers(
    footing(x - width / 2 - 8, 438, width + 16),
    slab(x - width / 2, top, width, 430 - top, darker(MARBLE, 0.2), 0),
    clip([box(x - width / 2, top, width, 430 - top)], veins(x - width / 2, top, width, 430 - top)),
    slab(x - width / 2 - 8, top - 4, width + 16, 12, MARBLE),
    slab(x - width / 2 - 8, 424, width + 16, 14, MARBLE, 0),
    legend &&
      fill(box(x - width / 2 + 6, top + 16, width - 12, 402 - top, 3), BOARD, 0.8) +
        words(legend, x, (top + 434) / 2 + size * (0.95 - legend.split('\n').length * 0.59), size, '#e0b070', 'mono'),
  );

/** A bowl of coals at y 318. The scene lights its flames. */
export const brazier = (x: number): Svg =>
  at(
    x,
    0,
    layers(
      footing(-20, 438, 40),
      pipe('M-8 338q-2 60 -14 98M8 338q2 60 14 98M0 338v94M-13 396h26', darker(BRASS, 0.35), 4),
      glow(0, 312, 26, 20, EMBER),
      form(blob('-28,318! 28,318! 18,338 0,343 -18,338'), BRASS, 7),
      slab(-31, 315, 62, 6, BRASS, 0),
    ),
  );

export const flame = (): Svg =>
  layers(
    glow(0, 8, 56, 56, EMBER, 0.5),
    ['#f0503d', EMBER, '#ffe9a0'].map((colour, index) =>
      at(
        0,
        30,
        fill(blob('-20,0! -24,-16 -14,-38! -10,-26! -4,-48 8,-68! 8,-46 16,-32! 20,-40! 25,-16 20,0!'), colour),
        1 - index * 0.26,
      ),
    ),
  );
