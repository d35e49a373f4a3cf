// The skeleton that the three villains share. Facing right, the near limbs are on the left of the picture.
import type { Figure } from '../../kit/figure.ts';
import { type Point, type Shape, add, angle, blob, curve, rotate, tube } from '../../kit/geometry.ts';
import type { Material } from '../../kit/palette.ts';
import type { Mood } from './faces.ts';

export type Placement = [x: number, y: number, turn: number];
export type Grip = 'fist' | 'open' | 'point';

export interface Reach {
  hand: Point;
  /** The side that the elbow bends to. */
  elbow: number;
  grip: Grip;
}

export interface Stance {
  hip: Point;
  lean: number;
  /** The torso's height as a share of its usual one. It widens to match. */
  squash: number;
  /** The head's own tilt, whatever the lean. */
  nod: number;
  mood: Mood;
  near: Reach;
  far: Reach;
  near_foot: Placement;
  far_foot: Placement;
  /** Counts through a clip, for whatever flickers or flaps. */
  beat: number;
  marks?: 'rise' | 'impact' | 'speed' | 'stars' | 'dust';
}

export const LINE_WEIGHT = 1.25;
/** The rim light, which is daylight in this campaign. */
export const SUNLIT_RIM = '#fff3c4';

export const reach = (x: number, y: number, elbow = 1, grip: Grip = 'fist'): Reach => ({ hand: [x, y], elbow, grip });

const torso_scale = ({ squash }: Stance): Point => [squash ** -0.5, squash];

/** Where a point of the torso, measured from the hip, lies in the picture. */
export function on_torso(stance: Stance, [x, y]: Point): Point {
  const [across, down] = torso_scale(stance);
  return add(stance.hip, rotate([[x * across, y * down]], stance.lean)[0]);
}

export const with_torso = (figure: Figure, stance: Stance, draw: () => unknown): void =>
  figure.at(stance.hip, stance.lean, torso_scale(stance), draw);

/** Draws at the end of a `limb`, with +x running on from the forearm. */
export const at_wrist = (figure: Figure, spine: Shape, scale: number | Point, draw: () => unknown): void =>
  figure.at(spine[20], angle(spine[15], spine[20]), scale, draw);

const FINGERS = ['13,-6 23,-11 31,-11', '15,0 26,-1 34,2', '13,6 23,9 28,15'];

/** A hand about 26 long, from a wrist at the origin along +x, with its thumb on top. */
export function hand(figure: Figure, grip: Grip, material: Material): void {
  const finger = (path: string): void => figure.limb(curve(path), [4.8, 4.4, 3.4], material, { shade: 2 });
  if (grip === 'open') {
    figure.part(blob('-2,-7 8,-11 18,-9 20,0 18,10 8,11 -2,7'), material, { shade: 3 });
    for (const path of [...FINGERS.toReversed(), '6,-6 9,-15 15,-20']) finger(path);
    return;
  }
  figure.part(blob('-2,-8 8,-12 20,-12 26,-6 26,6 21,13 9,13 -2,8'), material, {
    shade: 3.4,
    inside: () => [-4, 1.5, 7].forEach((y) => figure.stroke(`15,${y} 21,${y - 0.6} 28,${y + 0.4}`, 1.3)),
  });
  if (grip === 'point') finger('17,-8 29,-9 40,-10');
  figure.part(tube(curve('4,-8 12,-10 17,-4'), [4.6, 4.6, 3.4]), material, { shade: 2, cast: 1 });
}
