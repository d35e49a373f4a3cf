// Carrot Meadows: a farm valley with giant carrots, on a bright morning.
import { blob, box, oval, times } from '../kit/geometry.ts';
import { INK, mix } from '../kit/palette.ts';
import { between, pick } from '../kit/random.ts';
import { type Svg, at, clip, fade, fill, glow, inked, line, rect } from '../kit/svg.ts';
import {
  BLOSSOM,
  LEAVES,
  MIST,
  balloon,
  cottage,
  daisy,
  fence,
  fields,
  giant_carrot,
  mountain,
  pebble,
  signpost,
  sunflower,
  tree,
  windmill,
} from './farm.ts';
import {
  type Landscape,
  all,
  below,
  haze,
  heap,
  pine,
  puffy,
  rolling,
  shaft,
  strewn,
  tuft,
  wash,
  wrapped,
} from './landscape.ts';

export const MEADOW: Landscape = {
  sky: (width) =>
    all(
      wash(box(0, 0, width, 560), '#2f8df0', '#62c0fa', '#b5ecf7', '#fff6d6'),
      rect(0, 559, width, 200, MIST),
      glow(1010, 130, 520, 420, '#fff8d0', 0.8),
      [
        [900, 30, -700],
        [980, 46, -420],
        [1050, 26, -120],
        [1100, 36, 160],
      ].map(([x, span, slant]) => shaft(x, 120, 600, span, slant, '#fffbe0', 0.2)),
      glow(1010, 130, 150, 150, '#ffffff'),
      fill(oval(1010, 130, 52), '#fffef2'),
    ),
  clouds: (width) =>
    wrapped(
      width,
      all(
        [
          [180, 250, 170, 120],
          [700, 140, 110, 72],
          [1120, 310, 210, 130],
          [1560, 170, 130, 88],
          [430, 76, 60, 36],
        ].map(
          ([x, y, half, tall], seed) =>
            clip(
              [box(x - 400, 0, 800, y - 6)],
              puffy(heap(x, y, half, tall, seed + 3), ['#ffffff', '#c9dcfb', '#fffbe6'], tall * 0.24),
            ) + fill(box(x - half * 1.35, y - 12, half * 2.7, 11, 6), '#d7e6fc'),
        ),
        balloon(560, 240, 0.72, '#ff7f8e'),
        balloon(1380, 96, 0.42, '#a98bff'),
        line('M880 190q9 -9 16 0q7 -9 16 0M925 168q7 -7 12 0q5 -7 12 0M856 160q6 -6 10 0q4 -6 10 0', '#4a72b8', 2),
      ),
    ),
  far(width) {
    const foothills = rolling(width, 452, 4, [4, 14], [9, 6]);
    return all(
      wrapped(
        width,
        all(
          [
            [60, 230],
            [520, 250],
            [980, 215],
            [1400, 260],
          ].map(([x, tall], seed) => mountain(x, tall, seed + 20, ['#b4cdf7', '#9db4f0'])),
          [
            [270, 330],
            [760, 270],
            [1190, 350],
            [1620, 250],
          ].map(([x, tall], seed) => mountain(x, tall, seed + 7, ['#9db7f2', '#7c8fe0'])),
        ),
      ),
      clip([below(width, () => 380)], haze(width, 380, 470, MIST, 0.8)),
      strewn(width, 130, 5, (x, random) => pine(x, foothills(x) + 8, between(random, 16, 38), '#8fcbcf')),
      wash(below(width, foothills, 560), '#8fcbcf', MIST),
    );
  },
  middle(width) {
    const hill = rolling(width, 452, 11, [3, 24], [5, 12]);
    const farms = all(
      [300, 1480].map((x, index) => windmill(x, hill(x) + 4, 0.95 - index * 0.2, 20 + index * 35)),
      [420, 900, 985, 1900].map((x) => cottage(x, hill(x) + 4, 0.75)),
    );
    return (
      farms +
      fields(width, 452, 11, ['#8fd877', '#f5dd7a', '#63c47e', '#c3e878'], 0.3) +
      fields(width, 512, 17, ['#7bd268', '#ffd766', '#a9e066', '#c9a2ef'], 0.14)
    );
  },
  near: (width) =>
    all(
      wrapped(
        width,
        all(
          tree(250, 1.12, LEAVES, 3),
          giant_carrot(760, 1.05, -6),
          giant_carrot(905, 0.62, 11),
          signpost(1080),
          tree(1560, 1.0, BLOSSOM, 9),
          giant_carrot(2130, 0.85, 7),
          [
            [1840, 450],
            [1885, 420],
            [1930, 462],
            [2420, 440],
            [2465, 470],
            [520, 455],
          ].map(([x, top]) => sunflower(x, top)),
          fence(380, 6),
          fence(1180, 6),
          fence(2260, 7),
        ),
      ),
      strewn(width, 13, 8, (x, random) =>
        puffy(
          heap(x, 578, between(random, 40, 80), between(random, 34, 56), Math.round(x), 6),
          ['#4fb878', '#339080', '#a9ea8a'],
          12,
        ),
      ),
      wash(box(0, 566, width, 160), '#2f7f78', '#27476b', '#1b1f4d'),
      strewn(width, 60, 2, (x, random) =>
        fade(0.3, line(`M${x} 570v${between(random, 20, 80)}`, '#173a55', between(random, 4, 12))),
      ),
      wash(box(0, 690, width, 32), '#3d8fd1', '#24479c'),
      strewn(width, 50, 6, (x, random) =>
        line(`M${x} ${between(random, 692, 716)}h${between(random, 12, 40)}`, '#b5ecf7', 2, 0.7),
      ),
    ),
  ground(width) {
    const turf = rolling(width, 612, 1, [16, 4], [5, 3]);
    const buried = (x: number, turn: number): Svg =>
      at(
        x,
        612,
        inked(blob('-12,4 0,-2 12,4 8,34 0,62! -8,34'), '#ff9420', 2, '#5a2f45') +
          line('M-10 16h9M2 28h7M-6 40h6', '#d9542a', 2),
        1,
        turn,
      );
    return all(
      rect(0, 590, width, 150, '#a5663f'),
      ['#8c5040', '#6e3c44', '#522c48'].map((colour, index) =>
        fill(below(width, rolling(width, 648 + index * 28, index + 3, [3, 5], [7, 3]), 740), colour),
      ),
      strewn(width, 15, 4, (x, random) => pebble(x, between(random, 640, 716), random)),
      buried(130, 6),
      buried(420, -8),
      buried(620, 4),
      fill(
        below(width, (x) => turf(x) + 9, 590),
        '#522c48',
        0.45,
      ),
      inked(below(width, turf, 566), '#3fae55', 2, '#1d4a45'),
      strewn(width, 34, 9, (x, random) => tuft(x, 568, between(random, 8, 17), '#8fe05a')),
      wash(box(0, 563, width, 36), '#b4f064', '#6fd152'),
      wash(below(width, rolling(width, 573, 2, [6, 1.5]), 592), '#ffe9a8', '#efc27c'),
      strewn(width, 26, 3, (x, random) =>
        line(`M${x} ${between(random, 578, 589)}h${between(random, 4, 22)}`, '#d9a066', 2),
      ),
      strewn(width, 30, 5, (x, random) => tuft(x, 599, between(random, 7, 13), '#6fd152')),
      strewn(width, 8, 7, (x, random) => daisy(x, between(random, 599, 607), 3, pick(random, ['#ffffff', '#ffc2dc']))),
    );
  },
  front: (width) =>
    strewn(width, 6, 12, (x, random) =>
      all(
        times(7, (blade) =>
          tuft(x + blade * 26 - 80, 740, between(random, 50, 104), mix('#1d6a55', INK, (blade % 3) * 0.16)),
        ),
        line(`M${x} 730Q${x - 8} 690 ${x + 6} 662`, '#1d6a55', 4),
        daisy(x + 6, 660, 10, pick(random, ['#ffffff', '#ff9ec7', '#c9a2ef'])),
      ),
    ),
};
