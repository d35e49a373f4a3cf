// The door to Production, at the end of the district.
import { box, oval, times } from '../../../kit/geometry.ts';
import { fill, glow, line } from '../../../kit/svg.ts';
import { LINE, layers, outlined } from '../scenery/brush.ts';
import { notice, pipe } from '../scenery/fittings.ts';
import { bulb, neon_text } from '../scenery/lighting.ts';
import { ASHLAR, arch, cornice, recess, wall } from '../scenery/masonry.ts';
import { facet, flank } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { column, tablet, voussoirs } from './classical.ts';
import { BRASS, MARBLE, MINT, RIM, WALL } from './colours.ts';

export function production(): Landmark {
  const studs = times(18, (index) =>
    outlined(oval(158 + (index % 6) * 21, 318 + Math.floor(index / 6) * 40, 2.4), BRASS),
  );
  return {
    paint: layers(
      flank(facet(60, 10, 0.8), -60, '#34183c', RIM, '#a8504a', 1),
      wall(60, -40, 320, WALL, ASHLAR),
      [130, 290].map((x) => recess(arch(x, 20, 44, 110), MARBLE, '#3fb888')),
      cornice(52, 130, 330, MARBLE),
      recess(arch(210, 250, 134), MARBLE, '#2f7a68', layers(studs, line('M210 250V424', LINE, 3))),
      voussoirs(210, 317, 72, 16, MARBLE),
      [column(88, 150), column(332, 150)],
      pipe('M136 352h148', BRASS, 9),
      notice('CLOSED\nFRIDAYS', 210, 380, 66, '#d8c0a0', -5, 12),
    ),
    lamps: glow(210, 220, 220, 170, MINT, 0.65),
    signs: layers(
      tablet(100, 166, 220, 50),
      neon_text('PRODUCTION', 210, 200, 25, MINT),
      bulb(210, 236, MINT, 4),
      fill(box(209, 258, 2, 88), MINT, 0.7),
    ),
    spills: [[210, 76, '#2fc890', 0.8]],
  };
}
