// The server canyon itself: a frozen aisle between cabinets.
import { blob, box, oval, poly } from '../../../kit/geometry.ts';
import { type Svg, at, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, form, layers, outlined, wash, words } from '../scenery/brush.ts';
import { notice, pipe, truss } from '../scenery/fittings.ts';
import { board, neon_line, neon_text } from '../scenery/lighting.ts';
import { facet } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { BOARD, CYAN, FROST, TRIM } from './colours.ts';
import { icicles, rack, rack_row } from './hardware.ts';

const SNOW = '#6aa0c4';

const penguin = (): Svg =>
  layers(
    form(blob('-20,0 -22,-28 -14,-58 0,-66 14,-58 22,-28 20,0'), '#1c2448', 4),
    form(blob('-13,-2 -14,-26 -8,-52 0,-48! 8,-52 14,-26 13,-2'), '#9ab8d0', 4),
    [-5, 5].map((x) => fill(oval(x, -47, 1.8), LINE) + outlined(oval(x * 2.2, 0, 8, 3), '#c4903a')),
    outlined(poly('-5,-43 5,-43 0,-37'), '#c4903a'),
    pipe('M-16 -35q16 8 32 0l2 16', '#8a3a60', 5),
  );

const patch_leads = (): Svg =>
  layers(
    ['#b8962e', '#a83f5e', '#2a8ab0', '#2f9a78'].map((colour, index) =>
      pipe(
        `M${24 + index * 13} ${138 + index * 30}` +
          `C${10 + index * 20} ${330 + index * 14} ${130 + index * 8} ${340 - index * 10} ` +
          `${150 - index * 6} ${110 + ((index * 2) % 4) * 30}`,
        colour,
        3,
      ),
    ),
  );

export const cold_storage = (): Landmark => ({
  paint: layers(
    wash(poly('230,426 362,358 418,358 550,426'), '#6ad8dc', '#16385a'),
    line('M378 358L310 424M390 358v66M402 358L470 424M342 368h96M312 384h156M272 404h236', LINE, 1, 0.4),
    rack_row(facet(230, 362, 0.36), -40, '#16305a', 6),
    rack_row(facet(550, 418, 0.36), -40, '#1b3a62', 6),
    [
      [330, 150, 120, 2],
      [290, 60, 200, 3],
    ].map(([x, y, width, weight]) =>
      line(
        `M${x} ${y}q${width / 2} ${width / 3} ${width} 0M${x} ${y + 10}q${width / 2} ${width / 2.4} ${width} 0`,
        '#0e2140',
        weight,
      ),
    ),
    [rack(0, 64, 118), rack(114, -40, 118, '#213a68'), rack(548, -40, 124, '#213a68')],
    patch_leads(),
    at(222, 128, truss(336, 24, TRIM, 4)),
    [icicles(6, 66, 104), icicles(556, 96, 108)],
    form(blob('150,434! 180,412 226,402 262,420 290,434!'), SNOW, 8),
    form(blob('500,434! 530,414 570,404 620,420 680,434!'), SNOW, 8),
    at(520, 424, penguin(), 0.9),
    notice('DO NOT\nUNPLUG\n(no idea why)', 610, 270, 82, '#c4b860', 5),
    outlined(box(600, 238, 20, 7), '#8a9ab0'),
  ),
  lamps: glow(390, 190, 300, 160, CYAN, 0.7) + glow(390, 370, 170, 80, FROST, 0.35),
  signs: layers(
    board(240, 140, 300, 62, BOARD),
    neon_text('COLD STORAGE', 410, 174, 26, '#8fe8ff'),
    words('dependencies frozen daily', 410, 192, 12, FROST, 'ui'),
    neon_line('M272 154v34M257 162l30 18M257 180l30 -18', FROST, 1.4),
    icicles(248, 203, 284),
  ),
  spills: [
    [390, 120, '#5fd8f0'],
    [60, 40, '#2fd98a', 0.4],
    [610, 40, '#12a0f0', 0.5],
  ],
});
