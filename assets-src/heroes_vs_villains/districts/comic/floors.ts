// Floors are mid-toned and low in contrast: nothing on one may look like an obstacle, a pickup or a warning.
import { layers, random_at, veil } from '../../../code_city/districts/scenery/brush.ts';
import { type Point, type Shape, box, times } from '../../../kit/geometry.ts';
import { type Svg, clip, fade, fill, line, rect } from '../../../kit/svg.ts';
import { PEN, shaded, sunlit } from './colours.ts';
import { halftone } from './pen.ts';

export const FLOOR_BOTTOM = 752;

/** Joints lean this far to the left for each pixel toward the viewer. */
const LEAN = 0.6;

/** A stretch of floor between two leaning joints, which cross y 474 at `left` and `right`. */
export function stretch_of(left: number, right: number, top: number, bottom = FLOOR_BOTTOM): Shape {
  const corner = (x: number, y: number): Point => [x - (y - 474) * LEAN, y];
  return [corner(left, top), corner(right, top), corner(right, bottom), corner(left, bottom)];
}

/** Planks, flags or plates, `length` long, in `courses` that widen toward the viewer. */
export function laid(left: number, right: number, top: number, colour: string, length: number, courses: number): Svg {
  const random = random_at(left, length);
  const edge = (course: number): number => top + (FLOOR_BOTTOM - top) * (course / courses) ** 1.25;
  const rows = times(courses, (course) =>
    times(Math.ceil((right - left) / length) + 1, (index) => {
      const start = left + (index - ((course * 0.5) % 1)) * length;
      const slab = stretch_of(start, start + length, edge(course), edge(course + 1));
      const tone = random() < 0.5 ? shaded(colour, random() * 0.09) : sunlit(colour, random() * 0.07);
      return fill(slab, tone) + line(`M${slab[3]}L${slab[0]}L${slab[1]}`, shaded(colour, 0.26), 1.8);
    }),
  );
  const floor = stretch_of(left, right, top);
  return fill(floor, colour) + clip([floor], layers(rows.flat()));
}

/** Darkens the front of the street, where the control hints are written. */
export const front_shade = (): Svg =>
  fade(0.2, halftone(-48, 5860, 630, 690, PEN, 24) + rect(-48, 690, 5860, 66, PEN)) +
  veil(band(664, 92), PEN, [0, 0.6, 0.6]);

/** A level band along the whole street. */
export const band = (top: number, height: number): Shape => box(-40, top, 5840, height);
