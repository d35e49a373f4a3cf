// Room 3: the bank after a robbery, and the way to the station.
import { layers, words } from '../../../code_city/districts/scenery/brush.ts';
import { blob, box, oval, poly, star, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, line } from '../../../kit/svg.ts';
import { arch, column, facade, pane, railing, shrub } from '../comic/buildings.ts';
import {
  BRASS,
  GREEN,
  IRON,
  LILAC,
  NAVY,
  PAPER,
  PEN,
  PINK,
  PLUM,
  SHADE,
  STONE,
  TEAL,
  TOMATO,
  YELLOW,
  shaded,
  sunlit,
} from '../comic/colours.ts';
import { dial, wheel } from '../comic/machines.ts';
import { dots, flat, footing, pen_line, plank, rod, solid, spot, stroke } from '../comic/pen.ts';
import { balloon, burst, fascia, headline, notice } from '../comic/signs.ts';
import { onlooker, peaked_cap } from '../comic/townsfolk.ts';

const swag = (x: number, y: number, turn: number): Svg =>
  at(
    x,
    y,
    solid(blob('-7,-40! -14,-52! 14,-52! 7,-40! 25,-16 18,0 -18,0 -25,-16'), STONE, 6) +
      words('$', 1, -9, 24, shaded(GREEN), 'title'),
    1,
    turn,
  );

export const getaway_van = (): Svg =>
  layers(
    footing(160, 444, 330),
    swag(60, 280, -14) + swag(140, 280, 12) + swag(100, 274, 0),
    solid(poly('0,276 240,276 284,340 322,354 324,420 0,420', 16), PLUM, 14, fill(box(0, 384, 330, 10), YELLOW)),
    pane(
      poly('204,290 234,290 266,342 204,342', 5),
      at(230, 350, onlooker('bird', LILAC, NAVY, 'calm', peaked_cap(PEN)), 0.75),
    ),
    words('GETAWAY VAN', 104, 350, 26, PAPER, 'title') + notice(62, 306, 'NOT A', -9, PAPER, 18),
    words('how is my fleeing?', 104, 373, 14, YELLOW, 'title'),
    flat(oval(316, 366, 6, 9), YELLOW),
    [66, 256].map((x) => flat(oval(x, 418, 27), shaded(NAVY, 0.6)) + solid(oval(x, 418, 13), STONE, 3)),
    notice(284, 352, 'FINE', 20, YELLOW, 10),
  );

function pig(): Svg {
  const body = blob('60,250 110,120 280,58 500,56 670,110 742,220 716,340 600,398 200,398 90,344');
  const leg = (x: number, colour: string): Svg =>
    solid(
      poly(`${x},330 ${x + 104},330 ${x + 94},424 ${x + 10},424`, 8),
      colour,
      12,
      fill(box(x, 400, 110, 30), shaded(colour)),
    );
  return layers(
    rod('M70 220c-50 10-70-40-40-48s24 44-20 30', PINK, 11),
    solid(poly('560,90 590,14 660,110', 14), shaded(PINK, 0.15), 8),
    leg(120, PINK) + leg(560, PINK),
    solid(body, PINK, 30, fill(blob('480,76 600,96 680,150 590,118'), sunlit(PINK, 0.7))),
    solid(
      blob('560,136! 586,84 650,58! 664,110 636,152!'),
      PINK,
      9,
      fill(blob('590,132 606,98 644,78! 644,120'), TOMATO, 0.45),
    ),
    solid(box(716, 196, 76, 112, 32), shaded(PINK, 0.1), 10) +
      fill(oval(752, 250, 6, 17), PEN) +
      fill(oval(774, 250, 5, 16), PEN),
    flat(oval(664, 202, 25, 30), PAPER) +
      spot(654, 210, 10) +
      spot(658, 205, 3, PAPER) +
      stroke('632,170 656,156 690,160', 3.5),
    dots(oval(660, 272, 36, 24), TOMATO, 0.6) + stroke('650,328 676,314 706,322', 3),
    flat(blob('612,178! 621,200 612,208 603,200'), '#aee4f7'),
  );
}

function blown_vault(): Svg {
  const shelves = [336, 372].map((y) => plank(300, y, 160, 5, IRON, 0));
  return layers(
    pen_line('M300 290l-26-16l-4-18M462 300l24-10l14 6', 2),
    flat(star(380, 342, 96, 76, 11), shaded(PINK, 0.4)),
    pane(oval(380, 346, 70), layers(shelves) + notice(380, 352, 'I.O.U.', -8, PAPER, 15), shaded(NAVY, 0.55)),
  );
}

export const first_piggy_bank = (): Svg =>
  layers(
    fill(poly('40,422 760,422 720,452 -20,452'), SHADE, 0.2),
    solid(oval(380, 40, 52), YELLOW, 8) + headline('$', 380, 58, 62, BRASS),
    pig(),
    flat(box(306, 68, 148, 12, 6), PEN),
    blown_vault(),
    [196, 262, 498, 564].map((x) => column(x, 248, 410, PAPER)),
    solid(poly('160,182 380,116 600,182'), PAPER, 6) +
      flat(poly('236,173 380,130 524,173'), TEAL) +
      words('SAVE US', 380, 168, 20, PAPER, 'title'),
    fascia(380, 180, 440, shaded(TEAL, 0.3), 'FIRST PIGGY BANK', 'in case of emergency, do not break'),
    plank(160, 408, 440, 13, STONE, 0) + plank(140, 420, 480, 14, STONE, 4),
    notice(229, 330, 'ROBBERIES BY\nAPPOINTMENT', -4, YELLOW, 12),
    flat(oval(110, 226, 22), STONE) + solid(oval(110, 226, 15), TOMATO, 4) + burst(96, 172, 'DRRING!', -14),
  );

/** It came down here. */
export const vault_door = (): Svg =>
  layers(
    footing(70, 440, 140),
    at(
      70,
      376,
      solid(oval(0, 0, 66), STONE, 12) +
        line('M-52 0a52 52 0 1 0 104 0a52 52 0 1 0-104 0', IRON, 3) +
        wheel(28, BRASS, 5),
    ),
    flat(poly('-4,444 14,424 34,436 62,428 92,438 120,422 146,444'), shaded(STONE, 0.2)),
    notice(84, 322, 'THIEF-PROOF', 16, YELLOW, 13),
  );

export const station = (): Svg =>
  layers(
    facade(96, 440, TOMATO, STONE),
    flat(arch(66, 216, 232, 208), STONE),
    pane(
      arch(80, 230, 204, 194),
      times(5, (index) => plank(80, 410 - index * 15, 204, 15, shaded(STONE, index * 0.1), 0)).join(''),
      shaded(NAVY, 0.3),
    ),
    rod('M96 296h172M182 232v64M126 250l30 46M238 250l-30 46', TEAL, 3) + dial(182, 262, 24, -100, -90),
    fascia(190, 138, 330, NAVY, 'SUNNYSIDE STATION', 'the Noon Express waits for no bun'),
    pane(arch(326, 290, 70, 80), at(361, 372, onlooker('dog', PAPER, NAVY, 'calm', peaked_cap()), 0.85), YELLOW) +
      plank(318, 368, 86, 9, STONE),
    balloon(350, 250, 'HE WENT\nTHATAWAY', 6, 50),
  );

export const bank_garden = (): Svg => railing(0, 372, 240, 420, TEAL) + shrub(10, 416, 220, YELLOW);
