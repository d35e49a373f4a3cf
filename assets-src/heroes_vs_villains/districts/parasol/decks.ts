// The fortress underfoot: a timber jetty, wet iron, and the cloth of the umbrella itself.
import { layers, random_at, words } from '../../../code_city/districts/scenery/brush.ts';
import { laid_flat } from '../../../code_city/districts/scenery/ground.ts';
import { blob, box, oval, poly, times } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, clip, fade, fill, glow, line } from '../../../kit/svg.ts';
import { railing } from '../comic/buildings.ts';
import { BRASS, GLASS, IRON, PAPER, PINK, SHADE, SILHOUETTE, shaded } from '../comic/colours.ts';
import { FLOOR_BOTTOM, front_shade, laid, stretch_of } from '../comic/floors.ts';
import { cog, rivets } from '../comic/machines.ts';
import { dots, flat, plank, rod, solid } from '../comic/pen.ts';

const BACK_Y = 418;
const TIMBER = '#9a8fb4';
const WET_IRON = '#54679a';
const CLOTH = ['#4b3590', '#5a3c9c'];
const FERRULE_X = 4800;

function puddles(): Svg {
  const random = random_at(BACK_Y);
  const ripples = times(46, () =>
    fill(
      oval(between(random, 2000, 3740), between(random, 470, 710), between(random, 24, 84), between(random, 1.5, 4)),
      GLASS,
      0.13,
    ),
  );
  return layers(ripples);
}

/** Panels that fan out from behind the throne. */
function cloth(): Svg {
  const rib = (index: number): string =>
    `${FERRULE_X + index * 170},${BACK_Y} ${FERRULE_X + index * 420},${FLOOR_BOTTOM}`;
  const panels = times(15, (index) => {
    const [left, right] = [poly(rib(index - 7.5)), poly(rib(index - 6.5))];
    return fill([...left, ...right.toReversed()], CLOTH[index % 2]) + line(`M${left[0]}L${left[1]}`, BRASS, 3, 0.3);
  });
  return clip([stretch_of(3860, 6100, BACK_Y)], layers(panels, glow(FERRULE_X, 520, 760, 150, PINK, 0.24)));
}

const parapet = (left: number, width: number, colour: string, rail: string): Svg =>
  railing(left, 366, width, 410, rail, 40) +
  plank(left, 404, width, 20, colour, 0) +
  rivets(left + 12, 415, width - 24, colour, 40);

export const ground = (): Svg =>
  layers(
    laid(-80, 1940, BACK_Y, TIMBER, 380, 10) + laid(1940, 3860, BACK_Y, WET_IRON, 240, 5) + puddles() + cloth(),
    [1940, 3860].map((x) => fill(stretch_of(x - 10, x + 10, BACK_Y), shaded(BRASS, 0.55))),
    fill(box(-40, BACK_Y, 5840, 22), SHADE, 0.22) + dots(box(-40, BACK_Y + 22, 5840, 18)),
    fade(
      0.14,
      laid_flat(760, 590, words('GO AWAY', 0, 0, 120, PAPER)) +
        laid_flat(2860, 600, words('ALWAYS WET', 0, 0, 100, PAPER)),
    ),
    front_shade(),
    parapet(-40, 2000, BRASS, PAPER) +
      parapet(1960, 1920, IRON, IRON) +
      parapet(3880, 1920, shaded(BRASS, 0.4), shaded(BRASS, 0.3)),
  );

/** For the foreground, in shadow. */
export const capstan = (): Svg =>
  solid(blob('-40,50! -26,0 -42,-24! -40,-36! 40,-36! 42,-24! 26,0 40,50!'), SILHOUETTE, 8) +
  rod('M-28 -6q28 10 56 0M-28 6q28 10 56 0', IRON, 7);

export const stopcock = (): Svg => rod('M0 0V60', SILHOUETTE, 18) + cog(38, SILHOUETTE);

export const rib_tip = (): Svg =>
  rod('M0 60V-10', SILHOUETTE, 12) + flat(blob('0,-54! 17,-20 0,-4 -17,-20'), SILHOUETTE);
