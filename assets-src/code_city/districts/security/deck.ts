// The steel deck, and what stands between it and the camera.
import { box, oval, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, fade, fill, line } from '../../../kit/svg.ts';
import { SHADOW, layers } from '../scenery/brush.ts';
import { hazard_stripes, silhouette } from '../scenery/fittings.ts';
import { crack, laid_flat, paving, pavement, road, road_lettering, scatter } from '../scenery/ground.ts';
import { BLEED, KERB_Y, STREET_WIDTH } from '../scenery/stage.ts';
import { CYAN } from './colours.ts';

const PAINT = '#7fc0e0';
const ARENA_X = 4800;

const tread = (x: number, y: number): Svg =>
  laid_flat(
    x,
    y,
    line(
      times(28, (index) => `M${(index % 7) * 20} ${Math.floor(index / 7) * 24}l9 ${index % 2 ? 12 : -12}`).join(''),
      PAINT,
      3,
      0.08,
    ),
  );

const grille = (x: number, y: number): Svg =>
  laid_flat(
    x,
    y,
    layers(
      fill(box(-90, -40, 180, 80, 6), SHADOW, 0.4),
      times(14, (index) => fill(box(-82 + index * 12, -32, 5, 64, 2), PAINT, 0.12)),
    ),
  );

/** A keyhole inlaid before the vault, with traces that run out to both ends of the room. */
const inlay = (): Svg =>
  laid_flat(
    ARENA_X,
    598,
    layers(
      fill(poly('-520,-270 520,-270 700,0 520,270 -520,270 -700,0'), SHADOW, 0.22),
      line(
        'M-520 -270H520L700 0L520 270H-520L-700 0ZM700 0H940M-700 0H-940M610 -135H800l60 -80H940M-610 135H-800l-60 80H-940',
        CYAN,
        7,
        0.14,
      ),
      line('M-44 10A110 110 0 1 1 44 10L100 200H-100Z', CYAN, 9, 0.14),
    ),
  );

export const ground = (reflections: Svg): Svg =>
  layers(
    road('#122a45', '#0a172e'),
    paving(240, PAINT, 0.05),
    scatter(30, tread),
    scatter(12, crack),
    [grille(560, 668), grille(1700, 536), grille(2380, 668), grille(3560, 596)],
    [
      road_lettering('HALT', 300, 606, PAINT),
      road_lettering('DMZ', 1260, 676, PAINT),
      road_lettering('AIR GAP', 3000, 676, PAINT),
    ],
    inlay(),
    reflections,
    pavement('#27486e', 96),
    fade(0.42, hazard_stripes(-BLEED, KERB_Y + 1, STREET_WIDTH + BLEED * 2, 9)),
  );

export const valve = (): Svg =>
  silhouette(
    [
      box(-110, 6, 220, 34, 8),
      box(-74, -2, 14, 50, 3),
      box(60, -2, 14, 50, 3),
      box(-16, -12, 32, 30, 4),
      box(-4, -34, 8, 30),
      box(-38, -42, 76, 10, 5),
      box(-112, 14, 34, 62, 8),
      box(78, 14, 34, 62, 8),
    ],
    '#2a9ac0',
  );

export const cable_reel = (): Svg =>
  silhouette(
    [oval(0, 24, 62)],
    '#3fb8a8',
    layers(
      line('M-42 24a42 42 0 1 1 84 0', '#14284a', 4),
      times(5, (index) => at(0, 24, fill(oval(0, -24, 6), '#14284a'), 1, index * 72)),
    ),
  );

export const barrier = (): Svg =>
  silhouette(
    [box(-86, -26, 172, 30, 3), box(-66, -40, 12, 116), box(54, -40, 12, 116), oval(-60, -46, 10)],
    '#a8902e',
    line(times(6, (index) => `M${index * 34 - 72} -24l-20 26`).join(''), '#2a2a30', 10),
  );
