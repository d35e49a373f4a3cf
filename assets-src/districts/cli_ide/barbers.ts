// The Event Loop bus stop, and the corner that two rival barbers share: Tabs on one face, Spaces on the other.
import { blob, box, oval, poly, times } from '../../kit/geometry.ts';
import { type Svg, at, clip, fill, glow, line, rect } from '../../kit/svg.ts';
import { LINE, form, layers, outlined, veil, words } from '../scenery/brush.ts';
import { pipe, railing } from '../scenery/fittings.ts';
import { board, bulb, neon_line, neon_text } from '../scenery/lighting.ts';
import { cornice, pane, recess, sheen, slab, stonework } from '../scenery/masonry.ts';
import { drum, turned } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { AMBER, CYAN, IRON, PARAPET, RIM, VIOLET } from './colours.ts';

export function bus_stop(): Landmark {
  const sleeper = blob(
    '128,402! 126,374 136,360! 134,346 146,338 158,346 155,361! 166,378 186,388 188,424! 176,424! 172,402!',
  );
  return {
    paint: layers(
      railing(0, 330, PARAPET, RIM),
      fill(box(70, 296, 170, 110), '#8f8aff', 0.2),
      sheen(70, 296, 170, 110),
      [70, 240].map((x) => pipe(`M${x} 290V436`, IRON, 6)),
      slab(84, 400, 140, 9, '#6a3f78'),
      pipe('M98 410v24M210 410v24', IRON, 4),
      fill(sleeper, '#1c1248'),
      words('z Z', 180, 336, 13, '#e8d0ff', 'title'),
      form(blob('48,292! 60,268 155,258 250,268 262,292!'), '#43389a'),
    ),
    lamps: glow(155, 330, 140, 90, VIOLET, 0.8),
    signs: layers(
      words('EVENT LOOP', 155, 285, 16, '#e8dcff'),
      slab(100, 296, 110, 18, '#120a2c', 0),
      words('await bus...', 155, 309, 12, AMBER, 'mono'),
    ),
    spills: [[155, 70, VIOLET, 0.8]],
  };
}

const FACE_WIDTH = 220;
const CORNER_X = 200;

/** The two faces of the corner. Each is drawn flat from x 0 to 220, then turned away from the street. */
const faces = (left: Svg, right: Svg, slope: number): Svg =>
  turned(CORNER_X, 0.9, -slope, at(-FACE_WIDTH, 0, left)) + turned(CORNER_X, 0.9, slope, right);

function salon(trim: string, lamp: string, window_x: number, door_x: number): Svg {
  const client = blob('-24,0! -20,-26 -8,-32! -15,-44 -20,-62 0,-76 20,-62 15,-44 8,-32! 20,-26 24,0!');
  const mirrors = [30, 86].map((x) => fill(oval(window_x + x, 322, 19, 28), '#ffffff', 0.22));
  return layers(
    slab(4, 262, 212, 166, trim, 0),
    recess(
      box(window_x, 280, 120, 104, 6),
      trim,
      lamp,
      layers(mirrors, at(window_x + 56, 388, fill(client, '#221244'))),
    ),
    recess(box(door_x, 280, 48, 144, 4), trim, '#4a2f80', fill(box(door_x + 6, 294, 30, 56, 3), lamp, 0.7)),
    slab(window_x - 8, 390, 136, 9, trim),
  );
}

const upper_floor = (trim: string, lamps: string[]): Svg =>
  layers(
    lamps.map((lamp, index) => pane(34 + index * 96, 72, 54, 68, trim, lamp)),
    cornice(0, 24, FACE_WIDTH, trim),
    slab(0, 164, FACE_WIDTH, 10, trim),
  );

export function barbers(): Landmark {
  const helix = line(times(9, (index) => `M184 ${280 + index * 20}l32 -18`).join(''), '#c43a78', 7);
  const left_wall = poly('2,62 200,30 200,432 2,422');
  return {
    paint: layers(
      stonework(left_wall, '#4a2a58'),
      stonework(poly('200,30 398,62 398,422 200,432'), '#22407a'),
      faces(upper_floor('#6a3f68', ['#e08a55', '']), upper_floor('#35589a', ['', '#3aa8c4']), 0.13),
      faces(salon('#5e3050', '#f0a050', 78, 16), salon('#27477f', '#40b8d8', 24, 158), -0.02),
      veil(left_wall, LINE, [0.34, 0.05], true),
      drum(200, 6, 15, 428, '#4d4296'),
      drum(200, 284, 11, 104, '#c9b8e8', clip([box(189, 280, 22, 112)], helix)),
      [drum(200, 276, 16, 9, '#6a62b8'), drum(200, 386, 16, 9, '#6a62b8')],
      outlined(oval(200, -2, 12), '#4d4296'),
      rect(196, -8, 4, 4, '#b8b0ff'),
    ),
    lamps: glow(96, 230, 160, 130, AMBER, 0.7) + glow(304, 230, 160, 130, CYAN, 0.7),
    signs: layers(
      faces(
        layers(
          board(14, 184, 184, 64),
          neon_text('TABS', 86, 220, 32, AMBER),
          neon_line('M144 209h32l-9 -9m9 9l-9 9M183 198v22', AMBER, 1.6),
          words('one cut does it', 106, 239, 12, '#ffe0b0', 'ui'),
        ),
        layers(
          board(22, 184, 184, 64),
          neon_text('SPACES', 114, 220, 32, CYAN),
          words('we do it four times', 114, 239, 12, '#c4f4ff', 'ui'),
        ),
        0.07,
      ),
      bulb(200, 268, '#ffd9f0', 7),
    ),
    spills: [
      [120, 76, '#ff9a3d', 0.9],
      [290, 76, '#12b0f0', 0.9],
    ],
  };
}
