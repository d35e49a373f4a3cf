// The Fork fountain.
import { blob, box, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, glow, line } from '../../../kit/svg.ts';
import { darker, footing, form, layers, veil, words } from '../scenery/brush.ts';
import { neon_text } from '../scenery/lighting.ts';
import { drum } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { balustrade, tablet, veins } from './classical.ts';
import { EMBER, MARBLE, OURS } from './colours.ts';

const WATER = '#7fe8f0';
const FORK =
  '-12,0! -8,-70 -7,-112 -30,-134 -38,-160 -34,-232! -24,-166! -19,-166! -12,-236! -3,-166! ' +
  '3,-166! 12,-236! 19,-166! 24,-166! 34,-232! 38,-160 30,-134 7,-112 8,-70 12,0!';

const fork = (x: number, y: number, scale: number, turn: number): Svg =>
  at(
    x,
    y,
    form(blob(FORK), '#b8742e', 11, line('M3 -10V-108M16 -126q14 -10 16 -34', '#ffe0a0', 2.4, 0.7)),
    scale,
    turn,
  );

function jets(): Svg {
  const arcs = [
    [34, 140],
    [12, 104],
    [-12, -104],
    [-34, -140],
  ]
    .map(
      ([from, to]) =>
        `M${180 + from} 84C${180 + from + to * 0.3} ${Math.abs(to) / 2 - 60} ${180 + to} 120 ${180 + to} 372`,
    )
    .join('');
  return layers(
    line(arcs, WATER, 7, 0.14),
    line(arcs, WATER, 2.4, 0.5),
    times(9, (index) => veil(box(108 + index * 17.5, 312, 5, 62), WATER, [0.5, 0.1])),
  );
}

export const fountain = (): Landmark => ({
  paint: layers(
    balustrade(-10, 440),
    [fork(150, 306, 0.42, -26), fork(210, 306, 0.42, 26), fork(180, 316, 1, 0)],
    drum(180, 330, 24, 50, darker(MARBLE, 0.2)),
    form(blob('100,304! 260,304! 236,328 180,340 124,328'), MARBLE, 10),
    drum(180, 298, 84, 9, MARBLE),
    footing(30, 438, 300),
    drum(180, 380, 154, 48, darker(MARBLE, 0.2), veins(30, 370, 300, 40)),
    drum(180, 370, 164, 12, MARBLE),
    fill(box(24, 368, 312, 4, 2), WATER, 0.8),
  ),
  lamps: glow(180, 350, 220, 130, OURS, 0.65) + glow(180, 170, 110, 150, EMBER, 0.7),
  signs: layers(
    jets(),
    tablet(88, 388, 184, 48),
    neon_text('FORK ME', 180, 413, 21, OURS),
    words('upstream is that way', 180, 427, 10, '#c4f4ff', 'ui'),
  ),
  spills: [[180, 110, '#20b8e0', 0.9]],
});
