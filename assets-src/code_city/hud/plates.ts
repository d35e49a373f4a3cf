// Ink plates that all lean the same way. They are blank, and plain in the middle so that they can be stretched.
import { type Point, type Shape, box, move, oval, poly, times } from '../../kit/geometry.ts';
import { GOLD, HIT_YELLOW, INK, type Material, RED, TEAL } from '../../kit/palette.ts';
import { type Svg, clip, fill, inked, ramp, rect } from '../../kit/svg.ts';

const LEAN = 0.2;
const VIOLET_TRIM: Material = ['#8f86e6', '#5a4fb8', '#d6d0ff'];
const EMPTY = '#3d3273';

export const leaning = (x: number, y: number, width: number, height: number, rounding = 4): Shape =>
  move(poly(`${height * LEAN},0 ${width + height * LEAN},0 ${width},${height} 0,${height}`, rounding), x, y);

/** Fills a picture of `size`, leaving room for its outline and drop shadow. */
function plate([width, height]: Point, [trim, trim_shade, trim_light = trim]: Material, ornament: Svg = ''): Svg {
  const inset = (by: number): Shape =>
    leaning(by, by, width - 2 * by - (height - 2 * by) * LEAN, height - 2 * by - 3, 8 - by);
  const [rim, face] = [inset(3), inset(5.5)];
  return (
    inked(move(rim, 0, 3), INK, 2.5) +
    inked(rim, INK, 2.5) +
    ramp(rim, [
      [0, trim_light],
      [0.25, trim],
      [1, trim_shade],
    ]) +
    inked(face, INK, 0.5) +
    ramp(face, [
      [0, '#2c2168'],
      [1, '#160f3a'],
    ]) +
    clip([face], rect(0, 0, width, height * 0.42, '#ffffff', 0.05) + ornament)
  );
}

const slashes = (x: number, height: number, colours: string[], step: number): Svg =>
  colours.map((colour, index) => fill(leaning(x + index * step, 0, Math.abs(step) * 0.55, height, 0), colour)).join('');

export const plate_player = (size: Point): Svg =>
  plate(size, VIOLET_TRIM, slashes(size[0] - 21, size[1], [TEAL[0]], 6));

export const plate_weapon = (size: Point): Svg =>
  plate(size, VIOLET_TRIM, slashes(size[0] - 16, size[1], [GOLD[0]], 6));

export function plate_boss(size: Point): Svg {
  const [width, height] = size;
  return plate(
    size,
    RED,
    slashes(6, height, [RED[0], RED[1]], 7) + slashes(width - 10 - height * LEAN, height, [RED[0], RED[1]], -7),
  );
}

export function plate_banner(size: Point): Svg {
  const [width, height] = size;
  const colours = ['#ff4f9e', GOLD[0], TEAL[0]];
  const dots = (edge: number, direction: number): string[] =>
    times(48, (index) => {
      const [column, y] = [index % 6, 10 + Math.floor(index / 6) * (height / 8) + (index % 2) * (height / 16)];
      return fill(oval(edge + direction * column * 8 + (height - y) * LEAN, y, 3.4 - column * 0.55), '#8f86e6', 0.3);
    });
  const far_edge = width - 14 - height * LEAN;
  const ends = slashes(8, height, colours, 11) + slashes(far_edge, height, colours, -11);
  return plate(size, GOLD, ends + dots(46, 1).join('') + dots(far_edge - 32, -1).join(''));
}

export function pip(is_full: boolean): Svg {
  const shape = leaning(2, 2, 17, 14, 2.5);
  const shading = is_full
    ? rect(0, 11.5, 24, 6, '#f0a11e') + fill(leaning(5.6, 3.6, 13.4, 3.4, 1), '#fff7b8')
    : fill(box(0, 0, 24, 6), '#2a2258');
  return inked(shape, is_full ? HIT_YELLOW : EMPTY, 1.5) + clip([shape], shading);
}
