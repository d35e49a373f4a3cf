// Spaghetti Code, with the 404 Hotel above it.
import { blob, box, curve, oval, poly, times, tube } from '../../../kit/geometry.ts';
import { between, pick } from '../../../kit/random.ts';
import { type Svg, at, fill, glow, line, rect } from '../../../kit/svg.ts';
import { LINE, layers, outlined, random_at, wash, words } from '../scenery/brush.ts';
import { air_conditioner, awning, pipe } from '../scenery/fittings.ts';
import { board, neon_line, neon_text } from '../scenery/lighting.ts';
import { cornice, pane, slab, wall } from '../scenery/masonry.ts';
import { facet, flank } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { AMBER, PINK, RIM } from './colours.ts';

const FRAME = '#4d3a85';
const DINER = '#4a1638';

function counter(): Svg {
  const random = random_at(16);
  const bottles = times(16, (index) => {
    const height = between(random, 9, 18);
    return fill(
      box(52 + index * 15, 318 - height, between(random, 6, 10), height, 2.5),
      pick(random, ['#7a2a48', '#94384a', '#5e2044']),
    );
  });
  return layers(
    slab(38, 270, 262, 112, '#3a1c40', 0),
    wash(box(46, 274, 246, 104), '#7a2a48', '#e07a45', '#f0a85a'),
    rect(46, 318, 246, 3, '#7a2a48'),
    bottles,
    at(92, 372, fill(blob('-26,6! -22,-18 -10,-26! -14,-40 -2,-50 12,-42 10,-27! 22,-18 26,6!'), DINER)),
    at(
      236,
      372,
      fill(blob('-24,6! -20,-16 -8,-22! -15,-32 -14,-52! -4,-42! 6,-42! 15,-52! 16,-32 9,-22! 21,-14 24,6!'), DINER),
    ),
    fill(blob('146,356! 186,356! 178,370 166,373 154,370'), DINER),
    [156, 166, 176].map((x) => at(x, 0, fill(tube(curve('0,352 -4,343 3,334 -1,324'), [0.4, 2, 0.2]), '#fff0d0', 0.6))),
    [128, 208].map((x) => rect(x, 274, 5, 104, '#3a1c40')),
    slab(30, 374, 278, 11, '#7a3f58'),
    times(9, (index) => slab(39 + index * 29, 388, 27, 35, '#40224e', 0)),
  );
}

const doorway = (): Svg =>
  layers(
    slab(318, 268, 70, 156, '#3a1c40', 0),
    wash(box(326, 276, 54, 148), '#c4603f', '#5e2044'),
    ['GO', 'TO'].map((half, index) =>
      at(
        index * 28,
        0,
        outlined(poly(`325,276 352,276 353,${338 + index * 3} 324,340`), '#27307a') +
          words(half, 339, 320, 15, '#b8b4f0'),
      ),
    ),
  );

const lantern = (x: number, y: number, mark: string): Svg =>
  layers(
    line(`M${x} ${y - 30}v14`, LINE, 2),
    glow(x, y, 44, 44, '#ff6a3d', 0.55),
    outlined(oval(x, y, 14, 17), '#f2503d'),
    glow(x, y, 13, 16, '#ffd98a'),
    [y - 19, y + 15].map((cap) => rect(x - 7, cap, 14, 4, LINE)),
    words(mark, x, y + 5, 15, '#7a1230', 'mono'),
  );

export function noodle_shop(): Landmark {
  const cat = fill(blob('324,116! 324,100 330,90 327,76! 334,81! 342,81! 349,76! 347,91 354,104 355,116!'), '#2a1240');
  return {
    paint: layers(
      flank(facet(420, 470, 0.8), -130, '#241a58', RIM, '#a8508a', 1),
      wall(-40, -40, 460, '#3b2766'),
      [
        pane(28, 40, 58, 74, FRAME),
        pane(140, 40, 58, 74, FRAME, '#3aa8c4'),
        pane(316, 40, 58, 74, FRAME, '#e08a55', cat),
      ],
      air_conditioner(232, 84),
      cornice(-40, 134, 468, FRAME),
      pipe('M404 -40V120l6 10v26l-6 10V418', '#43407f'),
      counter(),
      doorway(),
      awning(34, 232, 12, ['#a82a5e', '#b58aa8']),
      line('M420 132h70M420 246h70', LINE, 4),
    ),
    lamps:
      glow(220, 190, 290, 140, PINK, 0.9) + glow(170, 350, 220, 100, AMBER, 0.45) + glow(452, 190, 90, 150, AMBER, 0.6),
    signs: layers(
      board(52, 158, 330, 62, '#1d0f3c'),
      neon_text('Spaghetti Code', 250, 198, 33, PINK, 'script'),
      neon_line('M68 190h56q-3 20 -28 21q-25 -1 -28 -21z', AMBER),
      neon_line('M82 185c-9 -14 14 -20 12 -8s14 6 10 -4s10 -6 7 12M100 168l32 -8', '#ffe98a', 1.2),
      [lantern(26, 304, '{'), lantern(308, 304, '}')],
      slab(446, 116, 54, 150, '#1d0f3c', 0, 9),
      [neon_text('4', 473, 154, 35, AMBER), words('0', 473, 188, 35, '#54304a'), neon_text('4', 473, 222, 35, AMBER)],
      words('HOTEL', 473, 241, 12, '#ffe0b0'),
      words('NO ROOM', 473, 254, 9, '#ff9ac4', 'ui'),
    ),
    spills: [
      [140, 110, '#ff8a3d'],
      [330, 90, PINK],
      [473, 30, AMBER, 0.7],
    ],
  };
}

/** The hotel's faulty middle digit. */
export const hotel_zero = (): Svg => neon_text('0', 0, 12, 35, AMBER);
