// The crate, the pillar and the scaffolding.
import { Figure } from '../../kit/figure.ts';
import { type Point, blob, box, curve, oval, poly, times, tube } from '../../kit/geometry.ts';
import { BONE, CARDBOARD, GOLD, GUNMETAL, INK, type Material, STEEL, TEAL, farther } from '../../kit/palette.ts';
import type { Svg } from '../../kit/svg.ts';
import { type DamageState, HOLLOW, PROP_LINE, cracks, cuboid, legend, shard } from './parts.ts';

const PLANK: Material = ['#e08a45', '#8f4638', '#ffc98a'];
const MARBLE: Material = ['#f7e6ee', '#a98bc4', '#ffffff'];
const PIPE: Material = ['#4f9dff', '#2d45b8', '#c2e6ff'];
const STENCIL = '#4a2030';

/** A taped cardboard box standing on `place`. */
function parcel(figure: Figure, place: Point, turn: number, width: number, label = ''): void {
  const height = width * 0.68;
  figure.at(place, turn, 1, () =>
    cuboid(figure, [width, height, width * 0.2], ['#f0b878', CARDBOARD[1], '#ffe2b0'], () => {
      figure.flat(box(-width * 0.1, -height, width * 0.2, height * 0.32), '#e0405a');
      if (label) figure.text(label, 0, -height * 0.2, Math.min(8, (width * 1.8) / label.length), STENCIL);
    }),
  );
}

function plank(figure: Figure, place: Point, turn: number, length: number, is_snapped = false): void {
  const half = length / 2;
  const end = is_snapped ? `${half - 3},-3.5 ${half + 1},-1.5 ${half - 4},0.5 ${half},3.5` : `${half},-3.5 ${half},3.5`;
  figure.at(place, turn, 1, () =>
    figure.part(poly(`${-half},3.5 ${-half},-3.5 ${end}`, 0.7), PLANK, {
      shade: 1.6,
      cast: 1.2,
      inside() {
        figure.stroke(`${-half * 0.6},-0.8 0,0.3 ${half * 0.5},-0.6`, 0.7, PLANK[1]);
        for (const x of is_snapped ? [3 - half] : [3 - half, half - 3]) figure.flat(oval(x, 0, 0.9), STENCIL);
      },
    }),
  );
}

export function crate(state: DamageState): Svg {
  const figure = new Figure(PROP_LINE);
  if (state === 'broken') {
    plank(figure, [-20, -14], -118, 30, true);
    plank(figure, [24, -12], -58, 28, true);
    parcel(figure, [-9, -2], -8, 20);
    parcel(figure, [0, -17], 12, 12);
    parcel(figure, [11, 1], 5, 30, 'left-pad');
    plank(figure, [-19, 1], 7, 30, true);
    parcel(figure, [35, 4], -14, 8);
    return figure.svg();
  }
  const is_damaged = state === 'damaged';
  const boards = (): void => {
    times(3, (row) => figure.stroke(`-24,${-11 - row * 10} 0,${-10.4 - row * 10} 24,${-11 - row * 10}`, 0.9, PLANK[1]));
    figure.text('node_', 0, -23, 10.5, STENCIL);
    figure.text('modules', 0, -11.5, 9.4, STENCIL);
  };
  figure.at([5, 1], 0, 1, () => {
    cuboid(figure, [50, 42, 11], CARDBOARD, boards, is_damaged ? 3 : 0);
    for (const y of [-14, -25, -35]) figure.stroke(`-35,${y - 5} -26,${y}`, 0.9, STENCIL);
    plank(figure, [-23, -21], is_damaged ? 85 : 90, 42);
    plank(figure, is_damaged ? [29, -17] : [23, -21], is_damaged ? -68 : 90, is_damaged ? 34 : 42, is_damaged);
    plank(figure, [0, -3], 0, 53);
    if (is_damaged) {
      figure.part(poly('-27,-43 -12,-47 20,-46 27,-41 22,-31 16,-37 9,-32 4,-38', 0.5), HOLLOW, { shade: 0, cast: 0 });
      parcel(figure, [15, -36], 24, 15);
      parcel(figure, [-8, -42], -14, 28, 'is-odd');
      parcel(figure, [8, -58], 22, 13);
      parcel(figure, [-14, -66], -30, 9);
      plank(figure, [-13, -37], 9, 30, true);
      return;
    }
    plank(figure, [0, -39], 0, 53);
    parcel(figure, [-3, -44.5], -2, 28, 'more');
    parcel(figure, [-1, -65.5], 6, 13);
  });
  return figure.svg();
}

function plaque(figure: Figure, place: Point, turn: number, width: number, lines: string[]): void {
  const height = lines.length * 8 + 5;
  figure.at(place, turn, 1, () =>
    figure.part(box(-width / 2, -height / 2, width, height, 2), GOLD, {
      shade: 1.5,
      inside: () => legend(figure, lines, 0, 8.8 - height / 2, 8, STENCIL),
    }),
  );
}

function shaft(figure: Figure, outline: string, markings?: () => unknown): void {
  figure.part(poly(outline, 0.8), MARBLE, {
    shade: 9,
    inside() {
      for (const x of [-11, -4, 4, 11])
        figure.stroke(
          `${x * 1.1},-14 ${x * 1.05},-50 ${x * 0.9},-88`,
          2.4,
          x < -5 ? '#7f62a8' : '#c9aed8',
          [0.8, 1, 0.8],
        );
      markings?.();
    },
  });
}

function capital(figure: Figure): void {
  figure.part(poly('-15,2 15,2 20,-8 -20,-8', 1.5), MARBLE, { shade: 3 });
  figure.at([2, -8], 0, 1, () => cuboid(figure, [42, 6, 6], MARBLE));
  for (const [x, brace] of [
    [-19, '{'],
    [19, '}'],
  ] as const) {
    figure.part(oval(x, -3, 6.5), GOLD, {
      shade: 1.8,
      inside: () => figure.text(brace, x, 0.2, 9, STENCIL, { font: 'mono' }),
    });
  }
}

function duct_tape(figure: Figure, place: Point, turn: number): void {
  figure.at(place, turn, 1, () =>
    figure.part(poly('-10,-2.4 10,-2.4 8.6,0 10,2.4 -10,2.4 -8.6,0'), TEAL, { shade: 0.8, ink: 0.45, cast: 0.6 }),
  );
}

export function pillar(state: DamageState): Svg {
  const figure = new Figure(PROP_LINE);
  figure.at([4, 1], 0, 1, () => cuboid(figure, [46, 9, 9], MARBLE));
  figure.part(box(-20, -16, 40, 7, 3.5), GOLD, { shade: 2 });
  if (state === 'broken') {
    shaft(figure, '-16,-15 16,-15 16,-27 9,-24 3,-33 -3,-29 -10,-39 -16,-33');
    figure.at([25, -4], 32, 0.7, () => capital(figure));
    shard(figure, [-30, 0], -20, 7, MARBLE);
    plaque(figure, [-3, -3], -5, 50, ['DEPRECATED']);
    return figure.svg();
  }
  if (state === 'damaged') {
    shaft(figure, '-16,-15 16,-15 15.5,-48 7,-55 9,-61 -2,-64 -8,-60 -15,-65', () => cracks(figure, [9, -57], 160, 24));
    figure.at([-3, -62], 8, 1, () => {
      figure.at([0, 62], 0, 1, () => shaft(figure, '-14,-64 -7,-59 -1,-63 6,-61 8,-69 14,-73 13,-88 -13,-88'));
      figure.at([0, -27], 0, 1, () => capital(figure));
    });
    duct_tape(figure, [-10, -62], 70);
    plaque(figure, [0, -33], -15, 36, ['LEGACY', 'CODE']);
    shard(figure, [30, 2], 15, 6, MARBLE);
    return figure.svg();
  }
  shaft(figure, '-16,-15 16,-15 15.5,-50 13,-88 -13,-88 -15.5,-50', () =>
    figure.stroke('16,-74 8,-70! 5,-73! -4,-66', 1.2),
  );
  figure.at([0, -89], 0, 1, () => capital(figure));
  duct_tape(figure, [5, -71], 55);
  duct_tape(figure, [5, -71], -40);
  plaque(figure, [0, -44], 0, 36, ['LEGACY', 'CODE']);
  return figure.svg();
}

function pipe(figure: Figure, path: string, material: Material, radius = 2.3): void {
  figure.part(tube(curve(path), [radius, radius]), material, { shade: radius * 0.7, cast: 1 });
}

function hazard_sign(figure: Figure, place: Point, turn: number, lines: [string, string]): void {
  figure.at(place, turn, 1, () =>
    figure.part(box(-21, -13, 42, 27, 2), BONE, {
      shade: 1.5,
      inside() {
        figure.flat(box(-21, -13, 42, 6), GOLD[0]);
        times(6, (stripe) =>
          figure.flat(
            poly(`${stripe * 8 - 21},-13 ${stripe * 8 - 17},-13 ${stripe * 8 - 21},-7 ${stripe * 8 - 25},-7`),
            INK,
          ),
        );
        figure.text(lines[0], 0, 2.4, 8, '#c41f4f');
        figure.text(lines[1], 0, 10.4, 6.6, STENCIL);
      },
    }),
  );
}

function paint_pot(figure: Figure, place: Point, turn: number): void {
  figure.at(place, turn, 1, () => {
    figure.part(poly('-7,0 7,0 8.5,-14 -8.5,-14', 1.2), STEEL, {
      shade: 3,
      inside: () => figure.flat(blob('-9,-15! 9,-15! 9,-10 5,-9 3.5,-4 1.5,-9 -2,-10 -4,-7 -6,-10 -9,-10'), TEAL[0]),
    });
    figure.part(oval(0, -14, 8.5, 2.2), TEAL, { shade: -1, cast: 0 });
  });
}

export function scaffolding(state: DamageState): Svg {
  const figure = new Figure(PROP_LINE);
  if (state === 'broken') {
    pipe(figure, '-24,-2 -25,-20! -34,-31', PIPE);
    pipe(figure, '24,-2 22,-26! 13,-35', PIPE);
    pipe(figure, '-30,-3 30,-19', farther(STEEL), 1.6);
    plank(figure, [-12, -14], -28, 44, true);
    figure.part(oval(31, 3, 11, 2.6), TEAL, { shade: 1, cast: 0 });
    paint_pot(figure, [19, -6], 80);
    hazard_sign(figure, [-5, -9], -7, ["WON'T FIX", 'as designed']);
    return figure.svg();
  }
  const is_damaged = state === 'damaged';
  const [sway, sag] = is_damaged ? [7, 13] : [0, 0];
  pipe(figure, `-29,-5 ${sway - 29},-92`, farther(PIPE), 1.9);
  pipe(figure, `16,-5 ${sway + 16},${sag - 92}`, farther(PIPE), 1.9);
  pipe(figure, is_damaged ? '-21,-8 0,-22! 4,-13' : '-21,-8 24,-38', farther(STEEL), 1.5);
  pipe(figure, '24,-8 -21,-38', STEEL, 1.5);
  figure.at([3, -38], 0, 1, () => cuboid(figure, [54, 4, 8], PLANK));
  figure.at([3 + sway, sag / 2 - 78], sag, 1, () => {
    cuboid(figure, [60, 5, 8], PLANK);
    paint_pot(figure, [sag - 4, -6.5], sag * 1.6);
  });
  pipe(figure, `-21,0 -21,-40! ${sway - 21},-90`, PIPE);
  pipe(figure, is_damaged ? '25,0 25,-40! 36,-56! 31,-76' : '25,0 25,-90', PIPE);
  for (const x of [-21, 25]) {
    figure.part(box(x - 6, -1.5, 12, 4, 1.4), GUNMETAL, { shade: 1.2 });
    figure.part(box(x - 3.6, -43.5, 7.2, 7, 1.6), STEEL, {
      shade: 1.6,
      inside: () => figure.flat(oval(x, -40, 1.1), INK),
    });
  }
  hazard_sign(figure, is_damaged ? [4, -53] : [2, -61], is_damaged ? 21 : -3, ['TEMP FIX', 'since 1999']);
  return figure.svg();
}
