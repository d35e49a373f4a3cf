// Room 2: the upper decks of three carriages, with passengers in the windows.
import { layers, words } from '../../../code_city/districts/scenery/brush.ts';
import { blob, box, oval, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, line } from '../../../kit/svg.ts';
import { pane, railing, strung } from '../comic/buildings.ts';
import {
  BLUE,
  BRASS,
  CREAM,
  GLASS,
  GREEN,
  IRON,
  LILAC,
  MINT,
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
import { canopy, rivets } from '../comic/machines.ts';
import { clump, flat, footing, plank, rod, solid, spot, stripes, stroke } from '../comic/pen.ts';
import { balloon, fascia, headline, notice } from '../comic/signs.ts';
import { chef_hat, onlooker, top_hat } from '../comic/townsfolk.ts';

/** A streamlined upper deck, with one window for each of `passengers`. */
function upper_deck(width: number, colour: string, lamp: string, passengers: Svg[]): Svg {
  const body = blob(`0,432! 6,290 60,238! ${width - 90},238! ${width - 20},300 ${width},432!`);
  const livery =
    fill(box(0, 230, width, 40), CREAM) + fill(box(0, 384, width, 12), YELLOW) + rivets(20, 416, width - 40, colour);
  const windows = passengers.map((passenger, index) => {
    const x = 36 + (index * (width - 84)) / passengers.length;
    const curtain = flat(blob(`${x},284! ${x + 24},284! ${x + 12},324 ${x},344!`), TOMATO);
    return (
      flat(box(x - 5, 279, 98, 94, 16), BRASS) +
      pane(box(x, 284, 88, 84, 12), curtain + at(x + 46, 370, passenger), lamp)
    );
  });
  return layers(footing(width / 2, 434, width), solid(body, colour, 16, livery), windows);
}

const cowl = (x: number): Svg =>
  rod(`M${x} 238v-22q0-12-14-12`, BRASS, 14) + flat(oval(x - 18, 204, 6, 13), shaded(BRASS, 0.6));

const flying_soup = (): Svg =>
  flat(blob('-20,-14! 14,-14! 8,0 -14,0'), PAPER) + flat(blob('10,-15! -14,-22 -40,-40 -30,-20 -20,-14!'), ORANGE);

export const dining_car = (): Svg =>
  layers(
    cowl(90),
    upper_deck(480, TOMATO, CREAM, [
      onlooker('pig', PINK, PAPER, 'glad', chef_hat()),
      onlooker('cat', STONE, PLUM, 'agog') + at(18, -2, flying_soup()),
      onlooker('bear', WOOD, GREEN, 'calm'),
      onlooker('bird', YELLOW, NAVY, 'agog', top_hat()),
    ]),
    rod('M170 240v-20M330 240v-20', IRON, 6),
    fascia(250, 152, 270, TEAL, 'FAST FOOD', 'ninety miles an hour'),
    words('DINING CAR', 240, 262, 18, shaded(TOMATO), 'title'),
  );

const hippo = (): Svg =>
  layers(
    solid(blob('-84,0! -70,-50 0,-66 62,-44 74,0!'), LILAC, 12, stripes(-84, 160, 6, PAPER)),
    [-22, 30].map((x) => flat(oval(x, -128, 9, 12), LILAC) + spot(x, -127, 4, PINK)),
    solid(oval(4, -96, 42, 36), LILAC, 8),
    solid(blob('-34,-66 -14,-90 50,-92 78,-66 56,-38 -12,-38'), LILAC, 8),
    [-12, 22].map((x) => flat(blob(`${x - 15},-114! ${x + 15},-114! ${x + 10},-98 ${x - 10},-98`), PEN)),
    fill(oval(26, -77, 4, 6), PEN) + fill(oval(54, -77, 4, 6), PEN) + stroke('-14,-60 20,-50 64,-56', 2),
    solid(box(-104, -22, 200, 30, 15), YELLOW, 6, stripes(-104, 200, 4, TOMATO)),
  );

export const car_pool = (): Svg =>
  layers(
    footing(250, 434, 500),
    at(440, 330, rod('M0 0V-140', PAPER, 4) + at(0, -130, canopy(78, 46, [TEAL, PAPER])), 1, -16),
    railing(14, 226, 26, 330, STONE, 26) + plank(0, 220, 130, 9, PAPER),
    at(264, 316, hippo()),
    clump([blob('20,330! 30,290 70,262 62,292 110,310 200,318 480,322 484,340!')], GLASS),
    [
      [44, 262],
      [24, 280],
      [84, 250],
    ].map(([x, y]) => flat(oval(x, y, 6, 4), GLASS)),
    solid(
      box(10, 328, 480, 104, 10),
      MINT,
      14,
      line(times(16, (index) => `M${index * 32} 330v104`).join('') + 'M0 366h500M0 398h500', TEAL, 1.4),
    ),
    plank(0, 320, 500, 14, PAPER),
    headline('CAR POOL', 250, 386, 42, PAPER),
    balloon(190, 160, 'THIS IS THE\nONLY WAY TO GO', 44, 50),
    notice(430, 372, 'NO DIVING\nin tunnels', 4, YELLOW, 13),
  );

const sock = (colour: string): Svg => at(0, 0, flat(blob('-7,0! 7,0! 7,28 -2,42 -16,38 -7,24'), colour), 1, 52);
const long_johns = (): Svg => at(0, 0, flat(poly('-16,0 16,0 20,58 6,58 0,20 -6,58 -20,58', 3), PINK), 1, 48);
const nightcap = (colour: string): Svg =>
  flat(blob('-18,2! -18,-16 -36,-8! -14,-26 8,-20 18,2!'), colour) + flat(oval(-36, -6, 5), PAPER);

export const quiet_car = (): Svg =>
  layers(
    rod('M70 240V140M290 240V140', IRON, 4),
    at(70, 0, strung(220, 144, 14, [sock(YELLOW), long_johns(), sock(GREEN), sock(BLUE)])),
    upper_deck(480, NAVY, shaded(LILAC, 0.2), [
      onlooker('dog', CREAM, BLUE, 'calm', nightcap(PINK)),
      plank(-46, -88, 92, 62, CREAM) + words('DO NOT\nRESCUE', 0, -60, 15, PEN, 'title'),
      onlooker('mouse', STONE, MINT, 'calm'),
      onlooker('bear', ORANGE, PAPER, 'agog', nightcap(TEAL)),
    ]),
    words('QUIET CAR: no BIFF, no POW', 210, 262, 17, NAVY, 'title'),
    balloon(390, 204, 'SHHH!', -6, 84),
  );

const suitcase = (x: number, y: number, width: number, colour: string): Svg =>
  solid(box(x, y, width, 30, 5), colour, 5, stripes(x + width * 0.2, width, 2, shaded(colour, 0.12))) +
  flat(box(x + width / 2 - 6, y + 9, 12, 8), BRASS);

export const roof_rack = (): Svg =>
  layers(
    suitcase(6, 398, 100, WOOD) + suitcase(12, 367, 84, TEAL) + suitcase(0, 336, 76, PLUM),
    railing(0, 404, 112, 430, BRASS, 28),
    notice(36, 320, 'EMOTIONAL', -10, PAPER, 12),
  );
