// The Full Stack pancake van.
import { blob, box, poly, times } from '../../../kit/geometry.ts';
import { fill, glow } from '../../../kit/svg.ts';
import { footing, form, layers, listing, outlined } from '../scenery/brush.ts';
import { pipe, railing } from '../scenery/fittings.ts';
import { board, bulb, neon_text } from '../scenery/lighting.ts';
import { recess, slab } from '../scenery/masonry.ts';
import type { Landmark } from '../scenery/stage.ts';
import { AMBER, PARAPET, RIM } from './colours.ts';

export function pancake_van(): Landmark {
  const body = blob('14,420! 10,330 22,284 60,274! 200,274! 232,300 250,356 266,370 266,420!');
  const pancakes = times(5, (index) => form(box(66 + (index % 2) * 7, 202 - index * 15, 110, 17, 9), '#c4864a', 5));
  const chef = fill(
    blob('96,370! 100,350 112,344! 108,330 104,314 120,306 136,314 132,330 128,344! 140,350 144,370!'),
    '#4a1638',
  );
  return {
    paint: layers(
      railing(0, 320, PARAPET, RIM),
      footing(20, 444, 240),
      pipe('M70 274v-20M176 274v-20', '#43407f', 5),
      pancakes,
      form(blob('84,142 124,137 166,142 164,168 154,154 140,182 128,156 104,164 94,152'), '#7a3438', 3),
      slab(110, 128, 28, 13, '#e0c060', 2),
      form(
        body,
        '#2f7a8f',
        12,
        fill(box(0, 386, 280, 12), '#c9b8e8') + listing(['push() $2   pop() free'], 42, 396, 10, '#2a1250'),
      ),
      recess(box(42, 298, 140, 72, 6), '#c9b8e8', '#f0a85a', chef),
      slab(32, 370, 160, 8, '#8a80b8'),
      outlined(poly('200,298 220,304 236,352 200,352', 4), '#1c2a66'),
      [66, 212].map(
        (x) => form(box(x - 22, 402, 44, 44, 22), '#1c1745', 4) + form(box(x - 10, 414, 20, 20, 10), '#8a80b8', 4),
      ),
    ),
    lamps: glow(124, 250, 190, 150, AMBER, 0.65),
    signs: board(30, 218, 190, 42) + neon_text('FULL STACK', 125, 248, 25, AMBER) + bulb(264, 380, '#fff0c0', 4),
    spills: [[116, 84, '#ff9a3d', 0.9]],
  };
}
