// The Foo Bar, whose whole front is a monitor, and the shuttered Vim next door.
import { blob, times } from '../../../kit/geometry.ts';
import { at, fade, glow, inked, rect } from '../../../kit/svg.ts';
import { LINE, graffiti, layers, listing, words } from '../scenery/brush.ts';
import { air_conditioner, dish, notice, pipe } from '../scenery/fittings.ts';
import { board, neon_line, neon_text, screen } from '../scenery/lighting.ts';
import { pane, slab, wall } from '../scenery/masonry.ts';
import { facet, flank } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { rubbish_bag } from './bridge.ts';
import { CYAN, LIME, PINK, RIM } from './colours.ts';

export function foo_bar(): Landmark {
  const trim = '#33508f';
  const glass = blob('38,262 134,254 230,262 238,320 230,382 134,390 38,382 30,320');
  const menu =
    listing(['$ git pull --pint', '$ open --tab'], 62, 284, 13, '#3fc498') +
    listing(['> happy hour: O(1)'], 62, 320, 13, '#c4a870');
  return {
    paint: layers(
      wall(0, 96, 290, '#22356e'),
      slab(-10, 84, 308, 16, trim, 10),
      air_conditioner(54, 51),
      dish(144, 84, '#4a62a8'),
      ['#7a5ad0', '', '#e08a55'].map((lamp, index) => pane(30 + index * 84, 118, 50, 40, trim, lamp)),
      slab(10, 238, 250, 172, '#38448a', 10, 20),
      inked(glass, '#06262f', 3, '#1c2258'),
      screen(28, 252, 212, 140, '#14a890', menu, glass),
      times(7, (index) => rect(44 + index * 9, 396, 4, 8, LINE, 0.7)),
      glow(228, 399, 9, 9, LIME),
      slab(34, 410, 202, 14, '#2d3878', 0),
    ),
    lamps: glow(134, 196, 250, 130, CYAN, 0.75),
    signs: layers(
      board(26, 180, 220, 52, '#0e1238'),
      neon_text('FOO BAR', 154, 219, 33, CYAN),
      neon_line('M38 191h30l-15 17zM53 208v14m-8 0h16M57 198l10 -13', PINK, 1.4),
    ),
    spills: [[110, 110, '#12b0f0']],
  };
}

export function vim(): Landmark {
  const trim = '#4d3a85';
  const prisoner = words(':q!', 168, 116, 22, '#123a30', 'mono');
  return {
    paint: layers(
      flank(facet(236, 296, 0.78), -140, '#221858', RIM, '#3f9a78', 2),
      wall(0, -40, 236, '#34246a'),
      [pane(44, 60, 58, 74, trim), pane(140, 60, 58, 74, trim, '#4fc48a', prisoner)],
      slab(-6, 160, 248, 12, trim, 9),
      pipe('M10 -40V418', '#43407f', 7),
      slab(28, 254, 130, 170, '#3c3f7e', 0),
      times(16, (index) => rect(30, 264 + index * 10, 126, 2.4, LINE, 0.45)),
      fade(0.7, at(84, 288, graffiti('WORKS\nON MY\nMACHINE', 23, '#d660b8'), 1, -9)),
      notice('MISSING\nsemicolon\nlast seen\nline 42', 197, 262, 58, '#8a80b8', 4, 10),
      notice('HIRING\njunior,\n12 yrs exp', 195, 336, 58, '#a8708a', -5, 10),
      rubbish_bag(-4, 0.9),
    ),
    lamps: glow(82, 222, 150, 110, LIME, 0.55),
    signs:
      board(30, 190, 104, 54, '#0c1630') +
      neon_text('VIM', 82, 218, 25, LIME) +
      words('NO EXIT', 82, 236, 13, '#ff7a8a'),
    spills: [[82, 52, '#2fd98a', 0.7]],
  };
}
