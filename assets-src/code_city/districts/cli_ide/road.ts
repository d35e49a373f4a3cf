// Wet asphalt, and what stands between it and the camera.
import { blob, box, oval, poly, times } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, fill, inked, line } from '../../../kit/svg.ts';
import { SHADOW, layers } from '../scenery/brush.ts';
import { silhouette } from '../scenery/fittings.ts';
import { crack, laid_flat, pavement, road, road_lettering, scatter } from '../scenery/ground.ts';

const PAINT = '#8a82d0';
const ARENA_X = 4800;

const manhole = (x: number, y: number): Svg =>
  at(
    x,
    y,
    layers(
      inked(oval(0, 1, 56, 16), '#272158', 1.5, '#130d38'),
      inked(oval(0, 0, 44, 11.5), '#221c52', 1, '#38327a'),
      times(5, (index) => line(`M${index * 14 - 24} -5l-8 10`, '#130d38', 3)),
    ),
  );

const crossing = (x: number): Svg =>
  layers(
    times(7, (index) => at(x - index * 31, 486 + index * 33, fill(poly('0,0 160,0 145,16 -15,16', 3), PAINT, 0.13))),
  );

/** The theatre's forecourt, paved in nested shapes. */
const forecourt = (): Svg =>
  laid_flat(
    ARENA_X,
    600,
    layers(
      times(5, (index) =>
        fill(
          box(-640 + index * 110, -290 + index * 52, 1280 - index * 220, 580 - index * 104, 60),
          index % 2 ? SHADOW : PAINT,
          index % 2 ? 0.2 : 0.08,
        ),
      ),
    ),
  );

export const ground = (reflections: Svg): Svg =>
  layers(
    road('#241e5a', '#1a1545'),
    times(17, (index) => at(index * 250 - 20, 588, fill(poly('0,0 130,0 122,9 -8,9'), '#8a6a7a', 0.3))),
    [manhole(450, 690), manhole(2250, 540), manhole(3560, 670)],
    [crossing(1130), crossing(2760), crossing(3900)],
    [road_lettering('YIELD', 1620, 672, PAINT), road_lettering('BREAK;', 3160, 672, PAINT)],
    forecourt(),
    scatter(28, crack),
    reflections,
    scatter(70, (x, y, random) =>
      at(x, y, line('M-12 0a12 3 0 1 0 24 0a12 3 0 1 0 -24 0', '#b8b0ff', 0.9, 0.2), between(random, 0.6, 1.3)),
    ),
    pavement('#3d3680'),
  );

export const hydrant = (): Svg =>
  silhouette(
    [
      poly('-28,76 -26,-12 26,-12 28,76'),
      blob('-28,-16! -20,-40 0,-49 20,-40 28,-16!'),
      box(-8, -60, 16, 14, 3),
      box(-36, -20, 72, 11, 4),
      box(-46, 6, 92, 26, 6),
      box(-54, 13, 108, 12, 3),
    ],
    '#c43f9a',
  );

export const cones = (): Svg =>
  silhouette(
    [poly('-62,76 -30,-34 -16,-34 16,76', 5), poly('4,76 36,-2 48,1 60,76', 5)],
    '#2a9ac0',
    line('M-54 -2q32 10 64 0M-64 30q42 12 74 0M16 28l50 10', '#2a2260', 13),
  );

export const bollards = (): Svg =>
  silhouette(
    [-70, 70].flatMap((x) => [box(x - 12, -4, 24, 80), oval(x, -16, 16), box(x - 17, 0, 34, 8, 3)]),
    '#8a48c0',
  ) + line('M-60 10q60 56 120 0', SHADOW, 7);

export const splash = (): Svg => line('M-14 0a14 3.6 0 1 0 28 0a14 3.6 0 1 0 -28 0', '#ffffff', 1.1);
