// A front door covered in locks, and the back door beside it.
import { box, oval, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, fade, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, form, graffiti, layers, outlined, wash, words } from '../scenery/brush.ts';
import { air_conditioner, hazard_stripes, notice, pipe } from '../scenery/fittings.ts';
import { beam, board, bulb, neon_text } from '../scenery/lighting.ts';
import { slab } from '../scenery/masonry.ts';
import { facet, flank } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { BOARD, CORAL, FROST, RIM, TRIM, YELLOW } from './colours.ts';
import { camera_mount, plating } from './hardware.ts';

function padlock(x: number, y: number, turn: number): Svg {
  const body = layers(
    pipe('M-6 0v-7a6 6 0 0 1 12 0v7', '#7aa4c4', 2.6),
    form(box(-10, -2, 20, 17, 3), '#b8962e', 4),
    fill(oval(0, 6, 2, 3), LINE),
  );
  return at(x, y, body, 1, turn);
}

export const back_door = (): Landmark => ({
  paint: layers(
    flank(facet(290, 336, 0.8), 150, '#122a4a', RIM, '#3a9ab0', 1),
    plating(box(0, 150, 290, 274), '#21475e'),
    air_conditioner(196, 108, '#3a6488'),
    pipe('M40 142V100q0 -14 14 -14h14', TRIM, 14),
    hazard_stripes(-6, 140, 302, 12),
    slab(22, 262, 118, 162, TRIM, 0),
    slab(32, 272, 98, 152, '#16304f', 0),
    ['M24 286L138 400', 'M24 396L138 292', 'M22 340q58 22 118 0'].map(
      (chain) => `<g stroke-dasharray="6 6">${pipe(chain, '#5a84a8', 4)}</g>`,
    ),
    [padlock(80, 352, 4), padlock(50, 316, -12), padlock(112, 320, 14), padlock(52, 378, 8), padlock(114, 384, -8)],
    slab(176, 290, 82, 134, TRIM, 0),
    wash(box(184, 298, 66, 126), '#e0903f', '#ffe090'),
    form(poly('250,298 278,288 278,438 250,424'), '#7a3f50', 4),
    outlined(oval(271, 366, 2.6), YELLOW),
    outlined(poly('182,430 252,430 246,450 168,450'), '#7a5a40'),
    words('WELCOME', 212, 444, 10.5, '#2a1830'),
    notice('admin\nadmin', 158, 330, 38, '#d8c850', -6, 10),
    fade(0.6, at(226, 184, graffiti('0wned', 22, '#48d8a8'), 1, -8)),
    camera_mount(156, 186),
    times(3, (index) => line(`M${196 + index * 14} 304l-6 30`, '#ffffff', 2, 0.15)),
  ),
  lamps: glow(80, 240, 130, 110, CORAL, 0.6) + glow(216, 320, 130, 130, YELLOW, 0.5),
  signs: layers(
    board(18, 212, 126, 42, BOARD),
    words('FRONT DOOR', 81, 231, 15, '#ff8a9a'),
    words('12-factor auth', 81, 246, 11, FROST, 'ui'),
    board(166, 236, 116, 40, BOARD),
    beam(216, 286, 440, 60, YELLOW, 0.2),
    bulb(216, 285, YELLOW),
  ),
  spills: [[216, 56, '#f0b030']],
});

export const back_door_sign = (): Svg => neon_text('BACK DOOR', 0, 6, 15, YELLOW);
