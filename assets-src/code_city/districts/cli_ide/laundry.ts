// The D.R.Y. launderette.
import { box, oval, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, glow, line, rect } from '../../../kit/svg.ts';
import { LINE, layers, outlined, veil, words } from '../scenery/brush.ts';
import { air_conditioner, notice, pipe } from '../scenery/fittings.ts';
import { board, neon_line, neon_text } from '../scenery/lighting.ts';
import { cornice, pane, recess, sheen, slab, wall } from '../scenery/masonry.ts';
import { facet, flank } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { CYAN, PINK, RIM } from './colours.ts';

const MINT = '#5affd0';

const washer = (x: number): Svg =>
  layers(
    slab(x - 33, 322, 66, 78, '#7a9cc0', 0, 5),
    rect(x - 26, 329, 24, 5, LINE, 0.6),
    fill(oval(x + 22, 332, 3), LINE, 0.6),
    outlined(oval(x, 366, 25), '#a8c8e0'),
    outlined(oval(x, 366, 19), '#14305e'),
  );

export function laundry(): Landmark {
  const trim = '#2f6a85';
  const interior = layers(
    rect(20, 286, 250, 4, '#e0fff4', 0.8),
    [68, 142, 216].map(washer),
    words('LOADING...', 142, 312, 13, '#0e3a50'),
    sheen(20, 274, 250, 128),
  );
  return {
    paint: layers(
      flank(facet(372, 420, 0.8), 40, '#182c58', RIM, '#256a78', 1),
      wall(0, 40, 372, '#1f4468'),
      cornice(-8, 28, 388, trim),
      ['', '#e08a55', '', '#7a5ad0'].map((lamp, index) => pane(26 + index * 88, 72, 52, 60, trim, lamp)),
      air_conditioner(198, 116),
      pipe('M60 28V-4q0 -12 14 -12h16', '#43508f', 14),
      recess(box(24, 274, 244, 128, 8), trim, '#48c4b8', interior),
      recess(box(292, 274, 60, 150, 4), trim, '#2f8a98', notice('WASH\nLINT\nREPEAT', 319, 326, 46, '#b8e0d8', -4, 10)),
      times(10, (index) => slab(18 + index * 26, 409, 25, 14, index % 2 ? '#2f6a85' : '#1c2c60', 0)),
      slab(-4, 250, 380, 13, trim, 10),
      veil(box(0, 42, 372, 60), LINE, [0.4, 0]),
    ),
    lamps: glow(186, 206, 260, 120, MINT, 0.65),
    signs: layers(
      board(22, 168, 328, 72, '#0c1838'),
      neon_text('D.R.Y.', 148, 212, 36, MINT),
      neon_text('Cleaners', 278, 211, 27, PINK, 'script'),
      words('we never repeat ourselves. never.', 210, 231, 12, '#c4fff0', 'ui'),
      neon_line('M58 196q0 -6 4 -8q5 -6 -2 -9q-5 -1 -6 3M58 196l-24 20h48z', CYAN, 1.4),
    ),
    spills: [[146, 120, '#2fd9b0']],
  };
}

/** What turns in each washing machine. */
export const spinner = (): Svg =>
  layers(times(8, (index, share) => at(0, 0, line('M0 -7v-7', '#c4fff0', 3.4, 0.15 + share * 0.85), 1, index * 45)));
