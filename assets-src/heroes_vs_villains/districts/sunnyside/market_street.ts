// Room 1: a street of shops.
import { layers, words } from '../../../code_city/districts/scenery/brush.ts';
import { blob, box, oval, poly, star, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, line } from '../../../kit/svg.ts';
import { arch, awning, bunting, casement, crate, door, facade, pane, shrub } from '../comic/buildings.ts';
import {
  BLUE,
  BRASS,
  CREAM,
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
  TEAL,
  TOMATO,
  WOOD,
  YELLOW,
  shaded,
} from '../comic/colours.ts';
import { cast_shadow, flat, footing, pen_line, plank, rod, solid, spot, stroke } from '../comic/pen.ts';
import { balloon, burst, fascia, notice } from '../comic/signs.ts';
import { chef_hat, mirrored, onlooker } from '../comic/townsfolk.ts';

const loaf = (): Svg =>
  solid(blob('-30,0! -28,-16 0,-25 28,-16 30,0!'), BRASS, 4) +
  layers([-14, 0, 14].map((x) => stroke(`${x - 4},-9 ${x},-15 ${x + 5},-19`, 1.8, PAPER)));

export const bakery = (): Svg =>
  layers(
    facade(44, 410, ORANGE),
    [50, 180, 310].map((x, index) =>
      casement(x, 78, TEAL, index === 2 ? onlooker('mouse', LILAC, YELLOW, 'agog') : ''),
    ),
    pane(
      box(26, 270, 262, 116),
      at(210, 378, onlooker('bear', WOOD, PAPER, 'glad', chef_hat()), 0.95) +
        plank(26, 344, 130, 5, WOOD) +
        layers([62, 124].map((x) => at(x, 344, loaf(), 0.85) + at(x + 8, 386, loaf()))),
      CREAM,
    ),
    plank(18, 384, 278, 11, PAPER),
    door(320, 66, TEAL),
    awning(20, 246, 276, TOMATO),
    fascia(205, 164, 350, shaded(TOMATO, 0.25), 'THE ROLL MODEL', 'we rise to the occasion'),
    burst(356, 268, 'HERO\nROLLS', 10, YELLOW, 13),
  );

export const phone_box = (): Svg =>
  layers(
    footing(45, 438, 100),
    solid(blob('-2,250! 14,226 45,219 76,226 92,250!'), TEAL),
    solid(box(0, 248, 90, 188, 3), TEAL, 9),
    pane(
      box(14, 282, 62, 108),
      pen_line('M45 286v12l-18 10h36l-18-10') +
        flat(poly('26,308 64,308 70,370 20,370', 4), IRON) +
        flat(poly('38,308 52,308 45,332'), PAPER) +
        flat(poly('45,311 49,336 45,343 41,336'), TOMATO),
    ),
    line('M14 318h62M14 354h62', TEAL, 3),
    notice(45, 262, 'CHANGING', 0, PAPER, 14),
    solid(blob('78,388! 100,392 122,414! 104,414! 104,430! 78,420!'), PLUM, 4),
    notice(44, 410, 'BACK IN\nA FLASH', -6, YELLOW, 11),
  );

function heap(x: number, colour: string, radius: number): Svg {
  const fruit = [3, 2, 1].flatMap((count, row) =>
    times(count + 1, (index) => {
      const [across, down] = [x + (index - count / 2) * radius * 1.8, 366 - radius * (0.6 + row * 1.4)];
      return flat(oval(across, down, radius), colour) + spot(across + 3, down - 3, 2, PAPER);
    }),
  );
  return layers(fruit.toReversed()) + crate(x - 38, 364, 76, 26);
}

export const fruit_stall = (): Svg =>
  layers(
    footing(160, 440, 320),
    rod('M10 262V438M310 262V438', WOOD, 7),
    at(204, 372, onlooker('pig', PINK, GREEN), 1.05),
    heap(52, ORANGE, 9) + heap(132, GREEN, 9) + heap(274, YELLOW, 9),
    plank(0, 388, 320, 48, shaded(GREEN, 0.25), 0),
    words('PEAS & JUSTICE FOR ALL', 160, 420, 20, PAPER, 'title'),
    awning(6, 244, 308, GREEN),
    fascia(160, 196, 250, shaded(GREEN, 0.35), 'SUPER MARKET'),
    notice(92, 312, 'mild-mannered\nlimes', -4, PAPER, 11),
  );

const cape = (colour: string): Svg =>
  layers(
    rod('M0 0v-100M-14 0h28', WOOD, 4),
    solid(blob('-12,-88! 12,-88! 24,-56 40,-18! 22,-22 8,-14 -10,-22 -30,-16! -22,-56'), colour, 7),
    flat(star(2, -52, 12, 5, 5), YELLOW),
    flat(oval(0, -100, 12, 13), CREAM),
    fill(box(-13, -105, 26, 8, 4), shaded(colour, 0.5)) + mirrored(spot(5, -101, 2, PAPER)),
  );

export const tailor = (): Svg =>
  layers(
    solid(poly('-14,76 30,-10 390,-10 434,76'), NAVY, 12),
    facade(76, 420, LILAC),
    [54, 184, 314].map((x, index) => casement(x, 104, PLUM, index === 0 ? onlooker('cat', ORANGE, TEAL) : '')),
    door(24, 66, YELLOW),
    [TOMATO, BLUE, GREEN].map((colour, index) =>
      pane(arch(118 + index * 98, 272, 86, 126), at(161 + index * 98, 400, cape(colour)), PAPER),
    ),
    plank(108, 396, 302, 10, PAPER),
    fascia(210, 186, 384, PLUM, 'CAPE EXPECTATIONS', 'pants fitted inside or out'),
    notice(57, 330, 'NOBODY\nWILL KNOW\nIT IS YOU', 4, PAPER, 10),
  );

const HERO_HOLE = poly(
  '0,-66 14,-60 16,-42 30,-44 52,-78 68,-70 44,-22 26,-12 50,30 28,22 44,64 22,70 2,30 -16,72 -40,64 -22,14 -24,-14 -52,2 -64,-14 -32,-42 -16,-42 -14,-60',
  3,
);

export const flying_school = (): Svg =>
  layers(
    facade(110, 300, YELLOW),
    fascia(150, 142, 274, BLUE, 'FLYING SCHOOL', 'landings taught in term two'),
    at(
      96,
      318,
      pen_line('M-52 -40l-18-12l-4-16M54 -20l20 6l8 16M-34 40l-24 4l-10 16') + flat(HERO_HOLE, shaded(NAVY, 0.6)),
      1,
      -8,
    ),
    [30, 62, 128, 84].map((x, index) =>
      at(x, 434 - (index > 2 ? 8 : 0), flat(box(-13, -6, 26, 12, 2), YELLOW), 1, index * 23 - 20),
    ),
    door(208, 66, BLUE),
    notice(238, 256, 'PLEASE USE\nTHE DOOR', 3),
  );

const arrow = (): Svg => {
  const shape = poly('-74,-15 50,-15 50,-28 84,0 50,28 50,15 -74,15', 2);
  return cast_shadow(shape) + flat(shape, TOMATO) + words('SECRET LAIR', -2, 7, 20, PAPER, 'title');
};

export const secret_lair = (): Svg =>
  layers(
    footing(70, 436, 150),
    rod('M6 432V220', IRON, 6),
    at(30, 232, arrow(), 1, 24),
    solid(blob('30,434! 34,360 62,306 110,298 146,350 154,434!'), MINT, 14),
    flat(arch(64, 352, 62, 82), PEN),
    at(95, 388, mirrored(fill(poly('4,2 20,-6 17,6'), YELLOW))),
    notice(96, 326, 'just a rock', -5, PAPER, 12),
    shrub(18, 430, 40),
  );

export const market_bunting = (): Svg => bunting(590, 132) + balloon(76, 182, 'NICE DAY\nFOR A PERIL', -84, -44);
