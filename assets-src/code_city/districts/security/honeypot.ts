// A honeypot under a trap.
import { blob, box, move, oval, poly, star, times } from '../../../kit/geometry.ts';
import { type Svg, at, clip, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, footing, form, layers, outlined, words } from '../scenery/brush.ts';
import { notice, pipe } from '../scenery/fittings.ts';
import { board, bulb_frame, neon_line, neon_text } from '../scenery/lighting.ts';
import { arch, recess, slab } from '../scenery/masonry.ts';
import type { Landmark } from '../scenery/stage.ts';
import { CORAL, TRIM, YELLOW } from './colours.ts';
import { fence } from './hardware.ts';

const CLAY = '#64303f';
const HONEY = '#d8902a';

const cell = (x: number, y: number, radius: number): Svg => recess(star(x, y, radius, radius, 3), '#8a5a48', '#ffc040');

/** A cage that hangs ready to drop. */
const cage = (): Svg =>
  layers(
    pipe(times(7, (index) => `M220 -10Q${90 + index * 43} -4 ${84 + index * 45} 84`).join(''), TRIM, 4),
    times(7, (index) => at(84 + index * 45, 90, outlined(poly('-5,0 5,0 0,18'), '#5a84a8'))),
    slab(74, 78, 290, 11, TRIM, 0, 5),
  );

export function honeypot(): Landmark {
  const pot = blob('130,170! 310,170! 326,196 372,260 372,350 322,430! 118,430! 68,350 68,260 114,196');
  const drips = blob(
    '112,160 220,146 328,160 334,196 322,226 310,196 288,190 276,212 262,190 190,190 172,204 152,190 138,200 130,240 114,236 112,196',
  );
  const door = arch(220, 326, 80, 428);
  return {
    paint: layers(
      fence(-10, 480),
      cage(),
      line('M360 86L410 420', '#8a7a68', 2) + pipe('M408 436l4 -24', CLAY, 5),
      footing(104, 436, 232),
      pipe('M262 156L318 112', '#9a6a48', 9),
      form(pot, CLAY, 26, line('M60 372q160 44 320 0M60 384q160 44 320 0', '#a8703f', 4)),
      form(oval(220, 164, 116, 24), '#8a5a48', 6),
      fill(move(drips, -4, 9), LINE, 0.3),
      form(drips, HONEY, 8, line('M140 164q60 -12 130 -8', '#ffe08a', 4)),
      [cell(116, 330, 22), cell(324, 330, 22)],
      recess(
        door,
        '#8a5a48',
        '#ffc040',
        clip(
          [door],
          fill(box(196, 366, 42, 32, 3), '#4a2030') +
            words('#_', 217, 388, 17, YELLOW, 'mono') +
            fill(box(186, 402, 62, 26), '#7a3a30'),
        ),
      ),
      notice('NOT A\nTRAP', 44, 384, 54, '#c4b890', -7, 13),
      pipe('M47 408l3 28', '#6a4048', 4),
    ),
    lamps: glow(220, 250, 250, 190, '#ffb830', 0.75),
    signs: layers(
      board(108, 232, 224, 72, '#24102a'),
      bulb_frame(118, 238, 204, 60, YELLOW),
      neon_text('HONEYPOT', 220, 273, 30, YELLOW),
      words('FREE ROOT ACCESS', 220, 289, 11, '#fff0c0'),
      neon_line('M146 372h24l-9 -9m9 9l-9 9M294 372h-24l9 -9m-9 9l9 9', CORAL, 1.6),
    ),
    spills: [[220, 110, '#f0a820']],
  };
}

export const bee = (): Svg =>
  layers(
    fill(oval(-1, -6, 4, 5), '#d9fbff', 0.7),
    outlined(oval(0, 0, 7, 4.6), '#d8a82a'),
    line('M-2 -4v8M2 -4v8', LINE, 1.6),
  );
