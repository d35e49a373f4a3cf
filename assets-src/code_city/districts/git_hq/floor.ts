// Polished marble, and what stands between it and the camera.
import { blob, box, oval, polar, poly, stretch, times } from '../../../kit/geometry.ts';
import { type Svg, at, fill, line } from '../../../kit/svg.ts';
import { SHADOW, layers } from '../scenery/brush.ts';
import { silhouette } from '../scenery/fittings.ts';
import { crack, laid_flat, pavement, paving, road, road_lettering, scatter } from '../scenery/ground.ts';
import { GOLD, VIOLET } from './colours.ts';

const ARENA_X = 4800;

/** A commit graph in brass, which leads the way to the merge. */
const history = (): Svg =>
  laid_flat(
    0,
    600,
    layers(
      line(
        'M-60 0H4000M700 0q100 0 160 -170H1500q60 170 160 170M2100 0q100 0 160 190H3100q60 -190 160 -190',
        GOLD,
        7,
        0.1,
      ),
      times(11, (index) => line(`M${246 + index * 360} 0a14 14 0 1 0 28 0a14 14 0 1 0 -28 0`, GOLD, 6, 0.1)),
    ),
  );

const arena = (): Svg =>
  laid_flat(
    ARENA_X,
    600,
    layers(
      fill(oval(0, 0, 520, 290), SHADOW, 0.24),
      line(
        'M-520 0a520 290 0 1 0 1040 0a520 290 0 1 0 -1040 0M-470 0a470 250 0 1 0 940 0a470 250 0 1 0 -940 0M-800 0H-520M520 0H980',
        GOLD,
        6,
        0.13,
      ),
      times(16, (index) =>
        fill(
          stretch(
            [polar(index * 22.5, 450), polar(index * 22.5 + 11, 150), [0, 0], polar(index * 22.5 - 11, 150)],
            1,
            0.53,
          ),
          index % 2 ? VIOLET : GOLD,
          0.05,
        ),
      ),
    ),
  );

export const ground = (reflections: Svg): Svg =>
  layers(
    road('#2c1536', '#1a0d26'),
    paving(150, '#c080b0', 0.07),
    scatter(46, crack),
    history(),
    road_lettering('origin', 420, 690, '#c080b0', 80),
    arena(),
    reflections,
    pavement('#56305a', 80),
  );

export const fallen_column = (): Svg =>
  at(
    0,
    14,
    silhouette(
      [box(-96, -20, 170, 90), box(-112, -32, 22, 100, 4), poly('70,-20 96,-12 84,4 102,22 90,70 70,70')],
      '#d0604a',
      line('M-84 -4H80M-84 14H80M-84 32H80', '#2a1230', 4),
    ),
    1,
    7,
  );

export const urn = (): Svg =>
  silhouette(
    [blob('-34,-44! 34,-44! 22,-28 44,4 30,50 20,76! -20,76! -30,50 -44,4 -22,-28'), box(-40, -50, 80, 9, 4)],
    '#d0604a',
    line('M-44 0h12v-8h12v8h12v-8h12v8h12v-8h12v8h14', '#2a1230', 3),
  );

export const rope_posts = (): Svg =>
  silhouette(
    [-74, 74].flatMap((x) => [box(x - 5, -24, 10, 100), oval(x, -36, 11), box(x - 11, -24, 22, 6, 3)]),
    '#c4904a',
  ) + line('M-70 -16q70 62 140 0', '#2a0c24', 9);
