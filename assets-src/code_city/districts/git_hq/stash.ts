// An abandoned `git stash`.
import { blob, box, poly } from '../../../kit/geometry.ts';
import { type Svg, at, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, form, layers, words } from '../scenery/brush.ts';
import { notice, pipe } from '../scenery/fittings.ts';
import { bulb, neon_text } from '../scenery/lighting.ts';
import { arch, recess, slab } from '../scenery/masonry.ts';
import { drum } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { balustrade, column, tablet, veins } from './classical.ts';
import { BRASS, GOLD, MARBLE, VIOLET, WALL } from './colours.ts';

function junk(): Svg {
  const bundles: [number, number, number, string, string][] = [
    [132, 412, -3, '#8a5240', 'WIP'],
    [206, 414, 4, '#5a3a80', 'later'],
    [166, 374, 7, '#3f6a68', 'tmp'],
    [122, 340, -12, '#8a3050', '???'],
    [204, 336, -6, '#8a6a40', 'WIP 2'],
    [160, 300, 14, '#5a3a80', 'old'],
    [268, 424, 10, '#8a3050', '@{99}'],
  ];
  return layers(
    bundles.map(([x, y, turn, colour, label]) =>
      at(
        x,
        y,
        slab(-38, -21, 76, 42, colour, 4) +
          line('M-30 -21v42M30 -21v42', '#d0b8a0', 1.6, 0.6) +
          fill(box(-24, -9, 48, 18, 2), '#d0b8a0') +
          words(label, 0, 5, 13, '#3a1430', 'mono'),
        1,
        turn,
      ),
    ),
  );
}

export function stash(): Landmark {
  const ribs = line(
    [-90, -46, 0, 46, 90].map((x) => `M170 84Q${170 + x * 1.3} 96 ${170 + x * 1.34} 200`).join(''),
    LINE,
    1.6,
    0.5,
  );
  return {
    paint: layers(
      balustrade(-116, 556),
      drum(170, 56, 15, 36, BRASS),
      form(blob('44,200! 70,120 170,84 270,120 296,200!'), '#2f6468', 24, ribs),
      drum(170, 204, 134, 222, WALL, veins(36, 204, 270, 200)),
      drum(170, 190, 146, 16, MARBLE),
      [column(56, 222, 424, 13), column(284, 222, 424, 13)],
      recess(arch(168, 266, 140), MARBLE, '#a060e0'),
      form(blob('100,426! 104,340 132,296 176,280 222,306 238,380 286,436!'), '#3a1c50', 10),
      junk(),
      form(
        poly('98,300 58,284 58,440 98,426'),
        '#6a3a38',
        5,
        line('M70 280v160M84 280v160M56 320l44 8M56 404l44 -6', LINE, 1.6, 0.6),
      ),
      pipe('M12 440L60 350', '#8a5240', 6),
      notice('DO NOT\nPOP', 78, 362, 48, '#c8a890', -8, 10),
      line('M170 56V26', BRASS, 3),
    ),
    lamps: glow(170, 230, 220, 170, VIOLET, 0.75),
    signs: layers(
      tablet(82, 190, 176, 66),
      neon_text('STASH', 170, 226, 32, VIOLET),
      words('back in five minutes', 170, 244, 11, '#e8d0ff', 'ui'),
      bulb(170, 24, GOLD, 4),
    ),
    spills: [[170, 84, '#a060f0', 0.9]],
  };
}
