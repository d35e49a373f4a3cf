// The entrance to the /dev/null subway.
import { blob, times } from '../../../kit/geometry.ts';
import { at, fill, glow } from '../../../kit/svg.ts';
import { layers, outlined } from '../scenery/brush.ts';
import { notice, pipe, railing } from '../scenery/fittings.ts';
import { bulb, neon_text } from '../scenery/lighting.ts';
import { arch, recess, stonework } from '../scenery/masonry.ts';
import type { Landmark } from '../scenery/stage.ts';
import { AMBER, LIME, PARAPET, RIM, VIOLET } from './colours.ts';

export function subway(): Landmark {
  const iron = '#2a5a68';
  const tunnel = times(6, (index, share) =>
    fill(arch(176, 322 + index * 15, 124 - index * 17, 430), '#07041c', 0.3 + share * 0.4),
  );
  const stalk = pipe('M92 436V310q0 -50 -16 -66q-14 -14 -22 4M92 300q10 -40 40 -44', iron, 7);
  return {
    paint: layers(
      railing(0, 310, PARAPET, RIM),
      stonework(arch(180, 290, 176, 428), '#3a3480'),
      recess(arch(180, 316, 130, 428), '#4d4296', '#7a4ad0', layers(tunnel)),
      pipe('M128 388l30 34M232 388l-30 34', '#6a62b8', 3),
      [stalk, at(360, 0, stalk, 1, 0, true)],
      notice('ALL\nOUTPUT', 58, 378, 54, '#8a80b8', -3),
    ),
    lamps: glow(180, 300, 170, 120, VIOLET, 0.8),
    signs: layers(
      outlined(blob('98,250! 180,236 262,250! 258,288! 180,280 102,288!'), '#140f38'),
      neon_text('/dev/null', 180, 270, 24, LIME, 'mono'),
      [bulb(54, 256, AMBER, 7), bulb(306, 256, AMBER, 7)],
    ),
    spills: [[180, 70, VIOLET]],
  };
}
