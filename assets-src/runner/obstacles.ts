// What stands in Hoppy's way in each biome. The origin is the ground under the middle, and each fills its hitbox and a
// little more. All wear the heavy ink that the scenery lacks, and some red.
import { Figure } from '../kit/figure.ts';
import {
  type Point,
  type Shape,
  blob,
  box,
  curve,
  move,
  oval,
  polar,
  poly,
  star,
  times,
  tube,
} from '../kit/geometry.ts';
import { BONE, GOLD, GUNMETAL, INK, type Material, RED, STEEL, farther } from '../kit/palette.ts';
import { type Svg, glow } from '../kit/svg.ts';

export type Drawing = (figure: Figure, phase: number) => void;
export type ObstacleSet = Record<'low' | 'tall' | 'wide' | 'roller' | 'beam' | 'flier' | 'ledge' | 'edge', Drawing>;

const WOOD: Material = ['#c9834a', '#8a4a3f', '#ffc98a'];
const HAY: Material = ['#ffcf4a', '#d98a2b', '#fff3a8'];
const BRAMBLE: Material = ['#7a3f9e', '#4a2470', '#b87fd9'];
const PUMPKIN: Material = ['#ff8a24', '#d1452b', '#ffc66b'];
const CACTUS: Material = ['#4fd15c', '#1f8a5c', '#c2ff8a'];
const RUBBER: Material = ['#4a4470', '#2b2450', '#8a84b8'];
const RUBY: Material = ['#ff4d8a', '#b81a6b', '#ffd1e5'];
const STONE: Material = ['#8a84d1', '#524a9e', '#c9c9ff'];
const ROLLER_CENTRE: Point = [0, -36];
const FLIER_CENTRE: Point = [0, -108];
/** Past the top of the screen. */
const SKY = -610;

export const inked_piece = (draw: Drawing, phase = 0): Svg => {
  const figure = new Figure(1.7);
  draw(figure, phase);
  return figure.svg('#fff0c2', 1.4);
};

/** Glaring to the left, at Hoppy. */
function glare(figure: Figure, [x, y]: Point, size: number): void {
  figure.at([x, y], 0, size, () => {
    figure.part(blob('-8,-2! 8,-8! 8,3 0,8 -7,5'), ['#ffffff', '#ffffff'], {
      shade: 0,
      cast: 0,
      inside: () => figure.flat(oval(-3, 2, 3.4), INK),
    });
    figure.stroke('-11,-1 10,-10', 4);
  });
}

const stripes = (figure: Figure, y: number, height: number): unknown =>
  times(8, (stripe) =>
    figure.flat(move(poly(`0,0 16,0 ${16 - height},${height} ${-height},${height}`), stripe * 32 - 96, y), RED[0]),
  );

function chains(figure: Figure, bottom: number, material: Material): void {
  for (const x of [-44, 44])
    figure.part(box(x - 3, SKY, 6, bottom - SKY), material, {
      shade: 2,
      inside: () =>
        times(44, (knot) =>
          figure.stroke(`${x - 4},${bottom - knot * 12} ${x + 4},${bottom - knot * 12 - 5}`, 1.8, material[1]),
        ),
    });
}

function crate(figure: Figure, x: number, y: number, side: number): void {
  figure.part(box(x - side / 2, y - side, side, side, 3), WOOD, {
    shade: 4,
    inside() {
      figure.part(box(x - side / 2 + 8, y - side + 8, side - 16, side - 16), farther(WOOD), { shade: -3 });
      for (const way of [-1, 1])
        figure.part(
          tube(curve(`${x - 17},${y - side / 2 - way * 17} ${x + 17},${y - side / 2 + way * 17}`), [4, 4]),
          RED,
          { shade: 1.5 },
        );
    },
  });
}

function prickly(figure: Figure, spine: Shape, radius: number, skin: Material, thorn: Material): void {
  for (const [index, point] of spine.entries())
    if (index % 3 === 1)
      figure.part(star(...point, radius + 9, radius * 0.55, 3, index * 47), thorn, { shade: 0, cast: 0, ink: 0.4 });
  figure.part(tube(spine, [radius, radius]), skin, { shade: radius * 0.45 });
}

function crystal(figure: Figure, x: number, y: number, height: number, turn: number, half = 13): void {
  const shape = poly(
    `${-half * 0.8},4 ${-half},${half * 1.5 - height} 0,${-height} ${half},${half * 1.5 - height} ${half * 0.8},4`,
  );
  figure.at([x, y], turn, 1, () =>
    figure.part(shape, RUBY, {
      shade: half * 0.55,
      inside: () =>
        figure.flat(
          poly(`3,0 3,${half * 1.5 - height} 0,${-height} ${half},${half * 1.5 - height} ${half * 0.55},0`),
          RUBY[2]!,
          0.6,
        ),
    }),
  );
}

function winged(figure: Figure, phase: number, wing: Shape, material: Material, body: () => void): void {
  const beat = Math.sin(phase * 2 * Math.PI);
  figure.at([FLIER_CENTRE[0], FLIER_CENTRE[1] + beat * 2], 0, 1, () => {
    figure.at([-4, -10], -28 + beat * 20, 0.85, () => figure.part(wing, farther(material)));
    body();
    figure.at([6, -8], 12 + beat * 34, 1, () => figure.part(wing, material));
  });
}

/** The right-hand end of a stretch of ground, which hides its cut edge. */
const edge =
  (top: Material, face: Material): Drawing =>
  (figure) => {
    for (const index of [4, 3, 2, 1, 0])
      figure.part(
        box(-30 - (index % 2) * 22, 16 + index * 29, 36 + (index % 2) * 20, 36, 11),
        index > 1 ? farther(face) : face,
        { shade: 6 },
      );
    figure.part(blob('-58,14 -30,2 -14,-18 2,-17 8,4 7,28 -4,42 -16,32 -32,37 -44,29'), top, { shade: 6 });
  };

const MEADOW: ObstacleSet = {
  low: (figure) =>
    figure.part(box(-36, -60, 72, 62, 11), HAY, {
      shade: 7,
      inside() {
        times(16, (straw) =>
          figure.stroke(move(curve('0,0 16,1'), ((straw * 29) % 62) - 38, -6 - ((straw * 13) % 50)), 2, HAY[1]),
        );
        for (const x of [-22, 13]) figure.part(box(x, -64, 9, 70), RED, { shade: 2 });
      },
    }),
  tall(figure) {
    crate(figure, 0, 2, 62);
    crate(figure, 2, -60, 58);
  },
  wide(figure) {
    for (const vine of ['-76,-4 -60,-36 -30,-30 -14,-4', '14,-4 36,-38 64,-32 76,-4', '-44,-4 -14,-40 18,-36 44,-4'])
      prickly(figure, curve(vine), 7, BRAMBLE, BONE);
    for (const [x, y] of [
      [-54, -14],
      [0, -16],
      [56, -14],
    ])
      figure.part(oval(x, y, 10), RED, { shade: 3 });
  },
  roller: (figure) =>
    figure.at(ROLLER_CENTRE, 0, 1, () => {
      figure.part(tube(curve('0,-28 2,-38 9,-42'), [5, 4]), CACTUS);
      for (const half of [37, 26, 11]) figure.part(oval(0, 0, half, 33), PUMPKIN, { shade: 5, cast: 0 });
      for (const way of [-1, 1]) figure.flat(poly(`${way * 5},-3 ${way * 24},-15 ${way * 19},1`), INK);
      figure.flat(poly('-22,9 -12,13 -6,8 0,14 6,8 12,13 22,9 13,24 5,19 0,25 -5,19 -13,24'), INK);
    }),
  beam(figure) {
    chains(figure, -190, HAY);
    for (const y of [-214, -166, -118]) {
      figure.part(box(-64, y - 10, 128, 47, 16), WOOD, {
        shade: 9,
        inside: () => figure.stroke(`-20,${y + 4} 14,${y + 7} 50,${y + 3}`, 2.4, WOOD[1]),
      });
      figure.part(oval(-52, y + 13, 13, 22), ['#ffdca0', '#e0a56b'], {
        cast: 0,
        inside: () => figure.part(oval(-52, y + 13, 5, 10), WOOD, { shade: 0 }),
      });
    }
    figure.part(poly('-16,-196 28,-196 28,-150 44,-150 6,-102 -32,-150 -16,-150', 3), RED, { shade: 4 });
  },
  flier: (figure, phase) =>
    winged(figure, phase, blob('0,0! -8,-26 8,-48 24,-32'), ['#e5fbff', '#9cc9f0'], () => {
      figure.part(poly('32,0 56,14 28,14'), RED);
      figure.part(oval(12, 3, 27, 21), GOLD, {
        shade: 5,
        inside: () => [4, 22].map((x) => figure.flat(box(x, -22, 9, 50), INK)),
      });
      figure.stroke('-26,-14 -32,-28 -42,-30', 3);
      figure.part(oval(-22, 0, 19), GOLD, { shade: 4 });
      glare(figure, [-26, -2], 1.15);
      figure.stroke('-34,12 -26,10 -18,12', 2.4);
    }),
  ledge(figure) {
    figure.part(blob('-78,-84! 78,-84! 62,-58 24,-48 0,-34 -30,-50 -64,-58'), ['#a5663f', '#6e3c44'], { shade: 9 });
    figure.part(
      blob('-80,-96 0,-98 80,-96 80,-78 56,-74 36,-79 10,-72 -20,-79 -50,-72 -80,-78'),
      ['#8fe05a', '#3fae55', '#e0ff9c'],
      { shade: 6 },
    );
  },
  edge: edge(['#8fe05a', '#3fae55', '#e0ff9c'], ['#a5663f', '#6e3c44', '#d9965a']),
};

const CANYON: ObstacleSet = {
  low(figure) {
    figure.part(box(-31, -62, 62, 64, 7), RED, {
      shade: 10,
      inside() {
        figure.flat(box(-34, -42, 68, 24), BONE[0]);
        figure.flat(blob('0,-40! 7,-28 0,-21 -7,-28'), INK);
      },
    });
    for (const y of [-64, -46, -19, -4]) figure.part(box(-34, y, 68, 6, 3), RED, { shade: 2, cast: 1 });
  },
  tall(figure) {
    for (const [limb, radius] of [
      ['0,-40 -22,-48 -25,-80', 8],
      ['0,-56 22,-64 25,-94', 8],
      ['0,-8 0,-40 0,-70 0,-102', 14],
    ] as const)
      prickly(figure, curve(limb), radius, CACTUS, BONE);
    figure.stroke('2,-6 2,-104', 2.4, CACTUS[1]);
    figure.part(star(2, -117, 12, 6, 6), RED, { shade: 2 });
  },
  wide(figure) {
    for (const x of [-60, 60])
      figure.part(poly(`${x - 18},2 ${x - 5},-48 ${x + 5},-48 ${x + 18},2 ${x + 9},2 ${x},-24 ${x - 9},2`), STEEL);
    figure.part(box(-84, -48, 168, 28, 4), BONE, { shade: 4, inside: () => stripes(figure, -48, 28) });
    for (const x of [-60, 60]) figure.part(oval(x, -54, 7), GOLD);
  },
  roller: (figure) =>
    figure.at(ROLLER_CENTRE, 0, 1, () => {
      figure.part(poly(star(0, 0, 39, 32, 14), 3), RUBBER, { shade: 5 });
      figure.part(oval(0, 0, 23), BONE, { shade: 0 });
      figure.part(oval(0, 0, 18), RED, { shade: 3 });
      figure.part(poly(star(0, 0, 15, 5, 3), 2), STEEL, { shade: 1 });
    }),
  beam(figure) {
    chains(figure, -220, STEEL);
    figure.part(box(-64, -228, 128, 120, 10), GOLD, {
      shade: 6,
      inside() {
        figure.text('DUCK', 0, -182, 40, INK);
        figure.flat(poly('-12,-172 12,-172 12,-150 28,-150 0,-120 -28,-150 -12,-150'), INK);
      },
    });
    figure.part(box(-66, -110, 132, 28, 4), BONE, { shade: 4, inside: () => stripes(figure, -110, 28) });
  },
  flier: (figure, phase) =>
    winged(figure, phase, blob('-8,2! -10,-28 14,-56! 18,-42! 30,-48! 28,-32! 40,-34! 22,0'), RUBBER, () => {
      figure.part(poly('26,-4 56,-8 50,4 58,12 26,14'), RUBBER);
      figure.part(oval(10, 4, 28, 19), RUBBER, { shade: 5 });
      figure.part(poly(star(-14, 2, 19, 13, 8), 2), BONE);
      figure.part(oval(-28, -2, 15, 14), RED, { shade: 3 });
      figure.part(blob('-36,-4! -52,-2 -56,14! -48,8 -34,9!'), GOLD);
      glare(figure, [-28, -5], 0.9);
    }),
  ledge(figure) {
    figure.part(poly('-76,-80 76,-80 62,-52 -62,-52'), ['#18b8b0', '#0c7496', '#a5ffe6'], {
      shade: 4,
      inside: () =>
        times(5, (hole) =>
          figure.flat(move(poly(hole % 2 ? '-11,-60 0,-74 11,-60' : '-11,-73 0,-59 11,-73'), hole * 24 - 48, 0), INK),
        ),
    });
    figure.part(box(-80, -96, 160, 18, 4), STEEL, {
      shade: 5,
      inside: () => times(6, (bolt) => figure.flat(oval(bolt * 28 - 70, -87, 2), STEEL[1])),
    });
  },
  edge: edge(GUNMETAL, ['#e8784f', '#a83c58', '#ffb56b']),
};

const HOLLOW: ObstacleSet = {
  low(figure) {
    figure.behind += glow(0, -26, 62, 52, RUBY[0], 0.5);
    crystal(figure, -14, 0, 48, -24);
    crystal(figure, 15, 0, 50, 22);
    crystal(figure, 0, 0, 66, -2, 16);
  },
  tall(figure) {
    figure.behind += glow(0, -56, 60, 84, RUBY[0], 0.5);
    crystal(figure, 8, 0, 84, 12);
    crystal(figure, -2, 0, 126, -2, 21);
    crystal(figure, -12, 0, 46, -22, 11);
  },
  wide(figure) {
    figure.behind += glow(0, -20, 104, 46, RUBY[0], 0.5);
    for (const index of [0, 6, 2, 4, 1, 5, 3])
      crystal(figure, index * 22 - 66, 0, index % 2 ? 54 : 42, (index - 3) * 7);
  },
  roller: (figure) =>
    figure.at(ROLLER_CENTRE, 0, 1, () => {
      times(8, (spike) => crystal(figure, ...polar(spike * 45, 20), 24, spike * 45 + 90, 8));
      figure.part(oval(0, 0, 28), STONE, { shade: 7 });
      glare(figure, [0, 0], 1.9);
    }),
  beam(figure) {
    figure.behind += glow(0, -124, 96, 70, RUBY[0], 0.5);
    for (const [x, length] of [
      [-44, 84],
      [44, 86],
      [-21, 92],
      [22, 90],
      [0, 96],
    ])
      crystal(figure, x, -172, length, 180, 15);
    chains(figure, -220, STONE);
    figure.part(poly('-52,-244 -8,-254 50,-246 68,-208 60,-162 0,-152 -60,-162 -68,-206', 8), STONE, {
      shade: 14,
      inside() {
        figure.part(
          blob('-80,-260 80,-260 70,-222 44,-228 22,-218 -10,-230 -44,-220 -76,-226'),
          ['#4fe5c2', '#16908f'],
          { shade: 4 },
        );
        figure.part(poly('-8,-212 8,-212 8,-192 22,-192 0,-166 -22,-192 -8,-192', 2), RUBY, { shade: 0 });
      },
    });
  },
  flier: (figure, phase) =>
    winged(figure, phase, blob('-4,4! -8,-26 12,-54! 22,-38 42,-36! 34,-20 44,-8! 24,-4'), RUBY, () => {
      figure.behind += figure.local(glow(0, 0, 70, 56, RUBY[0], 0.45));
      for (const x of [-28, -10]) figure.part(move(poly('-8,-10 -4,-38 10,-14', 2), x, 0), BRAMBLE);
      figure.part(oval(-6, 2, 31, 22), ['#b46bf0', '#7a3f9e', '#e5c2ff'], { shade: 6 });
      glare(figure, [-20, -2], 1.15);
      for (const x of [-28, -16]) figure.part(move(poly('-3,12 0,23 4,12'), x, 0), BONE, { shade: 0, cast: 0 });
    }),
  ledge(figure) {
    figure.behind += glow(0, -64, 100, 44, '#3df2d8', 0.45);
    figure.part(blob('-70,-78! 70,-78! 36,-60 0,-50 -36,-60'), ['#b8fff0', '#3fc2c9'], {
      inside: () => times(7, (gill) => figure.stroke(`${gill * 20 - 60},-78 ${gill * 5 - 15},-50`, 1.8, '#1f8aa8')),
    });
    figure.part(blob('-82,-76! -68,-94 0,-98 68,-94 82,-76!'), ['#52a8ff', '#3f5cd1', '#b8f0ff'], {
      shade: 5,
      inside: () =>
        [-50, -14, 22, 54].map((x, index) => figure.flat(oval(x, -89 + (index % 2) * 4, 8, 3.6), '#e5ffff')),
    });
  },
  edge: edge(['#4fe5c2', '#16908f', '#b8fff0'], ['#4d479e', '#2a2366', '#7a7fd1']),
};

export const OBSTACLES = { meadow: MEADOW, canyon: CANYON, hollow: HOLLOW };
