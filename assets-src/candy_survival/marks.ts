// Icons, ground marks and bits of effects, centred on (0, 0). The white ones are tinted by the game.
import { Figure } from '../kit/figure.ts';
import { blob, box, oval, path_data, poly, star } from '../kit/geometry.ts';
import { GOLD, HIT_RED, HIT_YELLOW, INK, RED } from '../kit/palette.ts';
import { type Svg, at, fill, glow, inked, line } from '../kit/svg.ts';
import { ICONS } from '../shell/touch/controls.ts';

const WHITE = '#ffffff';
const SHEET = blob('0,-22 14,-15 18,2 19,21! 11,15 6,22! 0,16 -6,22! -11,15 -19,21! -18,2 -14,-15');

export const ghost_icon = (): Svg =>
  inked(SHEET, '#fffbf0', 3.2) +
  fill(oval(-6, -5, 3.2, 4.6), INK) +
  fill(oval(7, -5, 3.2, 4.6), INK) +
  fill(oval(1, 5, 2.6, 3), INK);

function crown(): Svg {
  const figure = new Figure();
  figure.part(poly('-12,8 -15,-8 -6,-1 0,-11 6,-1 15,-8 12,8', 1), GOLD, {
    inside: () => figure.flat(oval(0, 3, 2.6), RED[0]),
  });
  return figure.svg(GOLD[2]);
}

export const MARKS: Record<string, () => Svg> = {
  slot: () => fill(box(-14, -14, 28, 28, 6), WHITE),
  shadow: () => fill(oval(0, 0, 15, 6), INK, 0.4),
  ring: () => fill(oval(0, 0, 19, 10), INK, 0.45) + line(path_data(oval(0, 0, 19, 10)), WHITE, 3),
  halo: () => glow(0, 0, 60, 60, WHITE),
  pad: () => fill(oval(0, 0, 18, 12.5), WHITE, 0.55) + line(path_data(oval(0, 0, 18, 12.5)), WHITE, 3),
  arrow: () => inked(poly('-9,-6 9,-6 0,7', 2), WHITE, 2.2),
  sparkle: () => fill(star(0, 0, 12, 3, 4), WHITE),
  sprinkle: () => inked(box(-5, -1.8, 10, 3.6, 1.8), WHITE, 0.8),
  puff: () => [oval(-6, 1, 6), oval(1, -3, 7.5), oval(7, 2, 5.5)].map((lobe) => fill(lobe, WHITE)).join(''),
  pow: () =>
    inked(star(0, 0, 36, 17, 9), HIT_RED, 2) +
    fill(star(0, 0, 27, 13, 9), HIT_YELLOW) +
    fill(star(0, 0, 15, 8, 9), WHITE),
  knock: () => at(0, 0, ICONS.fist(), 0.36),
  ghost: () => at(0, 0, ghost_icon(), 0.38),
  crown,
};
