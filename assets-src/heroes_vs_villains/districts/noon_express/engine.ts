// Room 3: the locomotive, seen from the service deck beside it. The scene adds its wheels, rods and smoke.
import { layers, random_at, words } from '../../../code_city/districts/scenery/brush.ts';
import { blob, box, oval, poly, star, times } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, fill, line, rect } from '../../../kit/svg.ts';
import { arch, pane } from '../comic/buildings.ts';
import {
  BRASS,
  CREAM,
  IRON,
  NAVY,
  ORANGE,
  PAPER,
  PEN,
  PINK,
  SHADE,
  STONE,
  TOMATO,
  YELLOW,
  shaded,
  sunlit,
} from '../comic/colours.ts';
import { dial, pipe, plate, rivets, wheel } from '../comic/machines.ts';
import { billow } from '../comic/outdoors.ts';
import { dots, flat, plank, rod, solid, spot, stroke } from '../comic/pen.ts';
import { balloon, burst, fascia, notice } from '../comic/signs.ts';
import { onlooker, peaked_cap } from '../comic/townsfolk.ts';
import { UNDERFRAME, chassis } from './rolling_stock.ts';

const LIVERY = '#2fa58e';

function coal_heap(x: number, colour: string): Svg {
  const random = random_at(x);
  const lumps = [5, 4, 2].map((count, row) =>
    times(count, (index) =>
      solid(star(x + (index - (count - 1) / 2) * 24, 244 - row * 19, 18, 15, 3, between(random, 0, 90)), colour, 6),
    ),
  );
  return layers(lumps.toReversed().flat());
}

export const tender = (): Svg =>
  layers(
    chassis(390, TOMATO),
    coal_heap(76, IRON) + coal_heap(196, shaded(TOMATO, 0.5)) + coal_heap(316, ORANGE),
    plate(4, 250, 382, 122, LIVERY, line('M26 274h338v74H26z', YELLOW, 2)),
    plank(-4, 244, 398, 12, BRASS),
    notice(76, 184, 'MILD', -6) + notice(196, 180, 'HOT', 3, YELLOW) + burst(316, 176, 'VINDALOO', 6, YELLOW, 14),
    words('BRIGHTWATER & BEYOND', 195, 308, 26, YELLOW, 'title') +
      words('we stop at nothing', 195, 334, 17, PAPER, 'title'),
  );

const kettle = (): Svg =>
  layers(
    rod('M-34 -50q34-62 68 0', PEN, 4),
    solid(blob('36,-14! 62,-30 76,-60! 62,-62! 40,-38!'), BRASS, 4),
    solid(blob('-52,0! -46,-42 0,-62 46,-42 52,0!'), BRASS, 12, stroke('14,-50 30,-42 38,-24', 3, PAPER)),
    flat(oval(0, -66, 7), TOMATO),
  );

const cow = (): Svg =>
  layers(
    solid(
      blob('-44,0! -46,-44 -8,-62 34,-40 40,0!'),
      PAPER,
      8,
      fill(oval(-30, -36, 18, 14), IRON) + fill(oval(20, -8, 16, 14), IRON),
    ),
    rod('M4 -14l44 12M14 -26l42 8', PAPER, 11),
    flat(blob('-10,-100! -26,-118 -16,-122! -2,-106!'), CREAM) +
      flat(blob('16,-106! 22,-126! 32,-116 28,-100!'), CREAM),
    flat(blob('-14,-90! -44,-98 -38,-82'), IRON),
    solid(oval(10, -84, 27, 26), PAPER, 5, fill(oval(-4, -96, 16), IRON)),
    solid(oval(24, -66, 25, 16), PINK, 4) + spot(22, -70, 2.6) + spot(36, -70, 2.6),
    stroke('-2,-90 4,-87 10,-90', 1.5) + stroke('18,-91 24,-88 30,-91', 1.5) + stroke('10,-60 22,-56 34,-59'),
  );

function boiler(): Svg {
  const shading =
    rect(250, 176, 900, 14, sunlit(LIVERY, 0.5)) + dots(box(250, 246, 900, 70)) + rect(250, 278, 900, 40, SHADE, 0.25);
  return layers(
    solid(poly('1030,170 1026,128 994,76 1112,76 1082,128 1078,170', 3), NAVY, 12) + plank(988, 62, 130, 18, BRASS),
    at(420, 164, kettle()) + solid(blob('760,164! 768,124 804,110 840,124 848,164!'), BRASS, 12),
    rod('M306 164v-44', BRASS, 7) + solid(box(296, 104, 20, 30, 6), BRASS, 4),
    solid(oval(1124, 234, 32, 66), NAVY, 8),
    solid(box(250, 158, 760, 152, 6), LIVERY, 0, shading),
    plate(1000, 154, 126, 160, NAVY),
    [350, 490, 870].map((x) => solid(box(x, 155, 14, 158, 3), BRASS, 4)),
    pipe('M262 236h60q16 0 16 16v50M804 160v20h110q20 0 20 20v110', ORANGE, 8),
    dial(1063, 226, 32, -90, -90),
    fascia(680, 186, 330, TOMATO, 'NOON EXPRESS', 'arrives at noon, whatever the time'),
    dial(428, 220, 22, 40) + notice(428, 262, 'TOO FAST', 0, YELLOW, 11),
    solid(box(1126, 128, 44, 40, 6), BRASS) +
      flat(oval(1170, 148, 8, 19), sunlit(YELLOW)) +
      rod('M1140 168v14', BRASS, 6),
  );
}

const cab = (): Svg =>
  layers(
    plate(0, 140, 262, 240, LIVERY, line('M24 290h214v62H24z', YELLOW, 2)),
    solid(blob('-26,148! 10,120 130,110 250,120 284,148!'), TOMATO, 8),
    [26, 142].map((x) => flat(arch(x - 5, 163, 104, 110), BRASS)),
    pane(arch(26, 168, 94, 100), notice(73, 228, 'GONE TO\nFIGHT A\nRABBIT', -5, PAPER, 13), ORANGE),
    pane(arch(142, 168, 94, 100), at(190, 270, onlooker('mouse', STONE, NAVY, 'agog', peaked_cap())), ORANGE),
    words('No. 12', 131, 334, 36, YELLOW, 'title'),
  );

export const locomotive = (): Svg =>
  layers(
    rod('M-30 392H20', IRON, 7),
    flat(box(10, 306, 1140, 104, 6), UNDERFRAME) + rivets(30, 398, 1100, IRON),
    boiler(),
    plank(256, 304, 900, 13, TOMATO),
    cab(),
    rod('M820 354h140M820 378h140', STONE, 4),
    plate(950, 326, 150, 72, BRASS) + words('PUFF', 1025, 371, 24, shaded(BRASS, 0.6), 'title'),
    solid(
      poly('1140,340 1200,350 1310,446 1140,446', 4),
      TOMATO,
      8,
      line('M1154 350v96M1168 350l18 96M1182 352l42 94M1196 360l66 86', shaded(TOMATO, 0.6), 6),
    ),
    at(1208, 356, cow(), 1, 6),
    balloon(1290, 208, 'WELL, IT\nCAUGHT ME', -40, 56),
  );

/** The crank pin is 44 to the right of the centre, opposite the balance weight. */
export const driving_wheel = (): Svg =>
  wheel(88, TOMATO, 10, flat(blob('-48,-56! -74,0 -48,56!'), shaded(TOMATO)) + flat(box(-8, -14, 66, 28, 14), TOMATO));

const bearing = (x: number): Svg => flat(oval(x, 0, 13), BRASS) + spot(x, 0, 4.5, PEN);

/** Joins three crank pins, 190 apart. */
export const coupling_rod = (): Svg => solid(box(-190, -7, 380, 14), STONE, 4) + layers([-190, 0, 190].map(bearing));

/** From the front crank pin to the crosshead, 150 apart. */
export const piston_rod = (): Svg => solid(box(-75, -6, 150, 12), STONE, 4) + bearing(-75) + bearing(75);

export const puff = (): Svg =>
  billow(
    [oval(-26, 8, 24), oval(24, 12, 24), oval(-8, -16, 26), oval(20, -12, 22), oval(-2, 18, 24)],
    '#ffffff',
    '#d8d9f2',
    '#9a9bd0',
    7,
  );
