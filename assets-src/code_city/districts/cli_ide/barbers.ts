// The corner that two rival barbers share: Tabs on one face, Spaces on the other.
import { type Shape, blob, box, oval, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, clip, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, form, layers, veil, words } from '../scenery/brush.ts';
import { air_conditioner } from '../scenery/fittings.ts';
import { board, bulb, neon_line, neon_text } from '../scenery/lighting.ts';
import { cornice, pane, recess, slab, stonework } from '../scenery/masonry.ts';
import { drum, turned } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { AMBER, CYAN } from './colours.ts';

const FACE_WIDTH = 220;
const CORNER_X = 200;

/** The two faces of the corner. Each is drawn flat from x 0 to 220, then turned away from the street. */
const faces = (left: Svg, right: Svg, slope: number): Svg =>
  turned(CORNER_X, 0.9, -slope, at(-FACE_WIDTH, 0, left)) + turned(CORNER_X, 0.9, slope, right);

const SHADE = '#221244';
const BEEHIVE = blob('-13,-46 -20,-64 -14,-88 0,-96 14,-88 20,-64 13,-46');
const FOUR_SPIKES = poly('-12,-48 -26,-74 -11,-62 -9,-86 0,-64 9,-86 11,-62 26,-74 12,-48');

/** A client in the chair, with the barber's scissors closing in. */
const haircut = (hair: Shape): Svg =>
  layers(
    [blob('-30,0! -22,-24 -6,-32! 6,-32! 22,-24 30,0!'), oval(0, -44, 12, 14), hair].map((part) => fill(part, SHADE)),
    [
      blob('40,0! 40,-44 50,-58! 62,-58! 72,-44 72,0!'),
      oval(55, -70, 10, 12),
      blob('47,-68! 38,-72! 42,-63 48,-63'),
    ].map((part) => fill(part, SHADE)),
    line('M46 -46l-12 -4l-2 -12', SHADE, 7),
    line('M34 -62l-12 -16M30 -62l2 -20', SHADE, 2),
  );

function salon(trim: string, lamp: string, window_x: number, door_x: number, hair: Shape): Svg {
  const mirror = fill(oval(window_x + 38, 324, 30, 36), '#ffffff', 0.25);
  const tiles = times(12, (index) =>
    slab(
      window_x - 6 + (index % 6) * 22,
      402 + Math.floor(index / 6) * 12,
      21,
      11,
      (index + Math.floor(index / 6)) % 2 ? trim : '#8a80b8',
      0,
    ),
  );
  return layers(
    slab(4, 262, 212, 166, trim, 0),
    recess(box(window_x, 280, 120, 104, 6), trim, lamp, mirror + at(window_x + 38, 388, haircut(hair))),
    recess(
      box(door_x, 280, 48, 144, 4),
      trim,
      '#4a2f80',
      fill(box(door_x + 6, 294, 30, 56, 3), lamp, 0.7) +
        words('OPEN', door_x + 21, 324, 9, SHADE) +
        fill(oval(door_x + 34, 366, 3), AMBER),
    ),
    slab(window_x - 8, 390, 136, 9, trim),
    tiles,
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
      faces(salon('#5e3050', '#f0a050', 78, 16, BEEHIVE), salon('#27477f', '#40b8d8', 24, 158, FOUR_SPIKES), -0.02),
      veil(left_wall, LINE, [0.34, 0.05], true),
      drum(200, 22, 11, 412, '#352c78'),
      air_conditioner(300, 22),
      drum(200, 284, 11, 104, '#c9b8e8', clip([box(189, 280, 22, 112)], helix)),
      [drum(200, 276, 16, 9, '#6a62b8'), drum(200, 386, 16, 9, '#6a62b8')],
      form(oval(200, 14, 11), '#4d4296', 5),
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
