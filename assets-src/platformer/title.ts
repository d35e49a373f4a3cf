// The menu's logo, and Hoppy at the size of a poster.
import { CHEER } from '../hoppy/poses/standing.ts';
import { draw_hoppy } from '../hoppy/rig.ts';
import { Figure } from '../kit/figure.ts';
import { box, poly } from '../kit/geometry.ts';
import { text } from '../kit/lettering.ts';
import { GOLD, INK, RED } from '../kit/palette.ts';
import { type Svg, at, clip, inked } from '../kit/svg.ts';
import { RIM } from './colours.ts';

export const LOGO_SIZE: [number, number] = [460, 230];

function word(letters: string, y: number, size: number, [base, shade]: string[]): Svg {
  const face = (colour: string): Svg => text(letters, 0, y, size, colour, { track: 2 });
  const outline = (drop: number): Svg => text(letters, 0, y + drop, size, INK, { ink: 7, track: 2 });
  return outline(7) + outline(0) + face(base) + clip([box(-230, y - size * 0.28, 460, size)], face(shade));
}

export function logo(): Svg {
  const tails = [-1, 1].map((side) =>
    inked(poly(`${side * 110},-88 ${side * 176},-88 ${side * 160},-70 ${side * 176},-52 ${side * 110},-52`), RED[1], 3),
  );
  const ribbon =
    inked(box(-132, -98, 264, 38, 5), RED[0], 3) + text('HOPPY AND THE', 0, -69, 29, '#ffffff', { track: 2 });
  return at(
    230,
    116,
    tails.join('') +
      ribbon +
      word('GOBLIN', 22, 102, ['#b6f25a', '#6fd83a']) +
      word('KEEP', 94, 84, [GOLD[0], '#ffa62e']),
    1,
    -3,
  );
}

export const poster_hoppy = (): Svg => at(150, 330, draw_hoppy(new Figure(0.8), CHEER[1]).svg(RIM), 2.4);
