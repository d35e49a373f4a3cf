// Room 1: the Baron's freight, keeping pace on the far track.
import { layers } from '../../../code_city/districts/scenery/brush.ts';
import { blob, box, curve, oval, poly, times, tube } from '../../../kit/geometry.ts';
import { type Svg, at, fill, line } from '../../../kit/svg.ts';
import { arch, casement, crate, pane, railing } from '../comic/buildings.ts';
import {
  BLUE,
  BRASS,
  CREAM,
  GLASS,
  GREEN,
  IRON,
  NAVY,
  ORANGE,
  PAPER,
  PEN,
  PLUM,
  STONE,
  TEAL,
  TOMATO,
  WOOD,
  YELLOW,
  shaded,
  sunlit,
} from '../comic/colours.ts';
import { plate, rivets } from '../comic/machines.ts';
import { sun } from '../comic/outdoors.ts';
import { flat, plank, rays, rod, solid, spot, stripes, stroke } from '../comic/pen.ts';
import { balloon, fascia, notice } from '../comic/signs.ts';
import { onlooker, peaked_cap } from '../comic/townsfolk.ts';
import { chassis } from './rolling_stock.ts';

export const guards_van = (): Svg =>
  layers(
    chassis(340, NAVY),
    rod('M290 200v-44h-10', IRON, 10),
    solid(box(130, 152, 110, 50), TOMATO) +
      pane(box(146, 166, 32, 22)) +
      pane(box(192, 166, 32, 22)) +
      plank(120, 144, 130, 11, NAVY),
    railing(6, 320, 56, 372, BRASS, 18) + rod('M6 320V206', BRASS, 4),
    solid(box(66, 204, 270, 168), TOMATO, 14, stripes(66, 270, 12, shaded(TOMATO, 0.08))),
    plank(-8, 192, 356, 16, NAVY),
    casement(112, 282, YELLOW) + casement(240, 282, YELLOW, onlooker('dog', CREAM, NAVY, 'calm', peaked_cap())),
    fascia(202, 214, 190, NAVY, 'THE END'),
    notice(34, 290, 'of the\ntrain', -8, PAPER, 13),
  );

function robot_head(): Svg {
  const eye = (x: number, look: Svg): Svg =>
    solid(oval(x, -108, 33), BRASS, 4) + pane(oval(x, -108, 25), look, sunlit(YELLOW));
  return layers(
    rod('M0 -186v-22l-22-14', IRON, 6) + solid(oval(-28, -226, 11), TOMATO, 4),
    [-128, 104].map((x) => solid(box(x, -130, 24, 66, 8), TOMATO, 6)),
    solid(poly('-110,0 -110,-150 -66,-190 66,-190 110,-150 110,0', 16), BLUE, 18, fill(box(-16, -200, 32, 46), TOMATO)),
    rivets(-92, -12, 184, BLUE),
    eye(-48, spot(-40, -104, 10)) + eye(48, spot(56, -104, 10) + flat(box(20, -136, 60, 26), IRON)),
    solid(box(-62, -58, 124, 32, 8), PAPER, 4, line('M-40 -60v40M-20 -60v40M0 -60v40M20 -60v40M40 -60v40', PEN, 1.6)),
  );
}

const robot_hand = (): Svg =>
  layers(
    plate(-38, -50, 76, 50, TOMATO),
    solid(blob('-30,-120! -34,-172 -16,-190 0,-172 4,-120!'), BLUE, 8),
    solid(box(-46, -134, 88, 84, 16), BLUE, 12),
    times(4, (index) => solid(box(-6, -136 + index * 21, 60, 21, 10), sunlit(BLUE, 0.2), 4)),
  );

export const robot_kit = (): Svg =>
  layers(
    chassis(560, IRON, 'THIS WAY UP. THAT WAY DOOM.'),
    at(150, 370, robot_head(), 1, -3),
    rod('M20 372L70 190M280 372L226 184', CREAM, 3),
    crate(390, 282, 160, 90) + crate(430, 226, 100, 56, CREAM),
    at(334, 372, robot_hand()),
    notice(472, 326, 'GIANT ROBOT\nsome assembly\nrequired', 2, PAPER, 16),
    notice(480, 254, 'BOX 2 OF 900', -5, YELLOW, 12),
  );

function giraffe(): Svg {
  const patches = [
    [176, 290],
    [204, 258],
    [186, 228],
    [214, 200],
    [200, 176],
  ].map(([x, y]) => fill(oval(x, y, 11, 9), ORANGE));
  return layers(
    solid(tube(curve('176,320 196,240 214,156'), [26, 19, 16]), YELLOW, 8, layers(patches)),
    rod('M206 132l-10-22M222 128l-4-22', WOOD, 5),
    flat(blob('198,142! 168,128 160,138 176,150'), YELLOW),
    solid(
      blob('194,150 212,126 246,132 286,150 284,174 240,174 208,172'),
      YELLOW,
      7,
      fill(oval(284, 162, 26, 24), CREAM),
    ),
    flat(box(194, 138, 40, 8), WOOD) +
      flat(oval(236, 143, 13), BRASS) +
      flat(oval(236, 143, 9), GLASS) +
      spot(239, 144, 3.5),
    stroke('250,164 264,169 280,166') + spot(278, 154, 2.2),
    flat(tube(curve('190,196 150,186 112,202 66,186'), [8, 10, 9, 6], false), TOMATO) +
      flat(box(184, 186, 46, 18, 8), TOMATO),
  );
}

export const circus_wagon = (): Svg =>
  layers(
    chassis(380, GREEN),
    giraffe(),
    solid(box(8, 270, 364, 102), PAPER, 12, stripes(8, 364, 9, TEAL)),
    plank(0, 260, 380, 14, YELLOW),
    [28, 288].map((x, index) =>
      pane(
        arch(x, 290, 64, 72),
        at(x + 32, 364, onlooker(index ? 'bear' : 'mouse', index ? WOOD : STONE, PLUM, 'agog'), 0.8),
        shaded(NAVY),
      ),
    ),
    fascia(190, 286, 176, PLUM, 'CIRCUS', 'running away'),
    balloon(352, 204, 'DID SOMEONE\nSAY TUNNEL?', -72, -32),
  );

export const sunshine_tanker = (): Svg =>
  layers(
    chassis(440, PLUM, 'PROPERTY OF BARON BROLLY'),
    solid(box(176, 158, 88, 40, 8), BRASS) + solid(poly('196,158 190,128 250,128 244,158', 4), WOOD),
    pane(box(10, 190, 420, 176, 80), rays(220, 280, 300, 14, PAPER, 0.6) + sun(220, 280, 52), YELLOW),
    [202, 238].map((x) => fill(oval(x, 272, 4, 7), PEN)),
    stroke('204,304 220,295 236,304', 2.4) +
      stroke('190,262 200,258 210,252', 2) +
      stroke('230,252 240,258 250,262', 2),
    [84, 336].map((x) => solid(box(x, 186, 20, 186, 3), PLUM, 5)),
    notice(62, 240, 'CONFISCATED', -16, PAPER, 17),
    notice(368, 296, 'SUNSHINE\nkeep in a cool,\ndark place', 5, PAPER, 14),
  );
