// What stands behind the play. It has coloured lines and no black outline, so nothing here looks as if it could be hit.
import { type Shape, blob, box, move, oval, poly, star, times } from '../kit/geometry.ts';
import { GOLD, INK, type Material, RED, mix } from '../kit/palette.ts';
import { between, seeded_random } from '../kit/random.ts';
import { type Svg, at, clip, fill, inked, line } from '../kit/svg.ts';
import { CRYSTAL, FLAME, IRON, LEAF, PINE, PLUM, ROCK, WOOD } from './colours.ts';
import { flame_shape } from './things.ts';

export const SCENERY_CELL: [number, number] = [192, 256];
const AUTUMN: Required<Material> = ['#f2862e', '#b8423a', '#ffcb52'];

/** Shapes that merge into one form, lit from the upper right. */
export function form(shapes: Shape[], [base, shade, light = base]: Material, depth = 5, ink = 1.4): Svg {
  const shifted = (by: number, colour: string): Svg =>
    shapes.map((shape) => fill(move(shape, by * 0.5, -by), colour)).join('');
  const lit = shapes.map((shape) => move(shape, depth * 0.5, -depth));
  const outline = ink ? shapes.map((shape) => inked(shape, shade, ink, mix(shade, INK, 0.55))).join('') : '';
  return outline + clip(shapes, shifted(0, shade) + clip(lit, shifted(0, light) + shifted(-depth * 0.55, base)));
}

export function foliage(
  x: number,
  y: number,
  width: number,
  height: number,
  leaves: Material,
  seed: number,
  ink = 1.4,
): Svg {
  const random = seeded_random(seed);
  const clump = (across: number, down: number, size: number): Svg => {
    const puffs = times(9, (index) => {
      const turn = (index / 9) * 2 * Math.PI + random();
      return oval(
        across + Math.cos(turn) * size * 0.72,
        down + Math.sin(turn) * size * 0.5,
        size * between(random, 0.32, 0.46),
      );
    });
    return form([oval(across, down, size * 0.8, size * 0.6), ...puffs], leaves, size * 0.24, ink);
  };
  const size = width * 0.29;
  return (
    clump(x, y - height * 0.25, size * 1.1) +
    clump(x - width * 0.2, y + height * 0.14, size * 0.9) +
    clump(x + width * 0.2, y + height * 0.2, size * 0.85)
  );
}

const tree = (leaves: Material, seed: number): Svg =>
  form([blob('-20,2! -10,-24 -9,-80 -30,-124! -18,-126! 0,-100! 18,-132! 28,-126! 10,-80 11,-22 22,2!')], WOOD) +
  foliage(0, -166, 156, 104, leaves, seed);

export const pine = (leaves: Material, ink = 1.4): Svg =>
  form([box(-8, -40, 16, 42)], WOOD, 4, ink) +
  times(4, (tier) => {
    const [y, half] = [-28 - tier * 44, 62 - tier * 12];
    return form(
      [
        blob(
          `0,${y - 78}! ${half * 0.45},${y - 34} ${half},${y - 4}! ${half * 0.5},${y - 3}! ${half * 0.3},${y + 5}! 0,${y}! ${-half * 0.35},${y + 5}! ${-half * 0.55},${y - 3}! ${-half},${y - 4}! ${-half * 0.45},${y - 34}`,
        ),
      ],
      leaves,
      9,
      ink,
    );
  }).join('');

const blades = (leaves: Material, height: number): Svg =>
  form(
    [-14, -6, 2, 10, 16].map((x, index) =>
      blob(
        `${x - 4},2! ${x * 1.2 - 2},${-height * 0.5} ${x * 1.8},${-height * (index % 2 ? 1 : 0.7)}! ${x * 1.2 + 3},${-height * 0.4} ${x + 4},2!`,
      ),
    ),
    leaves,
    2,
    1,
  );

const flowers = (petals: string): Svg =>
  [
    [-20, 26],
    [0, 40],
    [20, 22],
  ]
    .map(
      ([x, height]) =>
        line(`M${x * 0.6} 0Q${x * 0.6} ${-height / 2} ${x} ${-height}`, LEAF[1], 2.6) +
        inked(blob(star(x, -height, 10, 5, 5)), petals, 1, mix(petals, INK, 0.5)) +
        fill(oval(x, -height, 3.2), GOLD[0]),
    )
    .join('') + blades(LEAF, 16);

const fence = (): Svg =>
  form([box(-62, -38, 124, 8, 2), box(-62, -20, 124, 8, 2)], WOOD, 2) +
  [-48, -16, 16, 48]
    .map((x) => form([poly(`${x - 7},2 ${x - 7},-44 ${x},-53 ${x + 7},-44 ${x + 7},2`, 2)], ['#fff2dc', '#cfa9a0'], 3))
    .join('');

const boulder = (): Svg =>
  form([poly('-36,2 -28,-28 -4,-40 22,-30 32,2', 7)], ROCK, 8) + form([poly('16,2 24,-16 40,-14 46,2', 5)], ROCK, 4);

const toadstools = (): Svg =>
  [
    [-12, 1],
    [14, 0.65],
  ]
    .map(([x, size]) =>
      at(
        x,
        0,
        form([box(-5, -22, 10, 24, 3)], ['#fff2dc', '#cfa9a0'], 2) +
          form([blob('-18,-19! -11,-33 0,-36 11,-33 18,-19!')], PLUM, 3) +
          fill(oval(5, -28, 3.4, 2.6), '#ffffff'),
        size,
      ),
    )
    .join('');

const reeds = (): Svg =>
  [
    [-12, 66],
    [4, 84],
    [17, 58],
  ]
    .map(
      ([x, height]) =>
        line(`M${x * 0.5} 0L${x} ${-height}`, PINE[1], 2.6) + form([box(x - 4, -height - 4, 8, 22, 4)], WOOD, 2, 1),
    )
    .join('') + blades(PINE, 44);

const torch = (): Svg =>
  form([box(-4, -104, 8, 104), poly('-15,2 -8,-12 8,-12 15,2', 2)], IRON, 2) +
  at(
    0,
    -132,
    fill(flame_shape(0.1, 0.95), FLAME[1]) +
      at(0, 3, fill(flame_shape(0.3, 0.7), FLAME[0])) +
      fill(oval(0, 7, 7, 9), FLAME[2]),
  ) +
  form([poly('-20,-120 20,-120 11,-100 -11,-100', 3)], IRON, 3);

const banner = (): Svg =>
  form([box(-3, -206, 6, 208), box(-36, -194, 72, 6, 3), oval(0, -210, 7)], WOOD, 2) +
  form([poly('-29,-190 29,-190 29,-92 0,-72 -29,-92', 2)], PLUM, 5) +
  line('M-22 -184V-96L0 -81L22 -96V-184', GOLD[0], 2) +
  fill(poly('-14,-126 -16,-152 -7,-141 0,-157 7,-141 16,-152 14,-126', 1), GOLD[0]);

const barrel = (): Svg =>
  form([blob('-19,2! -25,-26 -19,-54! 19,-54! 25,-26 19,2!')], WOOD, 6) +
  line('M-8 -52Q-11 -26 -8 0M8 -52Q11 -26 8 0', WOOD[1], 1.5) +
  line('M-22 -41H22M-22 -11H22', IRON[0], 5);

const crystals = (): Svg =>
  [
    [-16, -24, 0.7],
    [17, 22, 0.6],
    [0, 0, 1],
  ]
    .map(([x, turn, size]) =>
      at(x, 2, form([poly('-9,0 -12,-40 0,-58 12,-40 9,0')], ['#7a6af0', '#4a38b0', CRYSTAL[2]], 6), size, turn),
    )
    .join('');

const battlement = (): Svg =>
  form([box(-32, -22, 64, 24), box(-18, -50, 36, 40, 3)], ['#7d72b8', '#5c509c', '#a79ce0'], 3) +
  line('M-30 -22H30M0 -21V0', '#5c509c', 1.6);

/** In the order of the atlas, by the name that the tile has there. */
export const SCENERY: Record<string, () => Svg> = {
  oak: () => tree(LEAF, 3),
  maple: () => tree(AUTUMN, 8),
  pine: () => pine(PINE),
  bush: () =>
    clip([box(-96, -200, 192, 202)], foliage(0, -22, 104, 44, LEAF, 5)) +
    [
      [-22, -26],
      [8, -46],
      [28, -18],
    ]
      .map(([x, y]) => fill(oval(x, y, 4), RED[0]))
      .join(''),
  bracken: () => clip([box(-96, -200, 192, 202)], foliage(0, -18, 96, 40, AUTUMN, 11)),
  daisies: () => flowers('#ffffff'),
  poppies: () => flowers('#ff7fb0'),
  grass: () => blades(LEAF, 28),
  fence,
  boulder,
  toadstools,
  reeds,
  torch,
  banner,
  barrel,
  crystals,
  battlement,
};
