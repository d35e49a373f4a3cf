// Pickups, hazards, platforms and flags. A platform hangs from the origin, and the rest stand on it.
import { twinkle } from '../code_city/effects/shapes.ts';
import { Figure } from '../kit/figure.ts';
import { type Shape, blob, box, curve, oval, polar, poly, star, times, tube } from '../kit/geometry.ts';
import { BONE, GOLD, INK, type Material, RED, STEEL, TEAL } from '../kit/palette.ts';
import { type Svg, fill, glow, inked, line, ramp } from '../kit/svg.ts';
import { CARROT, CRYSTAL, FLAME, IRON, LEAF, RIM, ROCK, WOOD } from './colours.ts';

const SANDSTONE: Material = ['#f0c583', '#b9794f', '#fff0c0'];

export function drawn(draw: (figure: Figure) => unknown): Svg {
  const figure = new Figure();
  draw(figure);
  return figure.svg(RIM, 0.6);
}

export const coin = (phase: number): Svg =>
  drawn((figure) => {
    const width = Math.max(0.2, Math.abs(polar(phase * 180)[0]));
    figure.part(oval((phase < 0.5 ? -3.5 : 3.5) * (1 - width), -26, 15 * width + 1, 17), [GOLD[1], '#b05a1e']);
    figure.at([0, -26], 0, [width, 1], () =>
      figure.part(oval(0, 0, 15, 17), GOLD, {
        cast: 0,
        inside: () => {
          figure.part(oval(0, 0, 10.5, 12.5), ['#ffc01f', GOLD[1]], { shade: -1.5, ink: 0 });
          figure.flat(star(0, 0.5, 8.5, 4, 5), GOLD[2]);
        },
      }),
    );
  });

const GEM_OUTLINE = poly('-13,-50 13,-50 24,-35 0,-6 -24,-35', 1.5);

export const no_gem = (): Svg => inked(GEM_OUTLINE, '#3d3273', 2);

export const gem = (phase: number): Svg =>
  drawn((figure) => {
    figure.part(GEM_OUTLINE, CRYSTAL, {
      shade: 0,
      inside: () => {
        figure.flat(poly('-24,-35 -9,-35 0,-6'), '#2f9bf0');
        figure.flat(poly('-9,-35 9,-35 0,-6'), CRYSTAL[0]);
        figure.flat(poly('-9,-35 0,-50 9,-35'), CRYSTAL[2]);
        figure.flat(poly('13,-50 24,-35 9,-35'), '#a8f6ff');
        figure.flat(poly('-13,-50 -24,-35 -9,-35'), '#6fd0ff');
        const sweep = -44 + phase * 110;
        figure.flat(poly(`${sweep},-52 ${sweep + 9},-52 ${sweep - 9},-4 ${sweep - 18},-4`), '#ffffff', 0.7);
      },
    });
    figure.front += twinkle(17, -49, 4 + 7 * Math.sin(phase * Math.PI));
  });

export function draw_carrot(figure: Figure, root: Material = CARROT, leaves: Material = LEAF): void {
  for (const turn of [-35, 35, 0]) {
    figure.at([0, -13], turn, 1, () => figure.part(blob('0,2! -5,-9 0,-19! 5,-9'), leaves, { shade: 1.6 }));
  }
  figure.part(blob('0,-16 10,-11 8,5 0,24! -8,5 -10,-11'), root, {
    inside: () =>
      [-6, 2, 10].map((y, index) =>
        figure.stroke(`${index % 2 ? 1 : -10},${y} ${index % 2 ? 10 : -1},${y}`, 2, root[1]),
      ),
  });
}

export const carrot = (): Svg => drawn((figure) => figure.at([0, -26], 28, 1, () => draw_carrot(figure)));

export const spikes = (): Svg =>
  drawn((figure) => {
    for (const x of [-21, 21, 0]) {
      figure.part(poly(`${x - 10},-3 ${x},-34 ${x + 10},-3`), STEEL, {
        shade: 5,
        inside: () => figure.flat(box(x - 10, -36, 20, 13), RED[0]),
      });
    }
    figure.part(box(-31, -6, 62, 7, 2), IRON, { shade: 2 });
  });

/** About its centre, since the game spins it. */
export const mace = (): Svg =>
  drawn((figure) => {
    times(8, (index) =>
      figure.at([0, 0], index * 45, 1, () =>
        figure.part(poly('-7,-20 0,-38 7,-20'), STEEL, { inside: () => figure.flat(box(-7, -39, 14, 8), RED[0]) }),
      ),
    );
    figure.part(oval(0, 0, 23), IRON, { shade: 6 });
    figure.part(oval(0, 0, 8), RED);
  });

export const flame_shape = (phase: number, size: number): Shape => {
  const [sway, flicker] = polar(phase * 360);
  const points = `0,18 15,10 17,-6 ${13 + sway * 2},${-22 + flicker * 4}! 7,-14! ${sway * 6},${-38 - flicker * 3}! -7,-15! ${-14 + sway * 2},${-24 - flicker * 4}! -17,-5 -14,11`;
  return blob(points).map(([x, y]) => [x * size, y * size]);
};

/** About its centre. */
export const ember = (phase: number): Svg =>
  drawn((figure) =>
    figure.at([0, 0], 0, 1.2, () => {
      figure.part(flame_shape(phase, 1), [FLAME[1], '#c91f3a'], {
        inside: () => {
          figure.at([0, 4], 0, 1, () => figure.flat(flame_shape(phase + 0.2, 0.76), FLAME[0]));
          figure.flat(oval(0, 8, 9, 8), FLAME[2]);
        },
      });
      for (const side of [-1, 1]) figure.flat(blob(`${side * 2},3! ${side * 10},-2! ${side * 8},6 ${side * 4},7`), INK);
    }),
  );

export const ferry = (): Svg =>
  drawn((figure) => {
    for (const x of [-60, 0, 60]) {
      figure.part(box(x - 25, 12, 50, 30, 13), ['#e0623f', '#96303f', '#ff9f6a'], {
        shade: 5,
        inside: () => [-14, 10].map((band) => figure.flat(box(x + band, 10, 4, 34), IRON[1])),
      });
    }
    times(6, (index) =>
      figure.part(box(-95 + index * 31.7, 1, 31.5, 17, 3), WOOD, {
        shade: 4,
        inside: () => figure.flat(oval(-79 + index * 31.7, 8, 1.6), WOOD[1]),
      }),
    );
  });

export const lift = (): Svg =>
  drawn((figure) => {
    figure.part(star(0, 26, 19, 14.5, 9), GOLD);
    figure.part(poly('-48,12 48,12 26,29 -26,29', 3), IRON);
    figure.part(oval(0, 25, 7), GOLD);
    figure.part(box(-63, 1, 126, 16, 4), WOOD, {
      shade: 4,
      inside: () => figure.stroke('-36,8 -8,9 22,7', 1.8, WOOD[1]),
    });
    for (const x of [-63, 47]) {
      figure.part(box(x, 0, 16, 19, 3), TEAL, { inside: () => figure.flat(oval(x + 8, 9, 2.4), INK) });
    }
  });

export const crumble = (): Svg =>
  drawn((figure) => {
    const stones = [
      '-63,1 -22,1 -27,16 -19,33 -44,38 -61,26',
      '22,1 63,1 61,28 42,37 19,31 28,17',
      '-22,1 22,1 28,17 19,31 2,43 -19,33 -27,16',
    ];
    for (const stone of stones) figure.part(poly(stone, 3), SANDSTONE, { shade: 5, ink: 1 });
    for (const crack of ['-47,2 -43,10! -49,17', '3,41 -2,28! 5,20! 1,13', '44,2 40,11! 47,18'])
      figure.stroke(crack, 2.2, '#7a4640');
  });

export const chip = (): Svg => drawn((figure) => figure.part(poly('-9,-6 6,-9 10,3 -2,9', 2), SANDSTONE));

/** A toadstool whose cap is pressed down by `press`, from -1 to 1. */
export const spring = (press: number): Svg =>
  drawn((figure) => {
    figure.part(
      blob(`-12,${24 + press * 12} 12,${24 + press * 12} ${15 + press * 5},52 17,63! -17,63! ${-15 - press * 5},52`),
      BONE,
      { shade: 5 },
    );
    for (const x of [-6, 6]) figure.flat(oval(x, 50 + press * 3, 2, 3.2), INK);
    figure.at([0, 36 + press * 8], 0, [1 + press * 0.15, 1 - press * 0.35], () =>
      figure.part(blob('-50,-6 -38,-27 0,-37 38,-27 50,-6 36,1 0,2 -36,1'), ['#ff5fb0', '#c22a8f', '#ffb0dc'], {
        shade: 5,
        inside: () => {
          for (const x of [-33, 33]) figure.flat(oval(x, -16, 8, 6.5), BONE[0]);
          figure.flat(poly('0,-31 14,-17 6,-17 6,-7 -6,-7 -6,-17 -14,-17', 1.5), BONE[0]);
        },
      }),
    );
  });

function cloth(width: number, height: number, phase: number): Shape {
  const wave = (share: number): number => Math.sin((share * 1.3 - phase) * 2 * Math.PI) * share * height * 0.11;
  const edge = (y: number): Shape => times(14, (_, share) => [share * width, y * (1 - share * 0.15) + wave(share)]);
  return [...edge(-height / 2), [width * 0.8, wave(0.8)], ...edge(height / 2).toReversed()];
}

function flagpole(figure: Figure, height: number): void {
  figure.part(box(-3.5, -height, 7, height, 2), STEEL, { shade: 2 });
  figure.part(oval(0, -height - 5, 9), GOLD);
  figure.part(poly('-22,0 -16,-18 16,-18 22,0', 3), ROCK);
}

export const checkpoint_down = (): Svg =>
  drawn((figure) => {
    figure.part(blob('2,-72! 20,-62 27,-30! 16,-37! 9,-26! 2,-36!'), ROCK);
    flagpole(figure, 140);
  });

export const checkpoint_up = (phase: number): Svg =>
  drawn((figure) => {
    figure.at([2, -114], 0, 1, () =>
      figure.part(cloth(66, 44, phase), TEAL, { inside: () => figure.flat(star(25, 0, 13, 6, 5), BONE[0]) }),
    );
    flagpole(figure, 140);
  });

export const goal = (phase: number): Svg =>
  drawn((figure) => {
    figure.at([2, -236], 0, 1, () =>
      figure.part(cloth(122, 78, phase), GOLD, {
        shade: 5,
        inside: () => figure.at([48, 2], 50, 1.15, () => draw_carrot(figure)),
      }),
    );
    flagpole(figure, 280);
    figure.part(box(-34, -12, 68, 12, 3), ROCK);
  });

export const signboard = (): Svg =>
  drawn((figure) => {
    for (const x of [-84, 72]) figure.part(box(x, -70, 12, 70, 2), WOOD);
    figure.part(box(-122, -134, 244, 84, 9), WOOD, {
      shade: 4,
      inside: () => figure.part(box(-114, -127, 228, 69, 5), ['#ffeec2', '#e6c08a'], { shade: -3, ink: 0.6 }),
    });
  });

export const halo = (): Svg => glow(0, 0, 60, 60, '#ffffff', 0.8);
export const track_dot = (): Svg => inked(oval(0, 0, 3), '#fff0c0', 1.2);
export const droplet = (): Svg => fill(tube(curve('0,-7 0,0 0,3'), [0.5, 3.5, 5]), '#ffffff');

/** A strip of 128 by 96 that repeats sideways. */
export function liquid([crest, top, deep]: string[]): Svg {
  const wave = (level: number, shift: number): Shape => [
    ...times(73, (index): [number, number] => [
      index * 2 - 8,
      level + Math.sin(((index * 2 - 8) / 64 + shift) * 2 * Math.PI) * 3.5,
    ]),
    [136, 110],
    [-8, 110],
  ];
  const glints = [
    [14, 34, 26],
    [72, 48, 18],
    [92, 28, 14],
    [36, 64, 20],
  ].map(([x, y, length]) => line(`M${x} ${y}h${length}`, crest, 3, 0.45));
  return (
    fill(wave(7, 0.4), deep, 0.8) +
    fill(wave(10, 0), crest) +
    ramp(wave(15, 0.04), [
      [0, top],
      [0.8, deep],
    ]) +
    glints.join('')
  );
}
