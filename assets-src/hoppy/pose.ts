// A pose is a few joint targets, in rules pixels from the point on the ground between the feet, facing right.
// Start a pose with one curve from the trailing foot to the blow, and hang the rest on it.
import type { Point } from '../kit/geometry.ts';
import type { Ears } from './ears.ts';
import type { Flourish } from './flourishes.ts';
import type { HandShape } from './hands.ts';
import type { Face, HeadAngle } from './head.ts';
import type { ShoeShape } from './shoes.ts';

/** Seen square on, `near` is the left of the picture. */
export type Side = 'near' | 'far';

export interface Hand {
  shape: HandShape;
  wrist: Point;
  /** Without it, the hand follows the forearm. */
  turn?: number;
  size: number;
}

export interface Foot {
  shape: ShoeShape;
  ankle: Point;
  turn: number;
  size: number;
}

/** How a weapon sits in the hand. */
export interface Hold {
  turn: number;
  /** The near hand, unless it says otherwise. */
  side?: Side;
  /** By default the weapon is drawn with the arm that holds it. */
  layer?: 'behind' | 'shoulder' | 'front';
  /** Below 1 it points into the picture; above 1 it is stretched by its speed. */
  length?: number;
  /** The far hand closes over the shaft as well. */
  is_two_handed?: boolean;
  /** The points that a lash passes through after it leaves the handle. */
  cord?: string;
}

export interface Pose {
  /** Side on, unless it says otherwise. */
  view?: 'front' | 'back';
  hip: Point;
  neck: Point;
  /** Above 0 the chest is thrown out; below 0 the back is hunched. */
  arch?: number;
  face: Face;
  head_angle?: HeadAngle;
  head_tilt?: number;
  near_hand: Hand;
  far_hand: Hand;
  near_foot: Foot;
  far_foot: Foot;
  /** The side that each joint bends to, 1 or -1. A smaller figure flattens the bend. */
  elbows?: [near: number, far: number];
  knees?: [near: number, far: number];
  ears: Ears;
  /** Headings from knot to tip. A cape follows them too. */
  scarf: number[];
  scarf_length?: number;
  /** Below 1 he is squashed, above 1 stretched; his bulk stays the same. */
  squash?: number;
  offset?: Point;
  /** Turns the whole of him about a point. */
  spin?: { about: Point; turn: number };
  is_mirrored?: boolean;
  /** What the `tip` anchor follows when he is unarmed. */
  strikes_with?: `${Side}_hand` | `${Side}_foot`;
  /** The hand that the game hangs a carry icon on. By default the far one, which keeps the icon off his face. */
  paw?: Side;
  hold?: Hold;
  flourishes?: Flourish[];
}

export type Clip = { poses: Pose[]; fps: number; loop: boolean };
export type Clips = Record<string, Clip>;

export const looping = (fps: number, poses: Pose[]): Clip => ({ poses, fps, loop: true });
export const once = (fps: number, poses: Pose[]): Clip => ({ poses, fps, loop: false });
export const still = (pose: Pose): Clip => once(1, [pose]);

const hand =
  (shape: HandShape) =>
  (x: number, y: number, turn?: number, size = 1): Hand => ({ shape, wrist: [x, y], turn, size });
export const fist = hand('fist');
export const open_hand = hand('open');
export const claw = hand('claw');
export const thumbs_up = hand('thumbs_up');
export const pointing = hand('point');

const foot =
  (shape: ShoeShape) =>
  (x: number, y = -8, turn = 0, size = 1): Foot => ({ shape, ankle: [x, y], turn, size });
export const shoe = foot('side');
export const outward_shoe = foot('outward');
export const toe = foot('toe');
export const heel = foot('heel');
export const sole = foot('sole');

/** The scarf trails the body by a frame, and overshoots when it stops. */
export const SCARF = {
  breeze: [200, 205, 165, 215],
  streaming: [188, 172, 200, 165],
  snapping: [196, 180, 208, 172],
  dragged_down: [170, 125, 150, 105],
  slack: [155, 130, 155, 125],
  tossed: [205, 225, 198, 245],
  lifted: [220, 250, 225, 275],
} satisfies Record<string, number[]>;

/** A wave that runs down the scarf once as `phase` goes from 0 to 1. */
export const rippling = (heading: number, phase: number, strength = 1): number[] =>
  [0, 1, 2, 3].map((knot) => heading + Math.sin(phase * 2 * Math.PI - knot * 1.7) * (8 + knot * 9) * strength);

/** Slides a pose until its torso is over the pivot, so that changing clip never makes the body jump sideways. */
export const registered = (pose: Pose): Pose => ({ ...pose, offset: [-(pose.hip[0] + pose.neck[0]) / 2, 0] });
