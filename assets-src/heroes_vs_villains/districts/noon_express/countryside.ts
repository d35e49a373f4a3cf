// What rushes by. Each tile's right edge continues into its left.
import { layers, random_at, wash, words } from '../../../code_city/districts/scenery/brush.ts';
import { blob, box, oval, poly, times } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, clip, fade, fill, inked, line, rect } from '../../../kit/svg.ts';
import { CREAM, IRON, PAPER, PEN, PLUM, STONE, TOMATO, WOOD, shaded } from '../comic/colours.ts';
import { billow, cloud, hills, sun, swell } from '../comic/outdoors.ts';
import { halftone, rays } from '../comic/pen.ts';
import { wrapped } from '../comic/stage.ts';
import { RAIL_Y } from './rolling_stock.ts';

const FIELD_INK = '#4f8f7c';

export const sky = (width: number): Svg =>
  layers(
    wash(box(-40, -40, width + 80, 520), '#35b4e6', '#9fe6ee', '#fff3c0'),
    fade(0.26, halftone(-40, width + 80, 170, -30, '#1f8fdc', 20)),
    rays(760, 110, 1100, 18, PAPER, 0.17),
    sun(760, 110, 40),
  );

function peak(x: number, height: number): Svg {
  const [top, half] = [350 - height, height * 1.35];
  const shape = poly(
    `${x - half},350 ${x - half * 0.3},${top + height * 0.36} ${x},${top} ${x + half * 0.4},${top + height * 0.44} ${x + half},350`,
    6,
  );
  const snow = at(x, top, fill(poly('-70,-4 70,-4 60,40 30,32 16,50 -4,34 -26,48 -60,36'), PAPER));
  const shadow = fill(
    poly(`${x},${top} ${x - 16},${top + 60} ${x + 14},${top + 90} ${x - 20},350 ${x - half},350 ${x - half},${top}`),
    '#6f7fd0',
    0.3,
  );
  return inked(shape, '#a9bdf0', 1.1, '#7f93dc') + clip([shape], snow + shadow);
}

export const far = (width: number): Svg =>
  layers(
    wrapped(width, cloud(260, 190, 240) + cloud(900, 160, 170) + cloud(1480, 200, 260)),
    wrapped(width, layers([150, 110, 170, 120, 90, 160, 124].map((height, index) => peak(index * 274 + 60, height)))),
    fill(hills(width, 322, 18, 3), '#a6dcc0'),
  );

const drawn = (points: string, colour: string): Svg => inked(poly(points), colour, 1.1, FIELD_INK);

const barn = (): Svg =>
  drawn('-30,4 -30,-28 -18,-46 0,-54 18,-46 30,-28 30,4', TOMATO) +
  line('M-12 2v-24h24v24l-24-24M-12 2l24-24', PAPER, 2) +
  inked(box(34, -60, 22, 64, 10), STONE, 1.1, FIELD_INK);

const windmill = (): Svg =>
  drawn('-18,4 -10,-64 0,-76 10,-64 18,4', CREAM) +
  layers(times(4, (index) => at(0, -62, drawn('4,0 50,0 50,13 14,11', PAPER), 1, 25 + index * 90)));

const hoarding = (lines: string): Svg =>
  line('M-44 6v-30M44 6v-30', FIELD_INK, 4) +
  drawn('-70,-72 70,-72 70,-22 -70,-22', PAPER) +
  words(lines, 0, -52, 16, PLUM, 'title');

const copse = (): Svg =>
  line('M0 4v-20', WOOD, 5) +
  billow([oval(-13, -24, 14), oval(13, -24, 14), oval(0, -40, 16)], '#6cc478', '#4fa576', FIELD_INK, 6);

const sheep = (): Svg => inked(oval(0, -6, 10, 7), PAPER, 1, FIELD_INK) + fill(oval(10, -9, 4), IRON);

export function middle(width: number): Svg {
  const random = random_at(width);
  const [back, front] = [hills(width, 344, 18, 2), hills(width, 388, 12, 3)];
  const on_hill = (x: number, sight: Svg): Svg => at(x, swell(x, width, 344, 18, 2) + 4, sight);
  const crops = times(8, (index) =>
    at((index * width) / 8, 0, fill(poly('110,300 230,300 150,420 0,420'), index % 2 ? '#f5dc78' : '#8fd28a')),
  );
  return layers(
    inked(back, '#b4e08a', 1.1, FIELD_INK) + clip([back], layers(crops)),
    [90, 150, 560, 1010, 1060, 1120, 1620, 2080, 2130, 2460].map((x) => on_hill(x, copse())),
    on_hill(330, barn()) + on_hill(1380, windmill()) + on_hill(2300, barn()),
    on_hill(790, hoarding('YOU JUST\nMISSED IT')) + on_hill(1860, hoarding('VISIT SUNNYSIDE\nWHILE IT LASTS')),
    inked(front, '#84cc6c', 1.1, FIELD_INK),
    times(14, (_, share) =>
      at(40 + share * (width - 120) + between(random, 0, 50), between(random, 392, 408), sheep()),
    ),
  );
}

/** The telegraph line, the verge and the far track, all drawn out by speed. */
export function track(width: number): Svg {
  const random = random_at(width);
  const blurs = (top: number, bottom: number, colour: string): Svg =>
    line(
      times(22, () => `M${random() * width} ${between(random, top, bottom)}h${between(random, 40, 150)}`).join(''),
      colour,
      2.2,
    );
  const pole = line('M300 420V150M268 170h64M276 192h48', shaded(WOOD, 0.45), 7) + line('M301 420V150', WOOD, 3);
  const wires = line([166, 188].map((y) => `M300 ${y}q${width / 2} 70 ${width} 0`).join(''), PEN, 1.2, 0.5);
  const bushes = [700, 1180].map((x) =>
    inked(blob(`${x - 130},416! ${x - 40},396 ${x + 20},380 ${x + 56},416!`), '#4fa85e', 1.2, FIELD_INK),
  );
  const sleepers = times(width / 100, (index) =>
    inked(
      poly('22,436 60,436 38,466 -4,466').map(([x, y]) => [x + index * 100, y]),
      shaded(WOOD, 0.35),
      1,
      PEN,
    ),
  );
  return layers(
    wrapped(width, layers(wires, pole, bushes)),
    rect(0, 412, width, 16, '#5cb85e') + rect(0, 426, width, 80, '#c9b4a4'),
    wrapped(width, layers(blurs(414, 424, '#a6e07c'), blurs(430, 490, '#9c8898'), sleepers)),
    rect(0, 437, width, 4, IRON) + rect(0, RAIL_Y - 1, width, 9, PEN) + rect(0, RAIL_Y, width, 4, STONE),
  );
}

export const speed_line = (): Svg => fill(blob('-90,0! 40,-2 90,0! 40,2'), '#ffffff');
