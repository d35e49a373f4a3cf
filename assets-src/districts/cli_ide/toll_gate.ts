// The end of the district: the tunnel to the Security Sector.
import { poly, times } from '../../kit/geometry.ts';
import { at, fade, fill, glow, inked } from '../../kit/svg.ts';
import { graffiti, layers, words } from '../scenery/brush.ts';
import { hazard_stripes, notice, pipe, rivets } from '../scenery/fittings.ts';
import { board, bulb, neon_line, neon_text } from '../scenery/lighting.ts';
import { ASHLAR, arch, cornice, pane, recess, slab, wall } from '../scenery/masonry.ts';
import { facet, flank } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { AMBER, CYAN, RIM } from './colours.ts';

export function toll_gate(): Landmark {
  const trim = '#35548f';
  const ribs = times(6, (index, share) => {
    const scale = 0.72 ** index;
    return (
      inked(
        arch(250 - 50 * scale, 366 - 112 * scale, 200 * scale, 366 + 62 * scale),
        '#0e2448',
        2.5 * scale,
        '#2a8ab0',
      ) + glow(246, 356, 60 * scale, 60 * scale, '#8ff0e0', share)
    );
  });
  return {
    paint: layers(
      flank(facet(20, -50, 0.74), 10, '#1c2458', RIM, '#3a8ab0'),
      wall(20, 10, 380, '#22356e', ASHLAR),
      cornice(10, 0, 390, trim),
      [pane(70, 56, 50, 60, trim), pane(174, 56, 50, 60, trim, '#3aa8c4'), pane(278, 56, 50, 60, trim)],
      recess(
        arch(206, 244, 210),
        trim,
        '#14789a',
        layers(ribs, fill(poly('244,376 256,376 310,424 100,424'), '#14789a', 0.5)),
      ),
      slab(20, 146, 380, 12, trim, 8),
      rivets(32, 152, 350, trim),
      pipe('M36 160V420', '#43508f', 7),
      slab(78, 376, 26, 62, '#4a5a9a'),
      at(92, 384, hazard_stripes(0, -5, 150, 10), 1, -62),
      notice('chmod\n+x to\nenter', 352, 320, 50, '#8a98c8', 3),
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
