// Every shape is a dense list of points, so it can be bent, squashed and measured before it becomes SVG.
// Angles are degrees: 0 points right, -90 points up.

export type Point = [x: number, y: number];
export type Shape = Point[];

export const RADIANS_PER_DEGREE = Math.PI / 180;

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const sub = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const mul = (point: Point, factor: number): Point => [point[0] * factor, point[1] * factor];
export const length_of = (point: Point): number => Math.hypot(point[0], point[1]);
export const unit = (point: Point): Point => mul(point, 1 / (length_of(point) || 1));
export const lerp = (from: Point, to: Point, share: number): Point => add(from, mul(sub(to, from), share));
export const angle = (from: Point, to: Point): number =>
  Math.atan2(to[1] - from[1], to[0] - from[0]) / RADIANS_PER_DEGREE;

/** The point at `distance` from the origin in a direction. */
export const polar = (degrees: number, distance = 1): Point => [
  Math.cos(degrees * RADIANS_PER_DEGREE) * distance,
  Math.sin(degrees * RADIANS_PER_DEGREE) * distance,
];

export const move = (shape: Shape, x: number, y: number): Shape => shape.map((point) => [point[0] + x, point[1] + y]);
export const stretch = (shape: Shape, across: number, down = across): Shape =>
  shape.map(([x, y]) => [x * across, y * down]);
export const rotate = (shape: Shape, degrees: number): Shape =>
  shape.map(([x, y]) => add(polar(degrees, x), polar(degrees + 90, y)));

/** Makes `count` things. `share` runs from 0 at the first to 1 at the last. */
export const times = <T>(count: number, make: (index: number, share: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index, index / (count - 1 || 1)));

interface Knot {
  point: Point;
  is_corner: boolean;
}

function to_knots(points: string | Shape): Knot[] {
  if (typeof points !== 'string') return points.map((point) => ({ point, is_corner: false }));
  return points
    .trim()
    .split(/\s+/)
    .map((word) => {
      const point = word.replace('!', '').split(',').map(Number);
      if (point.length !== 2 || point.some(Number.isNaN)) throw new Error(`"${word}" is not a point in "${points}"`);
      return { point: point as Point, is_corner: word.endsWith('!') };
    });
}

const SPLINE_STEPS = 8;
const HANDLE_SHARE = 0.37;

function spline(knots: Knot[], is_closed: boolean): Shape {
  const count = knots.length;
  const knot = (index: number): Point => knots[(index + count) % count].point;
  const tangent = (index: number): Point | null =>
    knots[index].is_corner || (!is_closed && (index === 0 || index === count - 1))
      ? null
      : unit(add(unit(sub(knot(index + 1), knot(index))), unit(sub(knot(index), knot(index - 1)))));

  const points = times(is_closed ? count : count - 1, (index) => {
    const [start, end] = [knot(index), knot(index + 1)];
    const [leaving, arriving] = [tangent(index), tangent((index + 1) % count)];
    const reach = length_of(sub(end, start)) * HANDLE_SHARE;
    let first = leaving ? add(start, mul(leaving, reach)) : lerp(start, end, 1 / 3);
    let second = arriving ? sub(end, mul(arriving, reach)) : lerp(start, end, 2 / 3);
    if (!leaving && arriving) first = lerp(start, second, 0.5);
    if (leaving && !arriving) second = lerp(end, first, 0.5);
    return times(SPLINE_STEPS, (step) => {
      const t = step / SPLINE_STEPS;
      const middle = lerp(first, second, t);
      return lerp(lerp(lerp(start, first, t), middle, t), lerp(middle, lerp(second, end, t), t), t);
    });
  }).flat();
  return is_closed ? points : [...points, knot(count - 1)];
}

/** A closed smooth shape through "x,y x,y! ..."; "!" makes a sharp corner. */
export const blob = (points: string | Shape): Shape => spline(to_knots(points), true);

/** An open smooth curve, in the notation of `blob`. */
export const curve = (points: string | Shape): Shape => spline(to_knots(points), false);

/** A straight-sided shape, its corners rounded by `rounding`. */
export function poly(points: string | Shape, rounding = 0): Shape {
  const corners = to_knots(points).map((knot) => knot.point);
  if (!rounding) return corners;
  return corners.flatMap((corner, index) => {
    const toward = (other: Point): Point =>
      add(corner, mul(unit(sub(other, corner)), Math.min(rounding, length_of(sub(other, corner)) / 2)));
    const before = toward(corners[(index + corners.length - 1) % corners.length]);
    const after = toward(corners[(index + 1) % corners.length]);
    return times(5, (_, t) => lerp(lerp(before, corner, t), lerp(corner, after, t), t));
  });
}

export const box = (x: number, y: number, width: number, height: number, rounding = 0): Shape =>
  poly(move(stretch(poly('0,0 1,0 1,1 0,1'), width, height), x, y), rounding);

export function oval(x: number, y: number, radius_x: number, radius_y = radius_x): Shape {
  const count = radius_x > 30 ? 120 : 36;
  const circle = times(count, (index) => polar((index * 360) / count));
  return move(stretch(circle, radius_x, radius_y), x, y);
}

export const star = (x: number, y: number, outer: number, inner: number, spikes: number, turn = -90): Shape =>
  times(spikes * 2, (index) => add([x, y], polar(turn + (index * 180) / spikes, index % 2 ? inner : outer)));

/** Smoothly samples two or more values at `share` (0 to 1) of the way along them. */
export function profile(values: number[], share: number): number {
  const position = share * (values.length - 1);
  const index = Math.min(Math.floor(position), values.length - 2);
  const t = position - index;
  const [from, to] = [values[index], values[index + 1]];
  const before = values[index - 1] ?? 2 * from - to;
  const after = values[index + 2] ?? 2 * to - from;
  const bend = 2 * before - 5 * from + 4 * to - after + t * (3 * (from - to) + after - before);
  return from + 0.5 * t * (to - before + t * bend);
}

const heading = (spine: Shape, index: number): number =>
  angle(spine[Math.max(index - 1, 0)], spine[Math.min(index + 1, spine.length - 1)]);

/** Skins a spine with a radius profile: limbs, tails, cables, ink strokes. */
export function tube(spine: Shape, radii: number[], has_caps = true): Shape {
  const last = spine.length - 1;
  const skin = (index: number, turn: number): Point =>
    add(spine[index], polar(heading(spine, index) + turn, Math.max(0, profile(radii, index / last))));
  const side = (turn: number): Shape => spine.map((_, index) => skin(index, turn));
  const cap = (index: number, from: number): Shape => (has_caps ? times(7, (_, t) => skin(index, from + t * 180)) : []);
  return [...side(-90), ...cap(last, -90), ...side(90).toReversed(), ...cap(0, 90)];
}

/** A spine whose heading passes through the given angles: ears, scarves, tails. */
export function whip(root: Point, length: number, headings: number[]): Shape {
  const spine = [root];
  for (let step = 1; step <= 24; step++) {
    spine.push(add(spine[step - 1], polar(profile(headings, step / 24), length / 24)));
  }
  return spine;
}

/** Wraps a shape drawn along +x, from 0 to `length`, round a spine. */
export function along(shape: Shape, spine: Shape, length: number): Shape {
  return shape.map(([x, y]) => {
    const position = (x / length) * (spine.length - 1);
    const index = Math.max(0, Math.min(spine.length - 2, Math.floor(position)));
    const share = Math.max(0, Math.min(1, position - index));
    const normal = unit(lerp(polar(heading(spine, index) + 90), polar(heading(spine, index + 1) + 90), share));
    return add(lerp(spine[index], spine[index + 1], position - index), mul(normal, y));
  });
}

/** A two-bone spine with a rounded joint that bends to `side` (1 or -1). It stretches to a target out of reach. */
export function limb(root: Point, target: Point, bone_length: number, side: number): Shape {
  const span = length_of(sub(target, root));
  const bend = Math.max(Math.sqrt(Math.max(0, bone_length ** 2 - span ** 2 / 4)), span * 0.07);
  const joint = add(lerp(root, target, 0.5), polar(angle(root, target) + 90 * side, bend * 1.2));
  return times(21, (_, t) => lerp(lerp(lerp(root, joint, t), lerp(joint, target, t), t), joint, 0.9 * t * (1 - t)));
}

/** A swing smear: thin at the angle `from`, fattest just before `to`. `fatness` is a share of the radius. */
export function crescent(
  centre: Point,
  radius_x: number,
  radius_y: number,
  from: number,
  to: number,
  fatness: number,
): Shape {
  const outer = times(40, (_, t) => polar(from + (to - from) * t));
  const inner = times(40, (_, t) =>
    polar(to + (from - to) * t, 1 - fatness * (1 - t) ** 1.8 * Math.min(1, t * 22) ** 0.5),
  );
  return move(stretch([...outer, ...inner], radius_x, radius_y), ...centre);
}

const HUNDREDTHS = times(100, (count) => `.${String(count).padStart(2, '0')}`);

/** The same text as `toFixed(2)`, which would take a third of all drawing time, and so is used only for near ties. */
function two_decimals(value: number): string {
  const exact = Math.abs(value) * 100;
  const rounded = Math.round(exact);
  if (!(Math.abs(exact - rounded) < 0.499 && exact < 1e9)) return value.toFixed(2);
  return (value < 0 ? '-' : '') + Math.floor(rounded / 100) + HUNDREDTHS[rounded % 100];
}

/** SVG path data, always wound one way so that the shapes of one clip path add instead of cancelling. */
export function path_data(shape: Shape): string {
  const area = shape.reduce((sum, point, index) => {
    const next = shape[(index + 1) % shape.length];
    return sum + point[0] * next[1] - next[0] * point[1];
  }, 0);
  const points = (area < 0 ? shape.toReversed() : shape).map(
    (point) => `${two_decimals(point[0])} ${two_decimals(point[1])}`,
  );
  return `M${points.join('L')}Z`;
}
