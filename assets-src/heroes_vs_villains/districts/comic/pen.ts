// How a comic is printed: flat colour, a pen line, one hard shadow from the upper right, and dots for half tones.
import { layers, random_at } from '../../../code_city/districts/scenery/brush.ts';
import { type Shape, box, curve, move, oval, path_data, polar, times, tube } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, clip, fill, filter, inked, line, unique_id } from '../../../kit/svg.ts';
import { PEN, SHADE, sunlit } from './colours.ts';

/** A shadow at least this deep fades out through dots. */
const DOTTED_DEPTH = 12;

export const flat = (shape: Shape, colour: string): Svg => inked(shape, colour, 1.6, PEN);

export const spot = (x: number, y: number, radius: number, colour = PEN): Svg =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;

export const pen_line = (path: string, width = 1.6): Svg => line(path, PEN, width);

/** A tapered brush stroke through "x,y x,y ...". */
export const stroke = (points: string, width = 1.6, colour = PEN): Svg =>
  fill(tube(curve(points), [0.3, width, 0.3]), colour);

/** An outlined rod, rope or pole along SVG path data. */
export const rod = (path: string, colour: string, width: number): Svg =>
  line(path, PEN, width + 3.2) + line(path, colour, width);

function dotted(path: string, colour: string, opacity: number): Svg {
  const id = unique_id();
  const tile = `<pattern id="${id}" width="12" height="12" patternUnits="userSpaceOnUse">`;
  const paint = `fill="url(#${id})" fill-opacity="${opacity}" fill-rule="evenodd"`;
  return `${tile}${spot(3, 3, 2.3, colour)}${spot(9, 9, 2.3, colour)}</pattern><path d="${path}" ${paint}/>`;
}

/** An even screen of dots. */
export const dots = (shape: Shape, colour = SHADE, opacity = 0.2): Svg => dotted(path_data(shape), colour, opacity);

/** Dots that grow from nothing at `from_y` until they touch at `to_y`. */
export function halftone(x: number, width: number, from_y: number, to_y: number, colour: string, pitch = 16): Svg {
  const rows = times(Math.round((Math.abs(to_y - from_y) * 2) / pitch) + 1, (row, share) => {
    const start = x + ((row % 2) * pitch) / 2;
    const pen = `stroke="${colour}" stroke-width="${pitch * (0.1 + share * 0.62)}" stroke-linecap="round"`;
    return `<path d="M${start} ${from_y + (to_y - from_y) * share}h${width}" ${pen} stroke-dasharray="0 ${pitch}"/>`;
  });
  return layers(rows);
}

/** Any solid: an outline, `markings` kept inside it, and a shadow `depth` wide over both. */
export function solid(shape: Shape, colour: string, depth = 6, markings: Svg = ''): Svg {
  const unlit = (reach: number): string => path_data(shape) + path_data(move(shape, reach * 0.8, -reach * 0.7));
  const shadow = `<path d="${unlit(depth)}" fill="${SHADE}" fill-opacity=".26" fill-rule="evenodd"/>`;
  const fringe = depth >= DOTTED_DEPTH ? dotted(unlit(depth * 2.2), SHADE, 0.2) : '';
  return flat(shape, colour) + clip([shape], markings + fringe + shadow);
}

export const cast_shadow = (shape: Shape, drop = 6): Svg => fill(move(shape, -drop * 0.7, drop), SHADE, 0.24);

/** A board, sill or beam: slightly crooked, lit along its top, and casting a shadow. */
export function plank(x: number, y: number, width: number, height: number, colour: string, drop = 5): Svg {
  const random = random_at(x, y, width);
  const shape: Shape = box(x, y, width, height).map(([across, down]) => [across, down + between(random, -0.9, 0.9)]);
  const shine = line(`M${x + 3} ${y + 2.5}h${width - 6}`, sunlit(colour, 0.5), 2);
  return cast_shadow(shape, drop) + flat(shape, colour) + shine;
}

/** The shadow of something that stands on the floor. */
export const footing = (x: number, y: number, width: number): Svg =>
  fill(oval(x - 10, y, width / 2 + 14, 8), SHADE, 0.26);

/** Upright stripes, as markings. */
export const stripes = (x: number, width: number, count: number, colour: string): Svg =>
  layers(times(count, (index) => fill(box(x + (index * width) / count, -400, width / count / 2, 1200), colour)));

/** The wedges of a sunburst. */
export const rays = (x: number, y: number, reach: number, count: number, colour: string, opacity: number): Svg =>
  at(
    x,
    y,
    layers(
      times(count, (index) =>
        fill(
          [[0, 0], polar((index * 360) / count, reach), polar(((index + 0.5) * 360) / count, reach)],
          colour,
          opacity,
        ),
      ),
    ),
  );

/** Sets a drawing farther back, by mixing `share` of the air's colour into it. */
export function hazy(air: string, share: number, body: Svg): Svg {
  const channels = [...'RGB'].map((channel, index) => {
    const level = parseInt(air.slice(1 + index * 2, 3 + index * 2), 16) / 255;
    return `<feFunc${channel} type="linear" slope="${1 - share}" intercept="${level * share}"/>`;
  });
  return filter(`<feComponentTransfer>${layers(channels)}</feComponentTransfer>`, body);
}

/** Several shapes under one outline: foliage, smoke, a heap. */
export const clump = (shapes: Shape[], colour: string, markings: Svg = '', ink = PEN): Svg =>
  layers(shapes.map((shape) => inked(shape, colour, 1.6, ink))) +
  layers(shapes.map((shape) => fill(shape, colour))) +
  clip(shapes, markings);
