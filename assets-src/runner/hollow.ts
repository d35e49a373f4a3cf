// Glowcap Hollow: a forest by night, lit by the aurora and by mushrooms as tall as houses.
import { blob, box, curve, move, oval, poly, stretch, times, tube, whip } from '../kit/geometry.ts';
import { type Material, mix } from '../kit/palette.ts';
import { between, pick, seeded_random } from '../kit/random.ts';
import { type Svg, at, blur, clip, fill, glow, inked, line, ramp, rect } from '../kit/svg.ts';
import {
  type Landscape,
  all,
  below,
  haze,
  heap,
  lit,
  pine,
  puffy,
  rolling,
  strewn,
  tuft,
  wash,
  wrapped,
} from './landscape.ts';

const MIST = '#2f8fb0';
const NIGHT = '#101348';
const [AQUA, VIOLET, BLUE] = ['#3df2d8', '#b07bff', '#52a8ff'];
const BARK: Material = ['#232a72', '#171a55', '#4fb4d9'];

function aurora(width: number, level: number, seed: number, colour: string): Svg {
  const hem = rolling(width, level, seed, [1, 50], [3, 22]);
  const reach = rolling(width, 130, seed + 1, [5, 34], [23, 16], [61, 12]);
  const rays = times(width / 8, (ray) =>
    ramp(box(ray * 8, hem(ray * 8) - reach(ray * 8), 8, reach(ray * 8)), [
      [0, VIOLET, 0],
      [0.55, colour, 0.2],
      [0.92, colour, 0.55],
      [1, colour, 0],
    ]),
  );
  return blur(3, all(rays));
}

const spark = (x: number, y: number, size: number, colour: string): Svg =>
  glow(x, y, size * 6, size * 6, colour, 0.5) + fill(oval(x, y, size), mix(colour, '#ffffff', 0.7));

/** `distance` fades it into the mist, from 0 to 1. */
function glowcap(x: number, y: number, size: number, colour: string, lean: number, distance = 0): Svg {
  const random = seeded_random(Math.round(x));
  const far = (near: string): string => mix(near, '#1f5c9c', distance);
  const cap = blob('-130,0! -112,-46 -56,-84 10,-92 76,-74 120,-36 132,0! 0,-12');
  const spots = [
    [-78, -40, 15],
    [-24, -62, 19],
    [42, -54, 14],
    [88, -30, 11],
    [2, -30, 9],
    [-48, -24, 6],
    [50, -80, 8],
  ].map(
    ([across, up, radius]) =>
      glow(across, up, radius * 2.4, radius * 2, far(colour), 0.7) +
      fill(oval(across, up, radius, radius * 0.7), far(mix(colour, '#ffffff', 0.6))),
  );
  const gills = times(19, (_, share) =>
    line(
      `M0 6L${(share - 0.5) * 270} ${Math.abs(share - 0.5) > 0.3 ? 4 : -14}M0 -4L${(share - 0.5) * 250} 26`,
      far(mix(colour, NIGHT, 0.35)),
      1.4,
      0.7,
    ),
  );
  const underside = oval(0, 0, 130, 22);
  const head = all(
    glow(0, 10, 230, 150, colour, 0.36 * (1 - distance)),
    fill(underside, far(mix(colour, '#ffffff', 0.35))),
    clip([underside], all(gills)),
    lit(cap, [far(mix(colour, '#3a3ad1', 0.42)), far(mix(colour, '#23238a', 0.68)), far(colour)], 30, all(spots)),
  );
  const stalk = tube(curve(`0,20 ${-lean * 1.2},-100 ${lean * 2},-222`), [34, 19, 16, 19], false);
  const spores = times(7, () =>
    spark(lean * 2 + between(random, -110, 110), between(random, -190, -90), 1.6, far(colour)),
  );
  return at(
    x,
    y,
    all(
      at(lean * 2, -228, head, 1, lean * 0.6),
      wash(stalk, far(mix(colour, '#ffffff', 0.3)), far(mix(colour, '#2a2a9c', 0.7)), far('#1c2266')),
      clip([stalk], fill(move(stalk, -20, 0), NIGHT, 0.3)),
      spores,
    ),
    size,
  );
}

function old_tree(x: number, is_home: boolean): Svg {
  const trunk = blob(
    '-110,10! -62,-50 -48,-200 -56,-330 -130,-420! -100,-432! -24,-372! -10,-450! 26,-450! 34,-356! 130,-424! 150,-404! 60,-310 50,-190 66,-50 120,10!',
  );
  const grain = line('M-30 0q14 -120 -2 -300M22 -130q-8 -90 8 -190M-52 -30q22 -60 18 -120', BARK[1], 4);
  const lamp = (across: number, up: number): Svg =>
    line(`M${across} -400V${up}`, BARK[1], 2) +
    glow(across, up + 10, 46, 46, '#ffc46b', 0.6) +
    fill(box(across - 7, up, 14, 20, 5), '#ffe9a8');
  const home = all(
    glow(4, -50, 100, 100, '#ffb35c', 0.4),
    wash(box(-20, -84, 48, 110, 24), '#ffe9a8', '#e58a5c'),
    [-160, -236].map(
      (up) =>
        glow(4, up, 44, 44, '#ffb35c', 0.55) +
        fill(oval(4, up, 14), '#ffdf94') +
        line(`M-10 ${up}h28M4 ${up - 14}v28`, BARK[1], 3),
    ),
  );
  const crown: Material = ['#1c3578', '#161f5c', '#3fa0c2'];
  return at(
    x,
    570,
    all(
      lamp(-150, -310),
      lamp(140, -280),
      lit(trunk, BARK, 40, grain),
      is_home ? home : '',
      puffy(heap(0, -420, 150, 170, x + 2), crown, 26),
      puffy(heap(-150, -366, 95, 112, x, 7), crown, 20),
      puffy(heap(155, -360, 95, 112, x + 1, 7), crown, 20),
      puffy(heap(10, -384, 70, 90, x + 3, 6), crown, 18),
    ),
  );
}

function fern(x: number, y: number, length: number, colour: string): Svg {
  const frond = (heading: number): Svg => {
    const stem = whip([x, y], length, [-90 + heading * 0.4, -90 + heading, -90 + heading * 2.2]);
    return (
      fill(tube(stem, [2, 1]), colour) +
      all(
        times(9, (leaf) =>
          fill(
            move(stretch(poly('-1,0 0,-0.35 1,0 0,0.35'), length * (0.2 - leaf * 0.017)), ...stem[6 + leaf * 2]),
            colour,
          ),
        ),
      )
    );
  };
  return all([-42, -14, 16, 44].map(frond));
}

const waterfall = (x: number): Svg =>
  all(
    lit(
      move(poly('-230,560 -170,380 -120,360 -100,290 -26,276 30,282 96,270 124,350 180,392 240,560', 10), x, 0),
      ['#1c3a85', '#162b70', '#5fc4e5'],
      30,
    ),
    [-84, -56, 62, 88].map((out, index) => pine(x + out, 286, 46 + (index % 2) * 22, '#1e3f8a')),
    wash(box(x - 26, 277, 56, 270, 6), '#b8fbff', '#52c4ee'),
    times(9, (jet) =>
      line(
        `M${x - 21 + jet * 6} ${290 + ((jet * 53) % 130)}v${50 + (jet % 3) * 20}`,
        jet % 2 ? '#ffffff' : '#3fa0d9',
        2,
        0.7,
      ),
    ),
    glow(x, 510, 150, 70, '#b8fbff', 0.8),
  );

export const HOLLOW: Landscape = {
  sky(width) {
    const random = seeded_random(8);
    const craters = [
      [-22, -18, 14],
      [20, 14, 18],
      [-16, 32, 8],
      [26, -30, 7],
    ].map(([x, y, radius]) => fill(oval(x, y, radius), '#b4dcf5', 0.6));
    return all(
      wash(box(0, 0, width, 540), '#0a0838', '#171a6b', '#1f4f9c', '#45c2c9'),
      rect(0, 539, width, 190, MIST),
      times(190, () =>
        fill(oval(random() * width, random() * 400, between(random, 0.5, 1.6)), '#ffffff', between(random, 0.3, 1)),
      ),
      aurora(width, 200, 3, '#52ffb8'),
      aurora(width, 300, 9, '#3dd2ff'),
      glow(960, 160, 250, 250, '#b8f0ff', 0.55),
      at(960, 160, lit(oval(0, 0, 68), ['#f4feff', '#bfe3fa'], 12, all(craters))),
      line('M330 70l90 34', '#ffffff', 1.4, 0.5),
      spark(420, 104, 2, BLUE),
    );
  },
  clouds: (width) =>
    strewn(width, 4, 2, (x, random) => {
      const y = between(random, 170, 320);
      return all(
        [box(x - 150, y, 300, 9, 5), box(x - 90, y - 8, 150, 11, 6)].map(
          (wisp) => fill(move(wisp, 2, -2), '#7fd4f0') + fill(wisp, '#27509e'),
        ),
      );
    }),
  far(width) {
    const peaks = rolling(width, 380, 5, [3, 46], [8, 22], [19, 7]);
    const ridge = rolling(width, 455, 7, [4, 16], [7, 8]);
    return all(
      lit(below(width, peaks, 600), ['#2c68b0', '#27589f', '#8fe3f5'], 26),
      haze(width, 390, 480, '#45b4c9', 0.75),
      strewn(width, 110, 3, (x, random) => pine(x, ridge(x) + 10, between(random, 34, 78), '#2672a8')),
      wash(below(width, ridge, 560), '#2672a8', MIST),
    );
  },
  middle: (width) =>
    all(
      wrapped(width, waterfall(700)),
      strewn(width, 34, 6, (x, random) =>
        Math.abs(x - 700) < 130 ? '' : pine(x, 545, between(random, 90, 210), pick(random, ['#1e4a94', '#1c4088'])),
      ),
      wrapped(
        width,
        all(
          [
            [180, 0.62, VIOLET, 8],
            [290, 0.36, AQUA, -12],
            [1180, 0.5, AQUA, -8],
            [1560, 0.72, BLUE, 10],
            [1690, 0.4, VIOLET, 14],
            [2000, 0.44, AQUA, -6],
          ].map(([x, size, colour, lean]) => glowcap(+x, 545, +size, `${colour}`, +lean, 0.42)),
        ),
      ),
      haze(width, 470, 548, '#3fb0cc', 0.8),
      lit(below(width, rolling(width, 546, 2, [6, 7], [11, 4])), ['#1c4a8c', '#1c4088', '#5fd4e5'], 8),
      strewn(width, 30, 4, (x, random) => spark(x, between(random, 400, 540), 1.3, '#d4ff8a')),
    ),
  near: (width) =>
    all(
      wrapped(
        width,
        all(
          old_tree(330, true),
          glowcap(900, 570, 1.12, AQUA, -10),
          glowcap(1070, 570, 0.58, VIOLET, 16),
          old_tree(1640, false),
          glowcap(2200, 570, 0.98, VIOLET, 10),
          glowcap(2060, 570, 0.46, BLUE, -16),
        ),
      ),
      strewn(width, 15, 5, (x, random) => fern(x, 572, between(random, 50, 92), pick(random, ['#1a5c8a', '#1a3f7d']))),
      strewn(width, 12, 8, (x, random) =>
        puffy(
          heap(x, 578, between(random, 36, 70), between(random, 26, 44), Math.round(x), 6),
          ['#1a3578', '#151f5c', '#3fa0c2'],
          10,
        ),
      ),
      wash(box(0, 566, width, 160), '#151f5c', '#0c0c38', '#070420'),
      strewn(width, 26, 9, (x, random) => spark(x, between(random, 620, 715), 1.2, VIOLET)),
    ),
  ground(width) {
    const moss = rolling(width, 608, 4, [12, 5], [29, 3]);
    const stones = (y: number, count: number, seed: number, stone: Material): Svg => {
      const random = seeded_random(seed);
      const span = width / count;
      const slabs = times(count, (index) =>
        box(index * span + seed * 17, y + between(random, -3, 3), span - 5, 42, between(random, 9, 18)),
      );
      return wrapped(width, all(slabs.map((slab) => lit(slab, stone, 9))));
    };
    const gem = (x: number, y: number, colour: string): Svg =>
      glow(x, y, 34, 34, colour, 0.6) +
      inked(move(poly('0,-11 7,-2 4,9 -4,9 -7,-2'), x, y), mix(colour, '#ffffff', 0.3), 1.5) +
      fill(move(poly('0,-11 7,-2 0,0'), x, y), '#ffffff', 0.8);
    return all(
      rect(0, 590, width, 150, '#140f3d'),
      stones(598, 8, 1, ['#4d479e', '#37307d', '#7a7fd1']),
      stones(644, 6, 3, ['#3a3485', '#2a2366', '#5a58b0']),
      stones(690, 7, 6, ['#2a2366', '#1e1850', '#433d8f']),
      gem(150, 644, VIOLET),
      gem(470, 688, AQUA),
      gem(650, 642, BLUE),
      inked(below(width, moss, 566), '#16908f', 2),
      strewn(width, 30, 2, (x, random) => tuft(x, 568, between(random, 7, 16), '#4fe5c2')),
      wash(box(0, 563, width, 35), '#7dffd9', '#2fc4b0', '#1ca39e'),
      strewn(width, 9, 5, (x, random) =>
        lit(oval(x, between(random, 578, 585), between(random, 18, 32), 6), ['#a5d4f0', '#5f8fc9'], 3),
      ),
      strewn(width, 26, 6, (x, random) => tuft(x, 603, between(random, 7, 13), '#16908f')),
      strewn(width, 12, 7, (x, random) => spark(x, between(random, 598, 612), 1.4, '#d4ff8a')),
    );
  },
  front: (width) =>
    strewn(
      width,
      6,
      3,
      (x, random) =>
        fern(x, 745, between(random, 95, 120), '#0a0830') +
        glowcap(x + 90, 745, 0.24, pick(random, [AQUA, VIOLET]), 12),
    ),
};
