// Code City in perspective: stepped towers whose windows are indented lines of code.
import { LINE, layers, random_at, wash } from '../districts/scenery/brush.ts';
import { type Shape, path_data, times } from '../../kit/geometry.ts';
import { mix } from '../../kit/palette.ts';
import { type Random, between, pick } from '../../kit/random.ts';
import { type Svg, fill, glow, inked, line } from '../../kit/svg.ts';
import { type Camera, HEIGHT, type Spot, WIDTH, shifted } from './camera.ts';

export interface Lighting {
  /** Walls that face the camera, walls seen from the side, and roofs. */
  front: string;
  side: string;
  roof: string;
  rim: string;
  /** The light that rises from the streets. */
  street: string;
  haze: string;
  /** How far away a tower is lost in the haze. */
  visibility: number;
  windows: string[];
  /** The share of floors whose lights are on. */
  occupancy: number;
}

export interface Block {
  x: number;
  z: number;
  width: number;
  depth: number;
  height: number;
  base?: number;
}

export interface Tower extends Block {
  lighting: Lighting;
  crown?: 'flat' | 'stepped' | 'spire';
  /** Signs and the like, drawn straight after the tower so that nearer ones hide them. */
  dressing?: Svg;
}

const FLOOR_HEIGHT = 4.6;
const LEAST_FLOOR_PX = 6;

/** Maps a rectangle on a wall (along, up, width, height) to the picture. */
type Wall = (along: number, up: number, width: number, height: number) => Shape;

const wall_from =
  (camera: Camera, corner: Spot, run: Spot): Wall =>
  (along, up, width, height) =>
    camera.shape(
      [
        [along, up],
        [along + width, up],
        [along + width, up + height],
        [along, up + height],
      ].map(([across, y]) => shifted(shifted(corner, run, across), [0, y, 0])),
    );

const is_in_view = (shape: Shape): boolean =>
  shape.some(([x]) => x > 0) &&
  shape.some(([x]) => x < WIDTH) &&
  shape.some(([, y]) => y > 0) &&
  shape.some(([, y]) => y < HEIGHT);

const patches = (shapes: Shape[], colour: string, opacity = 1): Svg =>
  `<path d="${shapes.filter(is_in_view).map(path_data).join('')}" fill="${colour}" fill-opacity="${opacity}"/>`;

function windows(
  wall: Wall,
  width: number,
  height: number,
  floor: number,
  lighting: Lighting,
  haze: number,
  random: Random,
): Svg {
  const palette = [pick(random, lighting.windows), pick(random, lighting.windows), lighting.windows[0]];
  const lit = palette.map((): Shape[] => []);
  const unlit: Shape[] = [];
  const ledges: Shape[] = [];
  let indent = 0;
  for (let row = 1, up = height - floor * 1.7; up > 0; up -= floor, row++) {
    if (row % 7 === 0) {
      ledges.push(wall(0, up, width, floor * 0.3));
      continue;
    }
    indent = Math.max(0, Math.min(2, indent + pick(random, [-1, 0, 1])));
    const end = random() < lighting.occupancy ? width * between(random, 0.5, 0.9) : 0;
    unlit.push(wall(width * 0.08, up, width * 0.84, floor * 0.44));
    for (let pen = width * 0.08 + indent * floor * 0.8; pen < end - 1;) {
      const length = Math.min(between(random, 0.6, 2.2) * floor, end - pen);
      pick(random, lit).push(wall(pen, up, length, floor * 0.44));
      pen += length + floor * 0.36;
    }
  }
  return layers(
    patches(unlit, LINE, 0.3 * (1 - haze)),
    patches(ledges, lighting.rim, 0.22),
    lit.map((shapes, index) => patches(shapes, mix(palette[index], lighting.haze, haze * 0.5), 0.95 - index * 0.2)),
  );
}

function haze_at(camera: Camera, { x, z }: Block, lighting: Lighting): number {
  const [eye_x, , eye_z] = camera.shot.eye;
  return Math.min(0.92, (Math.hypot(x - eye_x, z - eye_z) / lighting.visibility) ** 1.3);
}

/** One box: the walls and roof that the camera can see. */
export function block(camera: Camera, size: Block, lighting: Lighting, has_windows = true): Svg {
  const { x, z, width, depth, height, base = 0 } = size;
  const [eye_x, eye_y] = camera.shot.eye;
  const [left, right, top] = [x - width / 2, x + width / 2, base + height];
  const haze = haze_at(camera, size, lighting);
  const hazed = (colour: string): string => mix(colour, lighting.haze, haze);
  const scale = Math.abs(camera.scale_at([x, top, z + depth / 2]));
  const floor = Math.max(FLOOR_HEIGHT, LEAST_FLOOR_PX / scale);
  const random = random_at(x, z, top);
  const edge = Math.min(2.4, Math.max(0.7, scale * 0.6));

  const face = (wall: Wall, span: number, colour: string): Svg => {
    const shape = wall(0, 0, span, height);
    if (!is_in_view(shape)) return '';
    return layers(
      inked(shape, hazed(colour), edge * 0.6, hazed(LINE)),
      base
        ? ''
        : wash(
            shape,
            hazed(colour),
            hazed(mix(colour, lighting.street, 0.14)),
            hazed(mix(colour, lighting.street, 0.7)),
          ),
      has_windows ? windows(wall, span, height, floor, lighting, haze, random) : '',
      patches(
        [wall(0, height - edge / scale, span, edge / scale), wall(span - edge / scale, 0, edge / scale, height)],
        hazed(lighting.rim),
        0.85,
      ),
    );
  };
  const flank = eye_x < left ? left : eye_x > right ? right : null;
  const roof = (inset: number): Shape =>
    camera.shape([
      [left + inset, top, z + inset],
      [right - inset, top, z + inset],
      [right - inset, top, z + depth - inset],
      [left + inset, top, z + depth - inset],
    ]);
  return layers(
    flank === null ? '' : face(wall_from(camera, [flank, base, z], [0, 0, 1]), depth, lighting.side),
    face(wall_from(camera, [left, base, z], [1, 0, 0]), width, lighting.front),
    eye_y > top && is_in_view(roof(0))
      ? fill(roof(0), hazed(mix(lighting.roof, lighting.rim, 0.45))) +
          fill(roof(Math.min(width, depth) * 0.05), hazed(lighting.roof))
      : '',
  );
}

function spire(camera: Camera, { x, z, width, depth, height, base = 0 }: Block, lighting: Lighting, haze: number): Svg {
  const tip: Spot = [x, base + height, z + depth / 2];
  const flank = x + (camera.shot.eye[0] < x ? -width : width) / 2;
  const slope = (from: Spot, to: Spot, colour: string): Svg =>
    inked(camera.shape([from, to, tip]), mix(colour, lighting.haze, haze), 0.6, mix(lighting.rim, lighting.haze, haze));
  return (
    slope([flank, base, z], [flank, base, z + depth], lighting.side) +
    slope([x - width / 2, base, z], [x + width / 2, base, z], lighting.front)
  );
}

export function tower(camera: Camera, plan: Tower): Svg {
  const { x, z, width, depth, height, lighting } = plan;
  const random = random_at(x, z);
  const crown =
    plan.crown ??
    pick(random, ['flat', 'flat', 'flat', 'flat', 'stepped', 'stepped', 'stepped', 'stepped', 'spire'] as const);
  const haze = haze_at(camera, plan, lighting);
  const tier = (share: number, base: number, rise: number): Block => ({
    x,
    z: z + (depth * (1 - share)) / 2,
    width: width * share,
    depth: depth * share,
    height: rise,
    base,
  });
  const rise = crown === 'flat' ? width * 0.14 : width * between(random, 0.35, 0.7);
  const parts = [
    block(camera, plan, lighting),
    block(camera, tier(crown === 'flat' ? 0.4 : 0.7, height, rise), lighting, crown !== 'flat'),
  ];
  if (crown === 'spire') parts.push(spire(camera, tier(0.56, height + rise, width * 0.9), lighting, haze));
  else if (random() < 0.3) {
    const [foot, tip] = [0, width * 0.45].map((up) => camera.point([x, height + rise + up, z + depth / 2]));
    parts.push(line(`M${foot}L${tip}`, mix(lighting.front, lighting.haze, haze), 2.2) + glow(...tip, 7, 7, '#ff7a8a'));
  }
  // From below, each tier hides the foot of the one above it.
  return layers(camera.shot.eye[1] > height ? parts : parts.toReversed(), plan.dressing ?? '');
}

/** Towers, the farthest first. */
export function towers(camera: Camera, plans: Tower[]): Svg {
  const [eye_x, , eye_z] = camera.shot.eye;
  const distance = ({ x, z }: Tower): number => Math.abs(x - eye_x) + Math.abs(z - eye_z);
  return layers(plans.toSorted((a, b) => distance(b) - distance(a)).map((plan) => tower(camera, plan)));
}

/** A tower on each lot of a grid. `plan` gives its height and lighting, or null to leave the lot empty. */
export function city_grid(
  [left, right]: [number, number],
  [near, far]: [number, number],
  lot: number,
  plan: (x: number, z: number, random: Random) => Pick<Tower, 'height' | 'lighting' | 'crown'> | null,
): Tower[] {
  return times(Math.floor((far - near) / lot) + 1, (row) =>
    times(Math.floor((right - left) / lot) + 1, (column): Tower[] => {
      const [x, z] = [left + column * lot, near + row * lot];
      const random = random_at(x, z, lot);
      const chosen = plan(x, z, random);
      const [width, depth] = [between(random, 0.55, 0.8) * lot, between(random, 0.55, 0.8) * lot];
      return chosen ? [{ x: x + between(random, -0.08, 0.08) * lot, z, width, depth, ...chosen }] : [];
    }),
  ).flat(2);
}
