// Sundown Speedway: a desert highway among mesas, at sunset.
import { type Shape, blob, box, curve, move, oval, poly, times, tube } from '../kit/geometry.ts';
import { text } from '../kit/lettering.ts';
import { INK, type Material, mix } from '../kit/palette.ts';
import { between, pick, seeded_random } from '../kit/random.ts';
import { type Svg, at, clip, fade, fill, glow, line, rect } from '../kit/svg.ts';
import { type Landscape, all, below, haze, lit, rolling, strewn, tuft, wash, wrapped } from './landscape.ts';

const DUST = '#ffab7a';
const DUSK = '#5b2472';
const RIM = '#ffb56b';
const SHADE: Material = ['#6d2a78', '#4d1f6b', RIM];
const CACTUS: Material = ['#5d4a8c', '#43306f', '#ffb58a'];

function butte_shape(half: number, height: number, seed: number): Shape {
  const random = seeded_random(seed);
  const side = (way: number): Shape =>
    [
      [0.86, 1],
      [0.97, 0.96],
      [0.98, 0.76],
      [1.08, 0.73],
      [1.1, 0.42],
    ]
      .map(([out, up]): [number, number] => [
        way * (half * out + between(random, -3, 3)),
        -height * (up + between(random, -0.025, 0.025)),
      ])
      .concat([
        [way * (half * 1.1 + height * 0.2), -height * 0.3],
        [way * (half * 1.1 + height * 0.75), 0],
      ]);
  return poly([...side(-1).toReversed(), ...side(1)], 4);
}

function rock(shape: Shape, height: number, stone: Material, seed: number): Svg {
  const random = seeded_random(seed);
  const strata = times(7, (band) =>
    rect(
      -500,
      -height * (0.14 + band * 0.125),
      1000,
      between(random, 3, 11),
      band % 2 ? stone[1] : stone[2]!,
      band % 2 ? 0.45 : 0.16,
    ),
  );
  const cracks = times(16, () =>
    line(
      `M${between(random, -200, 200)} ${-height * between(random, 0.7, 1)}v${height * between(random, 0.12, 0.34)}`,
      stone[1],
      between(random, 2, 6),
      0.55,
    ),
  );
  return lit(shape, stone, height * 0.16, all(strata, cracks));
}

const butte = (x: number, y: number, half: number, height: number, stone: Material): Svg =>
  at(x, y, rock(butte_shape(half, height, x), height, stone, x));

function trestle(from: number, spans: number): Svg {
  const colour = '#7d2f78';
  const bents = times(spans + 1, (bent) =>
    line(
      `M${from + bent * 52} 398V560${bent < spans ? `M${from + bent * 52} 400l52 44l-52 44l52 44M${from + bent * 52 + 52} 400l-52 44l52 44l-52 44` : ''}`,
      colour,
      2.6,
    ),
  );
  const car = (x: number): Svg =>
    fill(box(x, 366, 66, 25, 4), DUSK) + all(times(4, (window) => rect(x + 7 + window * 14, 372, 9, 9, '#ffe08a')));
  const engine =
    fill(poly('0,392 0,360 24,360 24,372 48,372 46,356 60,356 57,372 66,374 76,392', 2), DUSK) +
    rect(6, 365, 11, 9, '#ffe08a') +
    glow(72, 378, 30, 14, '#fff3b0');
  const smoke = times(7, (puff) =>
    fill(oval(50 - puff * 22, 346 - puff ** 0.7 * 11, 7 + puff * 2.6), '#ffd9c2', 0.6 - puff * 0.07),
  );
  return all(
    bents,
    rect(from - 30, 392, spans * 52 + 60, 8, colour),
    times(3, (index) => car(from + 50 + index * 70)),
    at(from + 260, 0, all(smoke) + engine),
  );
}

function saguaro(x: number, size: number, is_flipped = false): Svg {
  const arms = [
    tube(curve('0,-80 -34,-88 -44,-112 -44,-150'), [12, 12, 11]),
    tube(curve('0,-112 32,-120 42,-144 42,-182'), [12, 12, 11]),
    tube(curve('0,10 0,-100 0,-222'), [17, 18, 15]),
  ];
  return at(
    x,
    570,
    all(arms.map((arm) => lit(arm, CACTUS, 10))) +
      line('M-5 0V-222M6 0V-222M-44 -112V-150M42 -144V-182', CACTUS[1], 1.6),
    size,
    0,
    is_flipped,
  );
}

const neon = (words: string, x: number, y: number, size: number, colour: string, font: 'script' | 'sign'): Svg =>
  glow(x, y - size * 0.3, size * words.length * 0.42, size * 1.1, colour, 0.5) +
  text(words, x, y, size, mix(colour, '#ffffff', 0.75), { font, ink: 1.6, ink_colour: colour });

function diner(x: number): Svg {
  const windows = times(
    5,
    (pane) =>
      wash(box(-150 + pane * 52, -92, 44, 46, 6), '#ffe9a8', '#ff9f5c') +
      (pane % 2 ? '' : fill(oval(-128 + pane * 52, -66, 8), DUSK) + fill(box(-141 + pane * 52, -58, 26, 12, 6), DUSK)),
  );
  const bulbs = times(
    13,
    (bulb) => fill(oval(-132 + bulb * 22, -152, 2.6), '#fff3b0') + fill(oval(-132 + bulb * 22, -232, 2.6), '#fff3b0'),
  );
  return at(
    x,
    570,
    all(
      line('M-90 -120v-30M90 -120v-30', SHADE[1], 7),
      lit(box(-146, -242, 292, 100, 22), ['#3d1a5e', '#2e1452', RIM], 8),
      bulbs,
      neon('Last Bite', 0, -178, 50, '#35e6ff', 'script'),
      lit(box(-170, -118, 340, 130, 26), SHADE, 16),
      windows,
      wash(box(116, -92, 36, 92, 6), '#ffcf8a', '#d9607a'),
      line('M-166 -32H108', '#ff6fb0', 3),
      glow(-30, -32, 170, 16, '#ff6fb0', 0.5),
      lit(box(-182, -124, 364, 16, 8), ['#a83f86', '#7d2f78', RIM], 6),
    ),
  );
}

const billboard = (x: number): Svg =>
  at(
    x,
    570,
    all(
      line('M-80 0V-130M80 0V-130M-80 -20L80 -110M80 -20L-80 -110', SHADE[1], 7),
      lit(box(-128, -236, 256, 116, 6), SHADE, 8),
      wash(box(-118, -226, 236, 96, 3), '#e8a08f', '#b85c86'),
      text('SPEED LIMIT', 0, -190, 27, DUSK, { font: 'sign' }),
      text('you wish', 0, -150, 32, '#ffeccf', { font: 'script' }),
    ),
  );

const water_tower = (x: number): Svg =>
  at(
    x,
    570,
    all(
      line('M-56 0L-36 -190M56 0L36 -190M-52 -30L44 -110L-36 -190M52 -30L-44 -110L36 -190M-44 -110H44', SHADE[1], 5),
      lit(box(-56, -286, 112, 98, 8), SHADE, 28, line('M-56 -266H56M-56 -206H56', SHADE[1], 4)),
      lit(poly('-66,-284 0,-326 66,-284', 3), SHADE, 14),
      text('DRY', 4, -226, 30, '#b85c86', { font: 'sign' }),
    ),
  );

function telegraph(width: number, count: number): Svg {
  const span = width / count;
  const pole = (x: number): Svg =>
    lit(box(x - 5, 290, 10, 290), SHADE, 6) +
    lit(box(x - 34, 306, 68, 7), SHADE, 4) +
    all([-28, 28].map((out) => line(`M${x + out} 303q${span / 2} 80 ${span} 0`, SHADE[1], 1.4, 0.75)));
  return wrapped(width, all(times(count, (index) => pole(40 + index * span))));
}

export const CANYON: Landscape = {
  sky(width) {
    const random = seeded_random(3);
    const slats = [box(0, 0, width, 318), ...times(8, (slat) => box(0, 322 + slat * 21, width, 17 - slat * 1.5))];
    return all(
      wash(box(0, 0, width, 520), '#2b1470', '#7a2496', '#e8478f', '#ff8a62', '#ffd98a'),
      rect(0, 519, width, 210, DUST),
      times(60, () =>
        fill(
          oval(random() * width, random() ** 2 * 170, between(random, 0.6, 1.5)),
          '#ffffff',
          between(random, 0.3, 0.9),
        ),
      ),
      glow(800, 340, 560, 380, '#ffcf7a', 0.75),
      clip(slats, wash(oval(800, 320, 178), '#fffbd0', '#ffe27a', '#ff9a5c')),
    );
  },
  clouds: (width) =>
    strewn(width, 9, 5, (x, random) => {
      const [y, half] = [between(random, 70, 300), between(random, 90, 220)];
      const colour = mix('#8a2f9e', '#ff7f96', (y - 70) / 230);
      const bars = [
        box(x - half, y, half * 2, 15, 9),
        box(x - half * 0.7, y - 13, half * 1.05, 18, 10),
        box(x - half * 0.45, y - 25, half * 0.5, 18, 10),
        box(x - half * 0.1, y + 12, half * 1.4, 9, 5),
      ];
      return fade(
        0.92,
        all(
          bars.map((bar) => fill(move(bar, 3, 3), '#ffc08a')),
          bars.map((bar) => fill(bar, colour)),
        ),
      );
    }),
  far: (width) =>
    all(
      wrapped(
        width,
        all(
          [
            [120, 110, 130],
            [620, 150, 105],
            [1050, 60, 150],
            [1500, 130, 120],
          ].map(([x, half, tall]) => butte(x, 510, half, tall, ['#f2848a', '#e5738f', '#ffc08a'])),
          [
            [330, 70, 230],
            [450, 14, 200],
            [880, 18, 165],
            [1260, 96, 205],
            [1700, 24, 215],
          ].map(([x, half, tall]) => butte(x, 520, half, tall, ['#dd6088', '#bd4c8c', '#ffc08a'])),
        ),
      ),
      haze(width, 430, 505, DUST, 0.9),
      rect(0, 504, width, 60, DUST),
    ),
  middle(width) {
    const stone: Material = ['#b8447c', '#8a3280', RIM];
    const arch = blob(
      '-210,0! -165,-110 -140,-215 -50,-262 70,-250 150,-190 170,-90 220,0! 96,0! 92,-110 50,-190 -40,-198 -84,-130 -90,0!',
    );
    const dunes = (level: number, seed: number, sand: Material): Svg =>
      lit(below(width, rolling(width, level, seed, [4, 10], [7, 6])), sand, 12);
    return all(
      trestle(380, 9),
      wrapped(
        width,
        all(
          butte(110, 560, 20, 290, stone),
          butte(260, 560, 110, 190, stone),
          butte(960, 560, 100, 186, stone),
          at(1620, 550, rock(arch, 260, stone, 4)),
          butte(1990, 560, 22, 240, stone),
        ),
      ),
      haze(width, 460, 550, '#f2848a', 0.75),
      dunes(528, 2, ['#d9607a', '#c2507c', '#ffc08a']),
      strewn(width, 14, 3, (x, random) => at(x, 545, at(0, -570, saguaro(0, 1)), between(random, 0.13, 0.24))),
      dunes(552, 6, ['#a83f7c', '#963678', '#ff9f7a']),
    );
  },
  near: (width) =>
    all(
      telegraph(width, 4),
      wrapped(
        width,
        all(
          saguaro(220, 1.15),
          saguaro(330, 0.6, true),
          diner(1010),
          water_tower(1560),
          saguaro(1780, 0.85, true),
          billboard(2300),
          saguaro(560, 0.7),
        ),
      ),
      strewn(
        width,
        16,
        4,
        (x, random) =>
          at(x, 572, lit(poly('-40,0 -30,-22 -6,-32 24,-24 42,0', 5), SHADE, 10), between(random, 0.4, 1.1)) +
          tuft(x + 50, 570, between(random, 16, 34), CACTUS[0]),
      ),
      wash(box(0, 566, width, 160), '#5b2472', '#341660', '#170c3b'),
      strewn(width, 40, 2, (x, random) =>
        line(`M${x} ${between(random, 585, 680)}h${between(random, 30, 110)}`, '#7d2f78', 3, 0.4),
      ),
    ),
  ground(width) {
    const kerb = times(16, (block) =>
      rect((block * width) / 16, 600, width / 16, 13, block % 2 ? '#fff0dc' : '#18b8b0'),
    );
    const fossil = line('M0 0q6 -6 0 -10q-12 -4 -13 9q1 15 17 13q17 -5 13 -24', '#ffd9a8', 4, 0.8);
    return all(
      rect(0, 600, width, 140, '#e8784f'),
      ['#c9544f', '#e0704f', '#a83c58', '#7a2c5e', '#57205c'].map((colour, index) =>
        fill(below(width, rolling(width, 632 + index * 19, index + 8, [2, 3], [9, 2]), 740), colour),
      ),
      strewn(width, 12, 3, (x, random) =>
        line(`M${x} ${between(random, 620, 690)}l5 12l-6 9l4 12`, '#57205c', 2, 0.55),
      ),
      strewn(width, 14, 6, (x, random) =>
        lit(box(x, between(random, 628, 710), between(random, 12, 30), 9, 4), ['#f29a6b', '#a83c58'], 4),
      ),
      at(300, 668, fossil),
      rect(0, 613, width, 11, '#57205c', 0.45),
      rect(0, 559, width, 57, INK),
      wash(box(0, 561, width, 39), '#6b4a94', '#3a2a6b'),
      rect(0, 561, width, 2.5, RIM),
      times(4, (dash) => fill(move(poly('4,0 100,0 96,4 0,4'), (dash * width) / 4 + 30, 580), '#ffd93b')),
      strewn(width, 20, 8, (x, random) =>
        line(
          `M${x} ${between(random, 567, 596)}h${between(random, 10, 60)}`,
          pick(random, ['#8a62ad', '#2e2058']),
          1.4,
          0.6,
        ),
      ),
      kerb,
      rect(0, 609, width, 4, INK, 0.25),
    );
  },
  front: (width) =>
    strewn(width, 5, 4, (x, random) =>
      all(
        lit(
          move(poly('-110,60 -84,6 -30,-16 40,-4 96,60', 10), x, between(random, 690, 706)),
          ['#341660', '#24104a', '#c9547c'],
          16,
        ),
        times(3, (leaf) => tuft(x + 90 + leaf * 14, 740, between(random, 60, 105), '#24104a')),
      ),
    ),
};
