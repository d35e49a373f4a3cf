// The password works: a salt cellar and a hash grinder, both the size of silos.
import { blob, oval } from '../../../kit/geometry.ts';
import { type Svg, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, form, layers, listing, words } from '../scenery/brush.ts';
import { pipe } from '../scenery/fittings.ts';
import { board, neon_text, screen } from '../scenery/lighting.ts';
import { slab } from '../scenery/masonry.ts';
import { drum, hoop } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { BOARD, CYAN, FROST, GREEN, TRIM } from './colours.ts';
import { fence } from './hardware.ts';

const seams = (x: number, radius: number): Svg =>
  layers([170, 260, 340].map((y) => line(`M${hoop(x, y, radius).join('L')}`, LINE, 1.4, 0.5)));

export function silos(): Landmark {
  const holes = [
    [-22, 96],
    [0, 88],
    [22, 96],
    [-10, 106],
    [12, 106],
  ].map(([x, y]) => fill(oval(80 + x, y, 4, 2.6), LINE));
  return {
    paint: layers(
      fence(-10, 400),
      pipe('M140 150h60M140 380h60', TRIM, 16),
      form(blob('22,134! 34,92 80,74 126,92 138,134!'), '#5a84a8', 14, layers(holes)),
      drum(80, 140, 70, 286, '#2f5484', seams(80, 70)),
      drum(80, 126, 66, 16, '#6a94b8'),
      pipe('M256 70V40h52v-20', '#6a94b8', 7),
      form(oval(308, 14, 11, 13), '#a83f5e', 5),
      form(blob('200,124! 196,88 226,66 286,66 316,88 312,124!'), '#4a3878', 14),
      drum(256, 132, 66, 294, '#3a2f70', seams(256, 66)),
      drum(256, 120, 56, 14, '#b8962e'),
      [drum(80, 404, 76, 22, TRIM), drum(256, 404, 72, 22, TRIM)],
      slab(92, 286, 156, 84, TRIM, 8, 8),
      form(blob('6,438! 30,420 50,408 72,422 100,438!'), '#8ab0cc', 6),
    ),
    lamps: glow(80, 200, 150, 150, CYAN, 0.6) + glow(256, 200, 150, 170, '#c08aff', 0.75),
    signs: layers(
      [board(18, 186, 124, 48, BOARD), board(194, 186, 124, 48, BOARD)],
      neon_text('SALT', 80, 221, 30, CYAN),
      words('&', 168, 222, 28, FROST, 'title'),
      neon_text('HASH', 256, 221, 30, '#c08aff'),
      screen(
        100,
        294,
        140,
        68,
        '#14a890',
        listing(['in:  carrot1', 'out: 9f3c0e..', 'undo: no'], 110, 314, 12.5, GREEN),
      ),
    ),
    spills: [
      [80, 60, '#12b0f0', 0.8],
      [256, 60, '#a070f0', 0.9],
    ],
  };
}
