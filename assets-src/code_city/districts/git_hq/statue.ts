// The founder's statue, in a detached HEAD state.
import { blob, oval, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, glow, line } from '../../../kit/svg.ts';
import { LINE, darker, form, layers, lighter, outlined } from '../scenery/brush.ts';
import { notice } from '../scenery/fittings.ts';
import { neon_line, neon_text } from '../scenery/lighting.ts';
import type { Landmark } from '../scenery/stage.ts';
import { balustrade, plinth, scaffold, tablet, veins } from './classical.ts';
import { BRASS, VIOLET } from './colours.ts';

const STONE = '#74548c';

const body = (): Svg =>
  layers(
    form(blob('-34,-158 -62,-160 -82,-186 -84,-214! -66,-216! -62,-192 -48,-182 -26,-180'), STONE, 7),
    form(blob('-86,-212 -96,-228 -90,-232! -82,-224! -80,-242 -68,-240 -62,-222 -68,-208'), STONE, 4),
    form(blob('-14,-176! -12,-198! -4,-192! 4,-200! 13,-193! 16,-176!'), STONE, 4),
    form(
      blob('-52,0! -42,-70 -36,-120 -44,-164 -20,-182 22,-182 46,-164 40,-116 44,-60 58,0!'),
      STONE,
      18,
      layers(
        veins(-50, -180, 100, 170),
        line('M-22 -84q-4 44 -12 84M2 -74q0 40 -2 74M24 -90q4 50 14 90', LINE, 2, 0.4),
      ),
    ),
    form(
      blob('18,-184! 46,-172! 30,-120 -6,-88 -44,-78! -40,-108! -4,-132'),
      '#7a2c58',
      8,
      line('M32 -176q-14 60 -72 84', LINE, 1.6, 0.4),
    ),
    form(blob('34,-172 56,-164 80,-124 54,-92 38,-96! 58,-124 38,-144'), STONE, 7),
    [-24, 28].map((x) => form(blob(`${x - 15},2! ${x - 8},-10 ${x + 10},-10 ${x + 16},2!`), STONE, 3)),
  );

export const statue = (): Landmark => ({
  paint: layers(
    balustrade(-40, 450),
    scaffold(256, 1, 3),
    at(170, 346, body(), 0.94),
    plinth(170, 346, 170),
    notice('IF FOUND\ncheckout\nmain', 290, 306, 58, '#c8a890', 5, 10),
  ),
  lamps: glow(170, 230, 170, 200, VIOLET, 0.75),
  signs: layers(
    tablet(92, 360, 156, 58),
    neon_text('DETACHED', 170, 386, 19, VIOLET),
    neon_text('HEAD', 170, 407, 21, VIOLET),
    neon_line('M150 158a21 5 0 1 0 42 0a21 5 0 1 0 -42 0', VIOLET, 1.2),
  ),
  spills: [[170, 80, '#a060f0']],
});

/** The part that floats. */
export function head(): Svg {
  const marble = '#c498d8';
  const curl = (x: number, y: number): Svg => form(oval(x, y, 8), darker(marble, 0.16), 4);
  return layers(
    glow(0, 0, 62, 62, VIOLET, 0.5),
    form(blob('-24,-14 0,-30 24,-14 24,12 0,30 -24,12'), marble, 8),
    times(7, (_, share) => curl(-25 * Math.cos(share * Math.PI), 10 + 20 * Math.sin(share * Math.PI))),
    times(6, (_, share) => curl(-23 * Math.cos(share * Math.PI), -16 - 14 * Math.sin(share * Math.PI))),
    [-9, 9].map((x) => outlined(oval(x, -5, 4.6, 5.4), lighter(marble, 0.8)) + fill(oval(x - 1, -2.6, 1.8), LINE)),
    line('M0 -4l-4 11h5', LINE, 1.4),
    fill(oval(0, 16, 4, 5), LINE),
    times(5, (index) =>
      [-1, 1].map((side) =>
        at(
          side * (28 - index * 5),
          -14 - index * 4.4,
          outlined(blob('0,0! 4,-6 0,-13! -4,-6'), lighter(BRASS, 0.1)),
          0.9,
          side * (30 - index * 22),
        ),
      ),
    ).flat(),
  );
}
