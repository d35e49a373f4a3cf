// The pull request office, with one applicant waiting.
import { blob, box, oval, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, darker, form, layers, outlined, words } from '../scenery/brush.ts';
import { notice, pipe } from '../scenery/fittings.ts';
import { neon_line, neon_text, screen } from '../scenery/lighting.ts';
import { ASHLAR, arch, cornice, recess, slab, stonework, wall } from '../scenery/masonry.ts';
import { facet, flank } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { column, commit_dot, tablet, voussoirs } from './classical.ts';
import { BRASS, EMBER, MARBLE, MINT, RIM, TIMBER, VIOLET } from './colours.ts';

const BONE = '#b8a0a8';

const skeleton = (): Svg =>
  layers(
    pipe('M0 -50Q-4 -20 0 -4L24 -8L22 28h10M0 -4L14 -2L8 28h10M2 -44L16 -24L32 -40', BONE, 3.6),
    pipe('M-9 -42q10 5 19 0M-10 -34q10 5 19 0M-9 -26q8 4 15 0', BONE, 2.4),
    at(
      5,
      -60,
      layers(
        form(blob('-13,0 -8,-13 8,-13 13,0 7,7! 6,13! -6,13! -7,7!'), BONE, 4),
        [-5, 5].map((x) => fill(oval(x, -1, 3.4, 4), LINE)),
        line('M-3 8v5m3 -5v5m3 -5v5', LINE, 1),
      ),
      1,
      16,
    ),
    notice('#4096', 44, -48, 38, '#d8c8a8', 12, 10),
    line('M-12 -62L-38 -20M-10 -44L-38 -20M-6 -22L-38 -20M-22 -46q6 6 2 12q6 4 2 12', '#d8c8e0', 0.8, 0.6),
  );

function clock(): Svg {
  const hours = times(12, (index) => at(0, 0, line('M0 -27v5', '#5e2044', 2), 1, index * 30));
  return layers(form(oval(0, 0, 39), BRASS, 6), outlined(oval(0, 0, 31), '#d8a878'), hours);
}

export const clock_hand = (): Svg => fill(poly('-2.6,5 0,-25 2.6,5'), '#3a1430') + fill(oval(0, 0, 3.6), '#3a1430');

export function pull_requests(): Landmark {
  const door = (x: number, label: string): Svg =>
    layers(
      slab(x, 312, 46, 112, TIMBER, 0),
      fill(box(x + 7, 320, 32, 40, 3), '#f0a850'),
      slab(x + 3, 368, 40, 16, BRASS, 0),
      words(label, x + 23, 380, 10.5, '#2a1030'),
    );
  return {
    paint: layers(
      flank(facet(20, -36, 0.78), 110, '#34183c', RIM, '#a8504a', 1),
      stonework(poly('140,112 140,44 210,-4 280,44 280,112'), '#5e3040'),
      pipe('M130 48L210 -8L290 48', MARBLE, 8),
      at(210, 60, clock()),
      wall(20, 110, 380, '#5e3040', ASHLAR),
      cornice(10, 102, 400, MARBLE),
      [column(34, 124, 424, 14), column(386, 124, 424, 14)],
      recess(arch(300, 262, 98), MARBLE, '#f0a850', line('M300 312V262M300 312l-36 -36M300 312l36 -36', '#5e2044', 3)),
      voussoirs(300, 311, 54, 14, MARBLE),
      [door(253, 'PULL'), door(301, 'PUSH')],
      slab(66, 230, 146, 72, BRASS, 7, 5),
      pipe('M74 404v30M196 404v30', darker(TIMBER), 5),
      [slab(64, 360, 142, 10, TIMBER, 4), slab(60, 398, 150, 9, TIMBER)],
      at(112, 402, skeleton(), 1.05),
    ),
    lamps:
      glow(210, 170, 260, 130, VIOLET, 0.7) +
      glow(140, 310, 130, 130, MINT, 0.4) +
      glow(300, 330, 120, 120, EMBER, 0.5),
    signs: layers(
      tablet(58, 140, 304, 68),
      neon_text('PULL REQUESTS', 232, 175, 25, VIOLET),
      words('any day now', 232, 195, 13, '#e8d0ff', 'ui'),
      neon_line('M80 162v26M104 188v-18q0 -9 -12 -9', MINT, 1.2),
      [commit_dot(80, 159, MINT, 4), commit_dot(80, 189, MINT, 4), commit_dot(104, 189, MINT, 4)],
      screen(
        72,
        236,
        134,
        60,
        '#14a878',
        words('NOW REVIEWING', 139, 254, 13, '#b0ffd8', 'mono') + words('#0003', 139, 286, 30, MINT, 'mono'),
      ),
    ),
    spills: [
      [300, 60, EMBER],
      [138, 60, '#2fc890', 0.7],
    ],
  };
}
