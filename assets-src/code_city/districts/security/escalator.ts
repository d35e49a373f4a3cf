// The escalator at the end of the district.
import { box, poly, times } from '../../../kit/geometry.ts';
import { fill, glow, line } from '../../../kit/svg.ts';
import { LINE, form, layers, wash, words } from '../scenery/brush.ts';
import { hazard_stripes, notice, pipe } from '../scenery/fittings.ts';
import { board, neon_line, neon_text } from '../scenery/lighting.ts';
import { recess, slab } from '../scenery/masonry.ts';
import { facet, flank } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { BOARD, FLAME, FROST, PLATE, RIM, TRIM, YELLOW } from './colours.ts';
import { plating } from './hardware.ts';

export function escalator(): Landmark {
  const treads = times(13, (index) => slab(62 + index * 20, 412 - index * 14, 60, 15, '#5a6a94', 0));
  const ranks = ['guest', 'user', 'admin', 'root'].map((rank, index) =>
    words(rank, 132 + index * 56, 414 - index * 40, 12, index === 3 ? YELLOW : FROST, 'mono'),
  );
  return {
    paint: layers(
      flank(facet(30, -20, 0.78), -60, '#122a4a', RIM, '#3a9ab0', 1),
      plating(box(30, -40, 360, 464), PLATE),
      pipe('M52 -40V60q0 20 20 20H390M76 -40V40q0 16 16 16H390', TRIM, 10),
      recess(
        poly('54,424 54,300 190,206 390,206 390,424', 8),
        TRIM,
        '#7a3060',
        wash(box(40, 200, 360, 230), '#ffb066', '#c4504f', '#3a1c48'),
      ),
      treads,
      fill(poly('50,428 50,384 80,380 330,206 390,206 390,250 340,250'), '#8fe8ff', 0.14),
      form(poly('44,436 44,420 84,418 334,244 390,244 390,436', 5), '#1f4068', 6),
      pipe('M50 420q-20 -20 0 -38h30L330 208h60', '#1c2040', 7),
      line('M170 436L356 306H390M250 436V382M320 436V332', LINE, 2, 0.6),
      notice('PLEASE HOLD\nTHE SUDO', 288, 374, 80, '#9ab8c8', -3),
      hazard_stripes(176, 410, 214, 13),
    ),
    lamps: glow(200, 150, 230, 120, YELLOW, 0.55) + glow(280, 260, 170, 120, FLAME, 0.5),
    signs: layers(
      board(56, 118, 268, 74, BOARD),
      neon_text('PRIVILEGE', 170, 150, 27, YELLOW),
      neon_text('ESCALATOR', 170, 180, 25, YELLOW),
      neon_line('M84 420L334 246H390', YELLOW, 1),
      neon_line('M280 172l26 -32m-18 0h18v18', FLAME, 2.4),
      ranks,
    ),
    spills: [[170, 96, '#f0a030', 0.9]],
  };
}
