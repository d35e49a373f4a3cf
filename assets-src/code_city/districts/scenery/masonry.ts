// Walls, ledges and windows.
import { type Point, type Shape, box, move, poly, polar, add, times } from '../../../kit/geometry.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, clip, fill, inked, line, rect } from '../../../kit/svg.ts';
import { LINE, SHADOW, darker, layers, lighter, outlined, random_at, veil, wash } from './brush.ts';
import { BASE_Y } from './stage.ts';

/** A box that is never quite square, with a cast shadow, a lit top and a dark lower edge. */
export function slab(x: number, y: number, width: number, height: number, colour: string, drop = 6, rounding = 2): Svg {
  const random = random_at(x, y, width);
  const slack = Math.min(1.4, height / 9, width / 9);
  const nudge = (corner: Point): Point => add(corner, [between(random, -slack, slack), between(random, -slack, slack)]);
  const shape = poly(box(x, y, width, height).map(nudge), rounding);
  const top = rect(x - 2, y - 2, width + 4, 4.2, lighter(colour));
  const underside = rect(x - 2, y + height - Math.min(4, height / 3), width + 4, 7, darker(colour, 0.3));
  return layers(
    drop ? fill(move(shape, -drop * 0.4, drop), SHADOW, 0.45) : '',
    outlined(shape, colour),
    clip([shape], top + underside),
  );
}

export type Bond = [width: number, height: number];
export const BRICK: Bond = [28, 12];
export const ASHLAR: Bond = [58, 26];

/** A wall of any outline. Its blocks are suggested in patches, never drawn edge to edge. */
export function stonework(shape: Shape, colour: string, [block_width, block_height]: Bond = BRICK): Svg {
  const [left, top] = [0, 1].map((axis) => Math.min(...shape.map((point) => point[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...shape.map((point) => point[axis])));
  const [width, height] = [right - left, bottom - top];
  const random = random_at(left, top, width, height);
  const whole = (limit: number): number => Math.floor(random() * limit);
  const patches = times(Math.round((width * height) / (block_width * block_height * 6.8)), () => {
    const [first_row, first_column] = [whole(height / block_height), whole(width / block_width)];
    return times(5, () => {
      const row = first_row + whole(3);
      const x = left + (first_column + whole(2) - (row % 2) / 2) * block_width;
      const tint = random() < 0.5 ? lighter(colour, 0.09) : darker(colour, 0.2);
      return fill(box(x, top + row * block_height, block_width - 2.5, block_height - 2.4, 1.5), tint);
    });
  });
  const stains = times(Math.round(width / 26), () =>
    veil(box(left + whole(width), top + whole(height * 0.6), 3 + whole(9), 40 + whole(80)), LINE, [0.25, 0]),
  );
  const damp = veil(box(left, bottom - 70, width, 70), LINE, [0, 0.55]);
  return inked(shape, colour, 1.5, LINE) + clip([shape], layers(patches.flat(), stains, damp));
}

/** A wall from `top` down to the pavement. */
export const wall = (x: number, top: number, width: number, colour: string, bond = BRICK): Svg =>
  stonework(box(x, top, width, BASE_Y - top), colour, bond);

/** A ledge with a row of teeth beneath it. */
export const cornice = (x: number, y: number, width: number, colour: string): Svg =>
  layers(
    slab(x, y, width, 13, colour, 10),
    times(Math.floor(width / 24), (index) => rect(x + 8 + index * 24, y + 14, 11, 6, darker(colour))),
  );

/** An opening with a round head, standing on `bottom`. */
export function arch(centre_x: number, top: number, width: number, bottom = BASE_Y): Shape {
  const radius = width / 2;
  const head = times(33, (_, share) => add([centre_x, top + radius], polar(180 + share * 180, radius)));
  return [[centre_x - radius, bottom], ...head, [centre_x + radius, bottom]];
}

/** The streaks of reflected sky on a sheet of glass. */
export const sheen = (x: number, y: number, width: number, height: number): Svg =>
  fill(
    poly(`${x + width * 0.5},${y} ${x + width * 0.8},${y} ${x + width * 0.3},${y + height} ${x},${y + height}`),
    '#ffffff',
    0.06,
  );

/** A window with a sill and a half-drawn blind. `lamp` lights it and `inside` is seen through it. */
export function pane(
  x: number,
  y: number,
  width: number,
  height: number,
  frame: string,
  lamp = '',
  inside: Svg = '',
): Svg {
  const glass = box(x, y, width, height);
  const slats = Math.floor(between(random_at(x, y), 2, 6));
  const blind = times(slats, (index) => rect(x, y + index * 6, width, 4.2, LINE, 0.5));
  return layers(
    slab(x - 5, y - 5, width + 10, height + 10, darker(frame, 0.25), 0),
    lamp ? wash(glass, darker(lamp, 0.5), lamp) : wash(glass, '#161046', '#2f2a78'),
    clip([glass], layers(inside, blind, sheen(x, y, width, height), rect(x + width - 4, y, 4, height, LINE, 0.4))),
    line(`M${x + width / 2} ${y}v${height}`, darker(frame), 3),
    slab(x - 9, y + height + 2, width + 18, 8, frame),
  );
}

/** A shop window or doorway of any outline, lit from within and set back into its wall. */
export const recess = (shape: Shape, frame: string, lamp: string, inside: Svg = ''): Svg =>
  layers(
    inked(shape, frame, 7.3, LINE),
    inked(shape, darker(frame, 0.55), 6, frame),
    clip([shape], clip([move(shape, -6, 6)], wash(shape, darker(lamp, 0.66), darker(lamp, 0.22), lamp) + inside)),
  );

/** Steps that widen as they come down to `bottom`. */
export const steps = (x: number, bottom: number, width: number, count: number, colour: string): Svg =>
  layers(
    times(count, (index) => slab(x - index * 10, bottom - (count - index) * 10, width + index * 20, 10, colour, 3)),
  );
