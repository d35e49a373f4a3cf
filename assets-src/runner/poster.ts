// The picture behind the Runner's menu, and its logo.
import { RUN } from '../hoppy/poses/running.ts';
import { draw_hoppy } from '../hoppy/rig.ts';
import { Figure } from '../kit/figure.ts';
import { box, oval, times } from '../kit/geometry.ts';
import { text } from '../kit/lettering.ts';
import { INK } from '../kit/palette.ts';
import { type Svg, at, fill, line, ramp } from '../kit/svg.ts';
import { CANYON } from './canyon.ts';
import { LAYERS, all } from './landscape.ts';
import { inked_piece } from './obstacles.ts';
import { coin } from './prizes.ts';

export const poster = (): Svg =>
  all(
    CANYON.sky(1280),
    (['clouds', 'far', 'middle'] as const).map((layer) => CANYON[layer](LAYERS[layer].width)),
    [0, 1].map((tile) => at(tile * LAYERS.ground.width, 0, CANYON.ground(LAYERS.ground.width))),
    times(5, (streak) => line(`M${500 + (streak % 2) * 50} ${360 + streak * 40}h130`, '#ffffff', 4, 0.55)),
    fill(oval(780, 584, 110, 11), INK, 0.45),
    at(790, 572, draw_hoppy(new Figure(), RUN[5]).svg(), 3.3),
    times(4, (index) => at(1010 + index * 70, 400 - index * (70 - index * 10), inked_piece(coin, index / 9), 1.5)),
    ramp(
      box(0, 0, 620, 720),
      [
        [0, INK, 0.75],
        [1, INK, 0],
      ],
      true,
    ),
  );

export const logo = (): Svg =>
  at(
    240,
    132,
    `<g transform="skewX(-14)">${all(
      text("HOPPY'S", -70, -84, 42, '#ffd93b', { ink: 6, track: 2 }),
      text('RUNNER', 0, 16, 104, '#ff5c8a', { ink: 8, track: 3 }),
      text('RUNNER', 0, 7, 104, '#b8fff0', { ink: 4, track: 3 }),
    )}</g>`,
    1,
    -3,
  );
