// Hoppy as Brightwater Bay's hero: `draw_hoppy(figure, pose, { costume: HERO_SUIT })`.
import type { Costume } from '../../hoppy/costume.ts';
import { HOPPY_PALETTE, type HoppyPalette } from '../../hoppy/palette.ts';
import type { Skeleton } from '../../hoppy/skeleton.ts';
import type { Figure } from '../../kit/figure.ts';
import { blob, box } from '../../kit/geometry.ts';
import type { Material } from '../../kit/palette.ts';
import { draw_cape } from './cape.ts';
import { draw_emblem } from './emblem.ts';
import { MASK } from './mask.ts';

/** The cape, collar and mask, and nothing else that he wears, so that a shader can recolour them by hue. */
export const CAPE_RED: Required<Material> = ['#f51d38', '#ad0f2e', '#ff6675'];
const YELLOW: Material = ['#ffcf1f', '#e8890f', '#fff3a0'];

function draw_belt_and_badge(figure: Figure, skeleton: Skeleton, palette: HoppyPalette): void {
  const { view } = skeleton.pose;
  figure.part(skeleton.on_torso(blob('4.2,-14! 3,0 4.2,14! -4,14! -4,-14!')), palette.trim, { ink: 0.45, shade: 0 });
  if (view === 'back') return;
  const middle = view ? 0 : 4;
  figure.part(skeleton.on_torso(box(-1, middle - 2.6, 5, 5.2, 1)), palette.turn_ups, { ink: 0.45, shade: 0 });
  draw_emblem(figure, skeleton.torso_point(10.6, middle), skeleton.up + 90, [view ? 0.95 : 0.85, 0.9]);
}

export const HERO_SUIT: Costume = {
  palette: {
    ...HOPPY_PALETTE,
    hoodie: ['#2f7dff', '#2440c4', '#8fd0ff'],
    trim: YELLOW,
    scarf: CAPE_RED,
    shorts: ['#34389e', '#221f6b'],
    turn_ups: ['#ffffff', '#bdb6e6'],
    gloves_and_shoes: YELLOW,
  },
  draw_trailing: draw_cape,
  draw_markings: draw_belt_and_badge,
  headwear: MASK,
};
