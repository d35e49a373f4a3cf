// The sea wall, the pavement and the road, with the small things that stand on or before them.
import { layers, words } from '../../../code_city/districts/scenery/brush.ts';
import { laid_flat } from '../../../code_city/districts/scenery/ground.ts';
import { blob, box, oval, poly, times } from '../../../kit/geometry.ts';
import { type Svg, fade, fill, line, rect } from '../../../kit/svg.ts';
import { CREAM, GLASS, PAPER, PEN, SHADE, SILHOUETTE, STONE, TEAL, shaded } from '../comic/colours.ts';
import { band, front_shade, laid, stretch_of } from '../comic/floors.ts';
import { clump, flat, footing, plank, rod, solid, stroke } from '../comic/pen.ts';
import { mirrored } from '../comic/townsfolk.ts';

const TARMAC = '#8089b8';
const FLAGS = '#b09f88';
const MARBLE = '#7c9cb0';

const sea_wall = (): Svg =>
  layers(
    flat(band(394, 32), shaded(CREAM, 0.12)),
    line(times(120, (index) => `M${index * 49} 402v11h24v11`).join(''), shaded(CREAM, 0.3), 1.4),
    flat(band(388, 10), PAPER),
  );

const pavement = (): Svg =>
  layers(
    flat(band(422, 42), '#efd9b4'),
    line(times(82, (index) => `M${index * 72} 424l-24 38`).join('') + 'M-40 441H5800', shaded(CREAM, 0.25), 1.4),
    fill(band(474, 9), SHADE, 0.25),
    times(46, (index) => plank(index * 128 - 60, 461, 127, 13, STONE, 0)),
  );

const road_paint = (): Svg =>
  layers(
    times(8, (index) => fill(stretch_of(index * 190 + 60, index * 190 + 160, 596, 604), PAPER)),
    times(6, (index) => fill(stretch_of(1640, 1840, 492 + index * 42, 514 + index * 42), PAPER)),
    laid_flat(760, 560, words('LOOK UP', 0, 0, 110, PAPER)),
    laid_flat(2840, 600, words('LAND HERE', 0, 0, 100, PAPER)),
    laid_flat(4380, 570, words('NO FLEEING', 0, 0, 96, PAPER)),
  );

export const ground = (): Svg =>
  layers(
    rect(-40, 470, 2200, 290, TARMAC),
    times(40, (index) =>
      stroke(
        `${index * 47},${500 + ((index * 83) % 190)} ${index * 47 + 34},${500 + ((index * 83) % 190)}`,
        1.2,
        shaded(TARMAC, 0.2),
      ),
    ),
    laid(1990, 3910, 470, FLAGS, 150, 7),
    laid(3910, 6000, 470, MARBLE, 250, 5),
    [1990, 3910].map((x) => fill(stretch_of(x - 12, x + 12, 470), shaded(STONE, 0.25))),
    fade(0.17, road_paint()),
    front_shade(),
    sea_wall(),
    pavement(),
  );

export const lamp_post = (): Svg =>
  layers(
    footing(0, 450, 26),
    rod('M0 440V226M-16 252h32', shaded(TEAL), 6),
    solid(poly('-12,450 -7,404 7,404 12,450', 2), shaded(TEAL), 4),
    flat(poly('-10,228 -17,194 17,194 10,228'), GLASS) + flat(poly('-22,194 0,176 22,194', 2), shaded(TEAL)),
  );

export const gull = (): Svg => mirrored(flat(blob('0,4! 10,-8 26,-6! 12,-2'), PAPER));

export const droplet = (): Svg => flat(oval(0, 0, 3.5), GLASS);

export const banknote = (): Svg => flat(box(-11, -6, 22, 12), '#b6e6b0') + fill(oval(0, 0, 4), TEAL);

/** For the foreground, in shadow. */
export const hedge = (): Svg =>
  clump(
    [oval(-60, 30, 36), oval(-18, 6, 40), oval(30, 16, 38), oval(68, 36, 30)],
    '#2f5f78',
    stroke('-30,-20 -10,-28 10,-18', 3, '#4f9a84') + stroke('28,-12 46,-12 58,0', 3, '#4f9a84'),
    PEN,
  );

export const bollard = (): Svg =>
  solid(poly('-17,60 -13,-20 13,-20 17,60'), SILHOUETTE, 9) +
  solid(oval(0, -34, 18), SILHOUETTE, 9) +
  flat(box(-20, -20, 40, 9, 4), SILHOUETTE);
