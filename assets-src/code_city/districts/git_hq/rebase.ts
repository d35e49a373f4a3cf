// A rebase in progress: a leaning tower of commits, lifted one storey at a time onto a new base.
import { box, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, darker, footing, form, layers, outlined, words } from '../scenery/brush.ts';
import { hazard_stripes, notice, pipe, tower_crane } from '../scenery/fittings.ts';
import { beam, bulb, neon_text } from '../scenery/lighting.ts';
import { arch, slab } from '../scenery/masonry.ts';
import { drum, hoop } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { balustrade, scaffold, tablet } from './classical.ts';
import { BOARD, BRASS, EMBER, GOLD, MARBLE, MINT, TIMBER } from './colours.ts';

/** One arcaded storey, 66 tall, standing on the origin. */
function storey(label: string, colour = MARBLE): Svg {
  const stops = hoop(0, 0, 64)
    .filter((_, index) => index % 3 === 0)
    .map(([x]) => x);
  const openings = stops.slice(1).map((right, index) => {
    const width = right - stops[index];
    return fill(arch(right - width / 2, 208, width * 0.62, 244), index % 3 === 1 ? '#f0a050' : '#2a1030');
  });
  const tag = fill(box(-34, 232, 68, 17, 3), BOARD) + words(label, 0, 245, 12, GOLD, 'mono');
  return at(0, -256, layers(drum(0, 198, 64, 58, colour, layers(openings)), drum(0, 190, 72, 9, colour), tag));
}

export const rebase = (): Landmark => ({
  paint: layers(
    balustrade(0, 560),
    tower_crane(300, 130, 504, BRASS),
    slab(140, 40, 50, 26, darker(MARBLE)),
    slab(410, 42, 40, 12, darker(MARBLE)),
    footing(30, 440, 180),
    at(
      116,
      426,
      layers(
        ['pick', 'squash', 'fixup', 'oops', 'reword'].map((label, index) =>
          at(index % 2 ? 5 : -3, -index * 66, storey(label), 1, index % 2 ? 1.5 : -1),
        ),
      ),
      1,
      7,
    ),
    pipe('M268 436L198 262M244 436L190 340', TIMBER, 8),
    form(poly('30,438 44,420 190,432 204,440'), darker(MARBLE, 0.3), 4),
    scaffold(0, 1, 3),
    footing(346, 440, 170),
    drum(430, 384, 84, 50, '#3a6a68'),
    drum(430, 374, 92, 12, '#4f8a80'),
    words('NEW BASE', 430, 420, 17, '#b0f0d8'),
    outlined(poly('222,400 332,400 332,412 222,412'), BRASS),
    pipe('M232 412l-6 30M322 412l6 30', TIMBER, 4),
    hazard_stripes(222, 400, 110, 12, '#c4803a'),
    notice('step 3 of 847', 277, 426, 84, '#c8a890', -3),
  ),
  lamps: glow(140, 250, 190, 220, EMBER, 0.65) + glow(430, 370, 150, 110, MINT, 0.6),
  signs: layers(
    beam(430, 56, 400, 110, MINT, 0.2),
    tablet(232, 168, 160, 64),
    neon_text('REBASE', 312, 202, 29, MINT),
    words('history under repair', 312, 220, 11.5, '#c4ffe0', 'ui'),
    [bulb(228, 394, EMBER, 4), bulb(326, 394, EMBER, 4), bulb(510, 20, EMBER)],
    times(2, (index) => line(`M${372 + index * 116} 366v-14m0 -8v-12m0 -8v-8`, MINT, 2, 0.6)),
  ),
  spills: [
    [130, 70, EMBER, 0.8],
    [430, 76, '#2fc890', 0.8],
  ],
});

/** The crane's load, which hangs from (0, -136). */
export const hoisted_storey = (): Svg =>
  layers(
    line('M0 -136V24M0 24L-62 66M0 24L62 66', LINE, 2.2),
    outlined(box(-7, 14, 14, 16, 4), BRASS),
    at(0, 132, storey('drop?', '#a86a7a')),
  );
