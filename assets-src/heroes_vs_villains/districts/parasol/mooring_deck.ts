// Room 1: the jetty where airships moor.
import { layers, words } from '../../../code_city/districts/scenery/brush.ts';
import { blob, box, oval, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, line } from '../../../kit/svg.ts';
import { arch, crate, facade, pane } from '../comic/buildings.ts';
import {
  BRASS,
  CREAM,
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
  sunlit,
} from '../comic/colours.ts';
import { canopy, furled, plate, rivets } from '../comic/machines.ts';
import { flat, footing, pen_line, plank, rod, solid, spot, stripes } from '../comic/pen.ts';
import { fascia, headline, notice } from '../comic/signs.ts';
import { onlooker, peaked_cap, top_hat } from '../comic/townsfolk.ts';

export function airship(): Svg {
  const envelope = blob('30,190 130,118 320,100 490,130 560,190 490,250 320,278 130,260');
  const gores =
    line('M30 190Q290 70 560 190M30 190Q290 310 560 190', shaded(PLUM), 2) + fill(oval(560, 190, 46, 70), BRASS);
  return layers(
    pen_line('M190 266l26 56M300 276v46M410 266l-26 56'),
    solid(poly('110,140 30,96 0,104 44,190 0,276 30,284 110,240', 5), TEAL, 8),
    solid(envelope, PLUM, 22, gores + fill(blob('300,112 420,122 480,146 400,134'), sunlit(PLUM))),
    headline('THE KILLJOY', 300, 202, 44, PAPER) +
      words('my other airship is also gloomy', 300, 228, 15, YELLOW, 'title'),
    at(262, 326, onlooker('bird', STONE, NAVY, 'calm', peaked_cap()), 0.7),
    solid(blob('180,318! 430,312! 396,364 300,376 210,366'), WOOD, 10) + plank(174, 314, 260, 9, BRASS, 0),
    [250, 300, 350].map((x) => flat(oval(x, 346, 11), BRASS) + flat(oval(x, 346, 7), NAVY)),
    rod('M560 190q30 26 62 4', CREAM, 3),
    footing(630, 434, 70),
    rod('M604 430L622 170h16L656 430M610 370l40-50l-34-50l26-46M610 370l44 56', IRON, 5),
    at(630, 168, canopy(40, 28, [PLUM, LILAC])),
    notice(630, 322, 'MOORING\n1 hour, no\nsmiling', 3, YELLOW, 13),
  );
}

export const umbrella_park = (): Svg =>
  layers(
    footing(90, 436, 180),
    [TEAL, TOMATO, NAVY, YELLOW].map((colour, index) =>
      at(56 + index * 22, 410, furled(colour), 1.25 + (index % 2) * 0.14, index * 11 - 17),
    ),
    solid(poly('10,326 170,326 158,434 22,434', 5), BRASS, 14) +
      rivets(34, 422, 112, BRASS) +
      plank(2, 318, 176, 13, BRASS),
    notice(90, 372, 'STAFF PARKING', -2, PAPER, 16),
  );

const beach_ball = (x: number, y: number): Svg => solid(oval(x, y, 22), PAPER, 5, stripes(x - 22, 44, 2, TOMATO));

export const customs = (): Svg =>
  layers(
    facade(210, 270, TEAL, CREAM),
    at(135, 204, canopy(176, 84, [PLUM, LILAC])),
    pane(box(24, 316, 130, 72), at(90, 390, onlooker('bird', IRON, PLUM, 'calm', peaked_cap(PLUM)), 0.9), CREAM) +
      plank(14, 386, 150, 10, CREAM),
    fascia(135, 226, 240, NAVY, 'CUSTOMS', 'any cheer to declare?'),
    notice(212, 350, 'NO picnics\nNO kites\nNO whistling', 3, PAPER, 13),
    footing(340, 438, 120),
    rod('M322 380l-14-96', PEN, 0.5) + solid(poly('308,240 334,270 306,304 282,272'), PINK, 6),
    beach_ball(360, 366) + at(314, 380, top_hat(YELLOW), 0.9, -16),
    crate(284, 378, 116, 58) + notice(342, 408, 'SEIZED FUN', -4, YELLOW, 14),
  );

const turret = (x: number): Svg =>
  layers(
    plate(x, 150, 96, 278, LILAC),
    at(x + 48, 150, canopy(76, 66, [NAVY, PLUM])),
    pane(arch(x + 30, 190, 36, 66), '', YELLOW),
    solid(poly(`${x + 20},284 ${x + 76},284 ${x + 76},372 ${x + 48},390 ${x + 20},372`), PLUM, 6) +
      words('B', x + 48, 348, 44, YELLOW, 'title'),
  );

export const front_gate = (): Svg =>
  layers(
    footing(230, 432, 470),
    times(6, (index) => plank(100 + index * 46, 152, 30, 26, LILAC, 0)),
    plate(80, 174, 300, 254, shaded(LILAC, 0.12)),
    flat(arch(140, 250, 180, 178), STONE),
    solid(arch(152, 262, 156, 166), NAVY, 12, stripes(152, 156, 5, shaded(NAVY, 0.4))) + pen_line('M230 262V428'),
    [214, 246].map((x) => flat(oval(x, 366, 8), BRASS) + spot(x, 366, 4)),
    turret(0) + turret(364),
    fascia(230, 184, 250, PLUM, 'THE PARASOL'),
    notice(230, 320, 'No heroes.\nNo sunbeams.', -3, PAPER, 13),
    flat(poly('156,432 316,432 304,458 136,458'), ORANGE) + words('UNWELCOME', 228, 452, 19, PEN, 'title'),
  );
