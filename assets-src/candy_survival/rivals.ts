// The four Hoppys. Their colours stay clear of the candies', so that a stack is never mistaken for a team.
import { HEAD_SCALE, draw_head } from '../hoppy/head.ts';
import { HOPPY_PALETTE, type HoppyPalette } from '../hoppy/palette.ts';
import { Figure } from '../kit/figure.ts';
import type { Material } from '../kit/palette.ts';
import { type Svg, at } from '../kit/svg.ts';

const CREAM: Material = ['#fff6d6', '#d9b8a4'];

const dressed = (fur: Material, hoodie: Material, dark: Material, iris: string): HoppyPalette => ({
  ...HOPPY_PALETTE,
  fur,
  iris,
  hoodie,
  trim: CREAM,
  scarf: CREAM,
  shorts: dark,
  turn_ups: CREAM,
  gloves_and_shoes: hoodie,
});

/** In seat order. */
export const RIVALS: Record<string, HoppyPalette> = {
  hoppy: HOPPY_PALETTE,
  mint: dressed(['#ccffd8', '#7fdcb0'], ['#2fd96b', '#12925c', '#b0ffa0'], ['#14806e', '#0c4f58'], '#0f9c58'),
  berry: dressed(['#ffd6ec', '#f59ccf'], ['#ff4fb0', '#bd1f82', '#ffb0d0'], ['#a31c78', '#641358'], '#d92a8c'),
  plum: dressed(['#e2d2ff', '#b094f5'], ['#a86bff', '#7038d9', '#e2c4ff'], ['#4a35b8', '#2c1f7a'], '#7a35e0'),
};

export function portrait(palette: HoppyPalette): Svg {
  const head = new Figure(1.1);
  const ears = { near: [-112, -130, -200], far: [-76, -60, 10] };
  head.at([0, 0], -4, HEAD_SCALE, () => draw_head(head, { face: 'cocky', ears, palette }));
  return at(0, 6, head.svg(), 0.92);
}
