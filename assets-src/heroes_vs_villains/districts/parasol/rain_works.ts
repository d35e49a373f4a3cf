// Room 2: the factory where clouds are wrung out, and the rain is graded and tested.
import { layers, words } from '../../../code_city/districts/scenery/brush.ts';
import { blob, box, oval, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, line, rect } from '../../../kit/svg.ts';
import { arch, bunting, pane } from '../comic/buildings.ts';
import {
  BLUE,
  BRASS,
  CREAM,
  GLASS,
  GREEN,
  IRON,
  LILAC,
  NAVY,
  ORANGE,
  PAPER,
  PEN,
  PINK,
  PLUM,
  STONE,
  TEAL,
  TOMATO,
  WOOD,
  YELLOW,
  shaded,
} from '../comic/colours.ts';
import { cog, dial, pipe, plate, rivets } from '../comic/machines.ts';
import { billow, cloud } from '../comic/outdoors.ts';
import { flat, footing, hazy, plank, rod, solid, spot, stripes, stroke } from '../comic/pen.ts';
import { balloon, burst, fascia, notice } from '../comic/signs.ts';
import { onlooker } from '../comic/townsfolk.ts';

const COPPER = '#d3855c';
const VERDIGRIS = '#3f9c9c';

const drop = (x: number, y: number): Svg => at(x, y, flat(blob('0,-12! 6,1 0,7 -6,1'), GLASS));

function vat(x: number, depth: number, grade: string, contents: Svg = ''): Svg {
  const water =
    rect(x, 392 - depth, 120, depth, BLUE, 0.75) +
    line(`M${x} ${392 - depth}q10-7 20 0t20 0t20 0t20 0t20 0t20 0`, PAPER, 2.5);
  return layers(
    pipe(`M${x + 56} 150v50`, COPPER, 14),
    solid(blob(`${x - 4},226! ${x + 18},200 ${x + 56},190 ${x + 94},200 ${x + 116},226!`), COPPER, 8),
    pane(box(x, 226, 112, 166), water + contents, '#8aa6d4'),
    plate(x - 6, 388, 124, 42, COPPER) + plank(x - 6, 220, 124, 10, BRASS),
    notice(x + 56, 236, grade, 0, YELLOW, 15),
  );
}

export const vats = (): Svg =>
  layers(
    footing(200, 432, 420),
    pipe('M-20 430V170q0-24 24-24H690', COPPER, 20),
    vat(10, 26, 'DRIZZLE') + vat(146, 96, 'DOWNPOUR', drop(180, 274) + drop(222, 282)),
    vat(
      282,
      120,
      'CATS & DOGS',
      at(312, 336, onlooker('cat', ORANGE, ORANGE, 'agog'), 0.72, -18) +
        at(364, 384, onlooker('dog', CREAM, CREAM), 0.78, 14),
    ),
    dial(134, 146, 17, -30) + dial(270, 146, 17, 20),
  );

function wrung_cloud(): Svg {
  const lobes = [
    oval(70, 272, 46),
    oval(112, 232, 50),
    oval(128, 296, 46),
    oval(172, 252, 44),
    oval(196, 282, 34),
    oval(236, 278, 40, 16),
  ];
  const eye = (x: number): Svg => flat(oval(x, 258, 11, 14), PAPER) + spot(x + 4, 260, 5);
  return (
    billow(lobes, '#eef0ff', '#b6bce6', PEN, 12) +
    eye(106) +
    eye(138) +
    stroke('92,242 102,238 112,232', 2) +
    stroke('132,232 142,238 152,242', 2) +
    flat(oval(124, 292, 13, 9), PEN)
  );
}

export const cloud_mangle = (): Svg =>
  layers(
    footing(320, 434, 420),
    plate(224, 190, 200, 236, VERDIGRIS),
    flat(box(244, 206, 160, 146, 14), shaded(NAVY, 0.5)),
    flat(blob('300,270! 440,268 500,290 520,350! 484,340! 470,300 430,286 300,286!'), '#d5d9f5'),
    wrung_cloud(),
    times(7, (index) => drop(250 + index * 24, 358 + (index % 2) * 10)),
    solid(poly('196,378 452,378 436,432 212,432', 5), COPPER, 12) +
      plank(188, 372, 272, 11, BRASS) +
      rivets(226, 420, 196, COPPER),
    words('WRING FOR SERVICE', 324, 408, 19, PAPER, 'title'),
    fascia(324, 118, 330, NAVY, 'THE RAIN WORKS', 'dampening spirits since breakfast'),
    balloon(70, 176, 'I HAD A\nSILVER LINING!', 24, 46),
  );

/** One of the mangle's two rollers. */
export const roller = (): Svg => cog(40, BRASS);

export const thunder_drum = (): Svg =>
  layers(
    footing(130, 434, 290),
    rod('M50 430l40-70M190 430l-40-70', IRON, 9),
    solid(oval(104, 296, 98), shaded(TOMATO, 0.2), 12) +
      solid(oval(124, 296, 94), BRASS, 4) +
      solid(oval(124, 296, 82), CREAM, 14),
    flat(poly('130,226 154,226 136,256 156,254 106,300 118,268 100,270'), YELLOW),
    words('THUNDER', 124, 326, 28, PLUM, 'title') + words('do not steal', 124, 346, 15, PEN, 'title'),
    rod('M290 430V170L236 226', IRON, 9) + flat(oval(290, 170, 11), BRASS),
    at(
      232,
      232,
      solid(blob('-14,-22! 16,-22! 18,26! -42,26! -40,6 -16,0'), WOOD, 6) + flat(box(-44, 24, 64, 8, 3), PEN),
      1,
      36,
    ),
    burst(70, 178, 'KRAKOOM!', -12),
  );

export const parade_test = (): Svg =>
  layers(
    footing(140, 434, 290),
    pipe('M270 430V130q0-20-20-20H200', VERDIGRIS, 14),
    at(
      170,
      170,
      rod('M36 -30q44 6 6 56', VERDIGRIS, 6) +
        rod('M-30 16l-56-18', VERDIGRIS, 12) +
        solid(box(-40, -40, 80, 78, 10), VERDIGRIS, 12) +
        solid(poly('-82,-10 -106,-30 -116,14 -86,6'), BRASS, 4),
      1,
      -32,
    ),
    line(times(7, (index) => `M${74 + index * 5} 232L${30 + index * 30} 316`).join(''), GLASS, 2.4, 0.8),
    rod('M24 360v-84M236 360v-84', PAPER, 3) + at(24, 0, bunting(212, 278)),
    (['mouse', 'pig', 'bear', 'cat'] as const).map((species, index) =>
      at(
        58 + index * 48,
        362,
        onlooker(species, [STONE, PINK, WOOD, LILAC][index], [TOMATO, GREEN, TEAL, YELLOW][index], 'agog'),
        0.66,
      ),
    ),
    solid(box(6, 360, 248, 70, 4), PLUM, 12, stripes(6, 248, 8, shaded(PLUM, 0.2))) + plank(0, 356, 260, 10, PAPER),
    notice(130, 398, 'TEST PARADE No. 41', -2, PAPER, 17),
  );

export const splash = (): Svg => line('M-14 2q14 6 28 0M-8 -1l-3-5M8 -1l3-5', PAPER, 1.4);

export const raindrop = (): Svg => fill(blob('0,-20! 1.6,14 0,20 -1.6,14'), GLASS);

function shed(x: number, bays: number): Svg {
  const roofs = times(bays, (bay) =>
    flat(poly(`${x + bay * 110},250 ${x + bay * 110 + 110},196 ${x + bay * 110 + 110},250`), VERDIGRIS),
  );
  const windows = times(bays * 2, (index) =>
    pane(arch(x + 14 + index * 55, 276, 28, 64), '', index % 3 ? YELLOW : NAVY),
  );
  return layers(roofs, plate(x, 248, bays * 110, 170, IRON), windows);
}

const chimney = (x: number, top: number): Svg =>
  layers(
    cloud(x + 30, top - 6, 170, STONE, LILAC, PEN),
    solid(
      poly(`${x - 20},${top} ${x + 20},${top} ${x + 32},410 ${x - 32},410`),
      COPPER,
      12,
      rect(x - 40, top + 30, 80, 18, PAPER),
    ),
    plank(x - 27, top - 4, 54, 14, IRON),
  );

/** The sheds behind the machines. */
export const works_skyline = (): Svg =>
  hazy(
    '#46548c',
    0.66,
    layers(
      chimney(60, 110) + chimney(640, 84) + chimney(1090, 120),
      pipe('M60 190H560q20 0 20 20v60M640 150H1090', VERDIGRIS, 14),
      shed(-20, 3) + shed(520, 2) + shed(900, 3),
    ),
  );
