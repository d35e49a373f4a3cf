// The end of the district: the tunnel to the Security Sector.
import { poly, times } from '../../../kit/geometry.ts';
import { at, fade, glow, rect } from '../../../kit/svg.ts';
import { graffiti, layers, words } from '../scenery/brush.ts';
import { hazard_stripes, notice, pipe, rivets } from '../scenery/fittings.ts';
import { board, bulb, neon_line, neon_text } from '../scenery/lighting.ts';
import { ASHLAR, cornice, pane, recess, slab, wall } from '../scenery/masonry.ts';
import { facet, flank } from '../scenery/perspective.ts';
import { skyline } from '../scenery/skyline.ts';
import type { Landmark } from '../scenery/stage.ts';
import { FAR_RACKS, rack_tower } from '../security/backdrop.ts';
import { AMBER, CYAN, RIM } from './colours.ts';

export function toll_gate(): Landmark {
  const trim = '#35548f';
  const portal = poly('100,424 100,290 144,246 268,246 312,290 312,424');
  const shutter = times(5, (index) => slab(96, 244 + index * 15, 220, 15, '#27477a', 0));
  const beyond = layers(skyline(220, [330, 380], [22, 34], FAR_RACKS, rack_tower), rect(0, 404, 220, 20, '#16385a'));
  return {
    paint: layers(
      flank(facet(20, -50, 0.74), 10, '#1c2458', RIM, '#3a8ab0'),
      wall(20, 10, 380, '#22356e', ASHLAR),
      cornice(10, 0, 390, trim),
      [pane(70, 56, 50, 60, trim), pane(174, 56, 50, 60, trim, '#3aa8c4'), pane(278, 56, 50, 60, trim)],
      recess(portal, trim, '#8ff0e0', layers(at(96, 0, beyond), shutter, hazard_stripes(96, 318, 220, 11))),
      slab(20, 146, 380, 12, trim, 8),
      rivets(32, 152, 350, trim),
      pipe('M36 160V420', '#43508f', 7),
      slab(78, 376, 26, 62, '#4a5a9a'),
      at(92, 384, hazard_stripes(0, -5, 150, 10), 1, -62),
      notice('chmod +x\nto enter', 236, 284, 70, '#8a98c8', 3),
      fade(0.6, at(66, 290, graffiti('EOF', 20, '#d660b8'), 1, -12)),
    ),
    lamps: glow(206, 260, 230, 170, CYAN, 0.7),
    signs: layers(
      board(70, 172, 272, 58, '#0c1630'),
      neon_text('SECURITY', 186, 205, 28, CYAN),
      words('have your tokens ready', 186, 222, 12, '#c4f4ff', 'ui'),
      neon_line('M286 200h38l-13 -13m13 13l-13 13', AMBER, 2.4),
      bulb(91, 372, AMBER, 4),
    ),
    spills: [[210, 100, '#12b0f0']],
  };
}
