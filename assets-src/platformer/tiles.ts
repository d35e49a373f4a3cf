// The ground. Each tile is drawn about its top left corner, and runs on past every side that joins another.
import { type Shape, box, move, oval, poly, times } from '../kit/geometry.ts';
import { INK, type Material, mix } from '../kit/palette.ts';
import { between, seeded_random } from '../kit/random.ts';
import { type Svg, clip, fill, inked, line, rect } from '../kit/svg.ts';
import { IRON, LEAF, WOOD } from './colours.ts';

export const TILE = 64;
/** Painted round each tile, so that filtering never pulls in its neighbour in the atlas. */
export const BLEED = 2;
export const ATLAS_COLUMNS = 10;

/** The sides on which a tile joins another. */
export const SIDES = { top: 1, right: 2, bottom: 4, left: 8 };
const INNER = 15;
const FLOOR = 14;
/** Every way of joining, then more looks for the two that are seen most. */
export const JOINS = [...times(16, (joins) => joins), INNER, INNER, FLOOR, FLOOR];

export interface Ground {
  name: string;
  body: Required<Material>;
  cap: Required<Material>;
  is_masonry: boolean;
}

export const GROUNDS: Ground[] = [
  { name: 'Turf', body: ['#a8623c', '#74393a', '#d08f52'], cap: ['#6fd83a', LEAF[1], '#c8fa66'], is_masonry: false },
  {
    name: 'Leaf litter',
    body: ['#6e4048', '#45263f', '#96605a'],
    cap: ['#ffa62e', '#c9562e', '#ffe070'],
    is_masonry: false,
  },
  {
    name: 'Castle stone',
    body: ['#8d82c4', '#52468f', '#b4aae6'],
    cap: ['#e6defa', '#a095d4', '#ffffff'],
    is_masonry: true,
  },
  {
    name: 'Cellar brick',
    body: ['#3f6a8a', '#22345c', '#5f94ab'],
    cap: ['#9fd6d0', '#5a94a8', '#e2fff2'],
    is_masonry: true,
  },
];

const OVERRUN = 20;
const LINE = 2.5;

function pebbles([base, shade, light]: Required<Material>, seed: number): Svg {
  const random = seeded_random(seed * 977);
  const strata = [14, 46].map((y) => line(`M-32 ${y}q16 -6 32 0t32 0t32 0t32 0`, shade, 9, 0.16));
  const stones = times(3, (index) => {
    const [x, y, size] = [between(random, 11, 53), 11 + index * 20, between(random, 2, 6.5)];
    return (
      fill(oval(x, y + 1.5, size * 1.3, size), shade, 0.8) +
      fill(oval(x, y, size * 1.2, size * 0.85), mix(base, light, 0.7))
    );
  });
  return strata.join('') + stones.join('');
}

/** Bricks that cross a tile's side are always the plain colour, so that any two tiles match. */
function bricks([base, shade, light]: Required<Material>, seed: number): Svg {
  const random = seeded_random(seed * 613);
  const brick = (x: number, y: number, colour: string): Svg =>
    fill(box(x + 1.5, y + 1.5, 61, 29, 4), colour) +
    line(`M${x + 7} ${y + 5}h50`, light, 2.5, 0.55) +
    rect(x + 3, y + 25, 58, 5, shade, 0.28);
  const [x, y] = [between(random, 12, 40), between(random, 11, 18)];
  return (
    rect(-OVERRUN, -OVERRUN, 120, 120, shade) +
    [-64, 0, 64]
      .map(
        (left) =>
          brick(left, 64, base) +
          brick(left, 0, left ? base : mix(base, random() < 0.5 ? light : shade, random() * 0.5)),
      )
      .join('') +
    [-32, 32].map((left) => brick(left, 32, base) + brick(left, -32, base)).join('') +
    (seed % 3 === 1
      ? line(`M${x} 2l4 ${y - 6}l-5 5l3 6`, shade, 1.8)
      : fill(oval(x, y, 3, 2), shade, 0.4) + fill(oval(x + 7, y + 3, 1.6), shade, 0.4))
  );
}

function turf([base, shade, light]: Required<Material>, seed: number): Svg {
  const random = seeded_random(seed * 311);
  const hem: Shape = times(97, (index) => [
    index - 16,
    15 + Math.abs(Math.sin(((index - 16) * 3 * Math.PI) / TILE)) * 8,
  ]);
  const sod: Shape = [[-16, -8], ...hem, [80, -8]];
  const blades = times(3, (index) =>
    line(`M${8 + index * 19 + random() * 6} ${15 + random() * 2}l1.5 -4l2 4l2 -3`, shade, 1.5, 0.7),
  );
  return (
    fill(move(sod, 0, 7), INK, 0.25) +
    inked(sod, shade, 1.1) +
    fill(move(sod, 0, -4), base) +
    rect(-16, 0, 96, 7, light) +
    blades.join('')
  );
}

const coping = ([base, shade, light]: Required<Material>): Svg =>
  rect(-16, 0, 96, 27, INK, 0.28) +
  [-64, 0, 64]
    .map(
      (x) =>
        inked(box(x + 0.8, -4, 62.4, 23, 3), shade, 1.1) +
        fill(box(x + 0.8, -4, 62.4, 18, 3), base) +
        line(`M${x + 7} 5.5h50`, light, 2.5),
    )
    .join('');

export function ground_tile({ body, cap, is_masonry }: Ground, joins: number, seed: number): Svg {
  const is_open = (side: keyof typeof SIDES): boolean => !(joins & SIDES[side]);
  const [top, right, bottom, left] = (['top', 'right', 'bottom', 'left'] as const).map((side) =>
    is_open(side) ? -LINE : OVERRUN,
  );
  const shape = box(-left, -top, TILE + left + right, TILE + top + bottom, is_masonry ? 4 : 11);
  const surface =
    (is_masonry ? bricks(body, seed) : pebbles(body, seed)) +
    (is_open('left') ? rect(0, -8, 10, 80, body[1], 0.6) : '') +
    (is_open('right') ? rect(56, -8, 8, 80, body[2], 0.6) : '') +
    (is_open('bottom') ? rect(-8, 53, 80, 11, body[1], 0.7) : '');
  const topping = is_masonry ? coping(cap) : turf(cap, seed);
  return inked(shape, body[0], LINE) + clip([shape], surface + (is_open('top') ? topping : ''));
}

/** Thin, and open beneath, as what can be jumped through should look. */
export function ledge_tile(joins: number): Svg {
  const [left, right] = [SIDES.left, SIDES.right].map((side) => (joins & side ? OVERRUN : -LINE));
  const plank = box(-left, LINE, TILE + left + right, 16, 5);
  const bracket = inked(poly('22,16 42,16 32,33', 3), IRON[0], 2);
  const grain =
    rect(-8, 13, 80, 8, WOOD[1]) +
    rect(-8, 2, 80, 4, WOOD[2]) +
    line('M0 0v20M64 0v20', WOOD[1], 2) +
    line('M10 9.5h14M40 9h12', WOOD[1], 1.4);
  return bracket + inked(plank, WOOD[0], LINE) + clip([plank], grain) + inked(oval(32, 10, 1.8), IRON[2], 0.8);
}

/** Alone, then the left end, the middle and the right end. */
export const LEDGE_JOINS = [0, SIDES.right, SIDES.left | SIDES.right, SIDES.left];

/** Cuts a tile down to its cell in the atlas. */
export const in_cell = (tile: Svg): Svg => clip([box(-BLEED, -BLEED, TILE + 2 * BLEED, TILE + 2 * BLEED)], tile);
