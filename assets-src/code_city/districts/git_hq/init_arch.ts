// The `git init` triumphal arch.
import { box, poly, times } from '../../../kit/geometry.ts';
import { at, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, darker, layers, outlined, words } from '../scenery/brush.ts';
import { neon_text } from '../scenery/lighting.ts';
import { ASHLAR, arch, cornice, slab, stonework } from '../scenery/masonry.ts';
import { facet, flank } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { balustrade, banner, branch_device, brazier, column, commit_dot, tablet, voussoirs } from './classical.ts';
import { EMBER, GOLD, MARBLE, MINT, RIM, WALL } from './colours.ts';

export function init_arch(): Landmark {
  const opening = arch(240, 232, 170);
  const coffers = line(times(6, (index) => `M150 ${280 + index * 26}l34 ${5 - index * 3}`).join(''), LINE, 1.2, 0.5);
  return {
    paint: layers(
      balustrade(150, 190),
      outlined([...opening, ...arch(256, 248, 138).toReversed()], '#6a2c48'),
      fill(poly('155,424 187,410 187,424'), darker(WALL)),
      coffers,
      flank(facet(500, 552, 0.8), 60, '#34183c', RIM, '#a8504a', 1),
      stonework([[-40, 424], [-40, 60], [500, 60], [500, 424], ...opening.toReversed()], WALL, ASHLAR),
      voussoirs(240, 317, 85, 22, MARBLE),
      cornice(-40, 48, 552, MARBLE),
      slab(90, 6, 300, 44, WALL, 0),
      slab(80, -2, 320, 11, MARBLE),
      words('EST. 1970-01-01', 240, 37, 20, '#c48a70'),
      cornice(-40, 116, 548, MARBLE),
      times(9, (index) => outlined(box(index * 58 + 4, 78, 26, 26, 13), darker(MARBLE, 0.25))),
      line('M-40 91H500', darker(MARBLE, 0.25), 5),
      [10, 112, 368, 470].map((x) => column(x, 136)),
      [61, 419].map((x) => at(x, 160, banner(52, 136, '#8a2448', at(0, 56, branch_device('#e0a060'))))),
      [brazier(61), brazier(419)],
    ),
    lamps: layers(
      glow(240, 180, 270, 130, EMBER, 0.75),
      [61, 419].map((x) => glow(x, 310, 130, 130, EMBER, 0.7)),
    ),
    signs: layers(
      tablet(134, 140, 212, 68),
      neon_text('git init', 240, 177, 35, GOLD, 'mono'),
      words('abandon all history, ye who force', 240, 197, 11, '#ffc8a0', 'ui'),
      commit_dot(240, 222, MINT, 8),
    ),
    spills: [
      [61, 50, EMBER, 0.9],
      [244, 80, '#ff9a6a', 0.8],
      [419, 50, EMBER, 0.9],
    ],
  };
}
