// The watchdog's kennel on stilts.
import { blob, oval, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, form, layers, outlined, words } from '../scenery/brush.ts';
import { notice, pipe } from '../scenery/fittings.ts';
import { board, bulb, neon_text } from '../scenery/lighting.ts';
import { arch, recess, slab } from '../scenery/masonry.ts';
import type { Landmark } from '../scenery/stage.ts';

import { BOARD, FROST, PLATE, TRIM, YELLOW } from './colours.ts';
import { fence } from './hardware.ts';

const COAT = '#7a5458';

const sleeping_dog = (): Svg =>
  layers(
    [-30, 30].map((x) => form(blob(`${x - 11},12 ${x},6 ${x + 11},12 ${x + 10},30 ${x - 10},30`), COAT, 4)),
    form(blob('-27,-4 -22,-24 0,-30 22,-24 27,-4 20,14 -20,14'), COAT, 6),
    [false, true].map((is_flipped) =>
      at(
        0,
        0,
        layers(
          form(blob('16,-28 34,-24 38,0 28,0 22,-14'), '#4a3a50', 3),
          form(blob('0,-4! 14,-4 23,8 18,21 6,17 0,9!'), '#a08888', 4),
          line('M6 -13q6 5 12 0', LINE, 2),
        ),
        1,
        0,
        is_flipped,
      ),
    ),
    fill(oval(0, -4, 7, 4.6), LINE),
  );

const ladder = (x: number, top: number, bottom: number): Svg =>
  line(
    `M${x} ${top}V${bottom}m16 0V${top}${times(Math.floor((bottom - top) / 13), (index) => `M${x} ${top + 8 + index * 13}h16`).join('')}`,
    '#0e2140',
    2.6,
  );

export const watchdog = (): Landmark => ({
  paint: layers(
    fence(0, 440),
    line('M228 240L330 330L212 424M322 240L220 330L338 424M220 330H330', '#0e2140', 3.4),
    pipe('M230 226L210 430M320 226L340 430', PLATE, 8),
    ladder(267, 230, 428),
    outlined(poly('318,134 344,128 344,196 318,204'), '#16304f'),
    form(
      poly('218,204 218,134 268,96 318,134 318,204'),
      '#2a5a78',
      6,
      line(times(7, (index) => `M218 ${114 + index * 14}h100`).join(''), LINE, 1, 0.4),
    ),
    form(poly('268,86 298,82 358,128 330,140', 3), '#7a3050', 4),
    form(poly('204,138 268,86 332,138 326,146 268,101 210,146', 2), '#a83f5e', 3),
    recess(arch(268, 138, 60, 204), '#3f7498', '#e0a850'),
    slab(196, 202, 160, 10, TRIM),
    at(268, 184, sleeping_dog()),
    notice('BEWARE OF\nTHE LOG', 120, 372, 76, '#c4a83a', -4),
  ),
  lamps: glow(272, 200, 130, 110, YELLOW, 0.55),
  signs: layers(
    board(200, 222, 152, 44, BOARD),
    neon_text('WATCHDOG', 276, 245, 20, YELLOW),
    words('timed out', 276, 259, 11, '#fff0b0', 'ui'),
    bulb(268, 82, FROST, 5),
  ),
  spills: [
    [120, 80, '#4fd8d0', 0.7],
    [276, 40, '#f0c030', 0.6],
  ],
});

export const snore = (): Svg => words('z', 0, 6, 22, '#ffffff', 'title');
