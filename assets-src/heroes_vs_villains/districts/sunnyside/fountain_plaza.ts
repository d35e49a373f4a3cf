// Room 2: the town square, with its monuments and cats.
import { layers, words } from '../../../code_city/districts/scenery/brush.ts';
import { blob, box, curve, oval, poly, star, times, tube } from '../../../kit/geometry.ts';
import { type Svg, at, fill, line } from '../../../kit/svg.ts';
import { arch, awning, bunting, casement, column, door, facade, pane, shrub } from '../comic/buildings.ts';
import {
  BLUE,
  BRASS,
  CREAM,
  GLASS,
  IRON,
  LILAC,
  MINT,
  NAVY,
  ORANGE,
  PAPER,
  PEN,
  PINK,
  STONE,
  TEAL,
  TOMATO,
  WOOD,
  YELLOW,
  shaded,
  sunlit,
} from '../comic/colours.ts';
import { dial } from '../comic/machines.ts';
import { tree } from '../comic/outdoors.ts';
import { clump, flat, footing, hazy, plank, rod, solid, spot, stripes, stroke } from '../comic/pen.ts';
import { balloon, fascia, headline, notice } from '../comic/signs.ts';
import { onlooker, peaked_cap, top_hat } from '../comic/townsfolk.ts';

const front_page = (x: number, news: string, turn: number): Svg =>
  at(
    x,
    398,
    plank(-33, -34, 66, 68, PAPER, 3) +
      words(news, 0, -16, 12, PEN, 'title') +
      line('M-25 20h50M-25 26h34', LILAC, 2.5),
    1,
    turn,
  );

export const news_stand = (): Svg =>
  layers(
    footing(115, 438, 240),
    solid(box(0, 240, 230, 196), BLUE, 12),
    pane(box(18, 276, 194, 78), at(70, 358, onlooker('dog', CREAM, TOMATO, 'agog', peaked_cap())), shaded(NAVY)),
    times(4, (index) => plank(120, 344 - index * 8, 70 - (index % 2) * 6, 7, PAPER, 0)),
    plank(8, 352, 214, 9, PAPER),
    front_page(42, 'BARON\nTHROWS\nSHADE', -3) +
      front_page(116, 'OUTLOOK:\nGRIM BY\nTEATIME', 2) +
      front_page(190, 'WHO IS\nTHAT\nRABBIT?', -2),
    awning(0, 236, 230, BLUE),
    fascia(115, 190, 236, NAVY, 'THE DAILY BEACON'),
  );

export const cat_tree = (): Svg =>
  layers(
    footing(130, 436, 190),
    at(130, 430, tree(), 1.1),
    at(70, 256, onlooker('cat', ORANGE, ORANGE, 'calm'), 0.7, -10) + shrub(50, 258, 40, TOMATO),
    at(142, 206, onlooker('cat', PAPER, PAPER, 'agog'), 0.7) + shrub(122, 208, 40, TOMATO),
    at(204, 262, onlooker('cat', IRON, IRON), 0.7, 12) + shrub(184, 264, 40, TOMATO),
    balloon(246, 168, 'I WAS HERE\nFIRST', -72, 10),
    notice(130, 340, 'RESCUES:\nTAKE A NUMBER', -3),
    plank(60, 408, 140, 26, STONE, 0) + shrub(70, 406, 120),
  );

/** The town's first hero, in bronze. */
function whale(): Svg {
  const belly =
    fill(blob('130,-52! 60,-40 -10,-26 -70,-8! 40,20 130,0!'), sunlit(MINT)) +
    line('M20 -18q50 6 96-16M0 -8q50 8 100-10', TEAL, 1.6);
  const tail = blob(
    '-60,-40! -104,-58 -112,-100! -146,-116 -156,-146! -124,-138 -104,-120! -88,-142 -58,-148! -70,-120 -92,-100! -80,-78 -40,-84!',
  );
  const trunk = blob('118,-44 104,-100 44,-122 -22,-102 -76,-70 -96,-52 -70,-16 -10,4 70,0');
  return layers(
    solid(tail, TEAL, 8),
    solid(trunk, TEAL, 14, belly + fill(blob('36,-92 70,-98 124,-88! 124,-64! 70,-62 38,-70'), NAVY)),
    solid(blob('26,-120! 14,-84 16,-52! -16,-62 -46,-44! -60,-70 -98,-76! -70,-108 -24,-122'), TOMATO, 9),
    flat(star(18, -54, 12, 6, 5), YELLOW),
    flat(oval(72, -80, 10, 9), PAPER) + spot(75, -80, 4.5),
    stroke('54,-50 74,-42 116,-50', 2.2),
    solid(blob('10,-36! 36,-32! 26,-4 -6,12!'), TEAL, 5),
  );
}

const jet = (points: string): Svg => flat(tube(curve(points), [3, 7, 2]), GLASS) + stroke(points, 2, PAPER);

export const fountain = (): Svg =>
  layers(
    footing(260, 448, 540),
    flat(oval(260, 388, 250, 20), STONE) + flat(oval(260, 389, 232, 13), BLUE),
    solid(poly('216,390 232,326 288,326 304,390'), STONE, 12),
    jet('306,200 330,150 400,170 452,280 462,388') + jet('300,200 270,146 170,150 84,270 62,388'),
    jet('303,206 304,170 302,132'),
    clump([oval(284, 134, 14), oval(303, 124, 17), oval(322, 134, 14)], PAPER),
    solid(blob('150,318! 370,318! 330,346 260,354 190,346'), STONE, 8) + plank(144, 312, 232, 10, PAPER, 0),
    at(262, 314, whale(), 0.95),
    [62, 462].map((x) => clump([oval(x - 14, 386, 9), oval(x, 380, 12), oval(x + 14, 386, 9)], PAPER)),
    solid(
      blob('10,390! 130,404 260,407 390,404 510,390! 504,434! 390,446 260,449 130,446 16,434!'),
      STONE,
      10,
      line('M70 396v50M140 400v50M380 400v50M450 396v50', shaded(STONE), 2),
    ),
    notice(260, 427, 'CAPTAIN BLOWHOLE\nhe did whale', 0, BRASS, 13),
  );

export const ice_cream_kiosk = (): Svg =>
  layers(
    footing(100, 438, 210),
    solid(
      poly('6,270 194,270 168,436 32,436', 4),
      BRASS,
      14,
      line(
        times(10, (index) => `M${index * 36 - 150} 270l166 166M${index * 36 + 10} 270l-166 166`).join(''),
        shaded(BRASS, 0.25),
        2,
      ),
    ),
    pane(arch(56, 288, 88, 82), at(100, 372, onlooker('bird', NAVY, PAPER)), CREAM) + plank(44, 368, 112, 9, PAPER),
    solid(oval(102, 180, 58, 48), MINT, 12) +
      rod('M108 122q2-16 16-20', WOOD, 2) +
      solid(oval(106, 128, 13), TOMATO, 4),
    solid(blob('-6,262 14,210 100,186 186,210 206,262 178,282 150,272 122,284 86,272 54,284 24,274'), PINK, 14),
    headline('JUST ICE', 100, 246, 36, PAPER),
    words('is served', 100, 265, 16, PEN, 'title'),
  );

export const town_hall = (): Svg =>
  layers(
    facade(150, 440, CREAM),
    solid(blob('150,40! 166,-4 220,-30 274,-4 290,40!'), TEAL, 12),
    solid(box(156, 40, 128, 130), CREAM, 12) + plank(146, 34, 148, 12, PAPER) + dial(220, 108, 36, -120, -92),
    [40, 348].map(
      (x) => casement(x, 196, TEAL) + pane(arch(x, 300, 52, 90)) + rod(`M${x + 26} 302v86M${x + 2} 336h48`, PAPER, 2),
    ),
    door(184, 72, TOMATO, 312),
    column(146, 300, 424, PAPER) + column(294, 300, 424, PAPER),
    pane(arch(182, 172, 76, 90), '', shaded(BLUE, 0.5)) +
      at(220, 262, onlooker('bear', LILAC, TOMATO, 'agog', top_hat())),
    solid(box(118, 258, 204, 44, 4), PAPER, 5, stripes(118, 204, 9, sunlit(TOMATO, 0.6))) +
      notice(220, 280, 'TOWN HALL', 0, YELLOW, 20),
    balloon(100, 168, 'NOBODY PANIC\nBUT ME', 92, 44),
    notice(374, 362, 'DAYS SINCE\nLAST DOOM: 0', 3, YELLOW, 12),
  );

function townhouse(top: number, colour: string, shutter: string, tenant: Svg): Svg {
  const gable = blob(
    `-4,${top}! 24,${top - 22}! 44,${top - 30} 85,${top - 72} 126,${top - 30} 146,${top - 22}! 174,${top}!`,
  );
  const windows = [0, 1, 2].map((floor) =>
    at(18, top + 30 + floor * 76, casement(18, 0, shutter) + casement(122, 0, shutter, floor ? '' : tenant), 0.7),
  );
  return layers(solid(gable, colour, 8), pane(oval(85, top - 32, 13)), facade(top, 170, colour), windows);
}

/** The far side of the square. */
export const terrace = (): Svg =>
  hazy(
    GLASS,
    0.42,
    layers(
      at(340, 0, townhouse(150, MINT, TOMATO, onlooker('pig', PINK, BLUE))),
      at(170, 0, townhouse(96, PINK, TEAL, onlooker('bird', YELLOW, TEAL, 'agog'))),
      townhouse(128, YELLOW, BLUE, onlooker('bear', WOOD, TOMATO)),
    ),
  );

export const plaza_bunting = (): Svg => bunting(1300, 44);
