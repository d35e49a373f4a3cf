// The skeleton of the enemies that walk on two legs. The near limbs are those on the viewer's side.
import { type Point, type Shape, add, angle, limb, poly, rotate } from '../../kit/geometry.ts';
import type { Mood, Pose } from './rig.ts';

export type Side = 'near' | 'far';

export interface BipedPose extends Pose {
  hip: Point;
  neck: Point;
  hands: Record<Side, Point>;
  feet: Record<Side, Point>;
  /** The head's turn; below 0 looks up. */
  tilt: number;
  /** Bends the near elbow the other way, as when the hand is raised behind the head. */
  is_cocked?: boolean;
  /** Where the weapon lies once it has left the hand. */
  dropped_weapon?: Point;
}

/** In degrees, for each pixel that a foot is lifted. */
const TOE_DROP_PER_PIXEL = 5;

function near_and_far(points: string): Record<Side, Point> {
  const [near, far] = poly(points);
  return { near, far };
}

/** Makes poses from three pairs of "x,y" points (hip and neck, near and far hand, near and far ankle). */
export function biped_poser<Full extends BipedPose>(defaults: Omit<Full, 'mood' | 'hip' | 'neck' | 'hands' | 'feet'>) {
  return (mood: Mood, spine: string, hands: string, feet: string, changes: Partial<Full> = {}): Full => {
    const [hip, neck] = poly(spine);
    return { ...defaults, mood, hip, neck, hands: near_and_far(hands), feet: near_and_far(feet), ...changes } as Full;
  };
}

/** How far the torso tips forward from upright. */
export const lean_of = (pose: BipedPose): number => angle(pose.hip, pose.neck) + 90;

/** A point given as if the torso stood upright with `origin` at 0,0. */
export const on_torso = (pose: BipedPose, origin: Point, offset: Point): Point =>
  add(origin, rotate([offset], lean_of(pose))[0]);

/** The direction in which a limb or tail ends. */
export const end_heading = (spine: Shape): number => angle(spine[spine.length - 4], spine[spine.length - 1]);

export const arm_spine = (pose: BipedPose, side: Side, shoulder: Point, bone_length: number): Shape =>
  limb(shoulder, pose.hands[side], bone_length, side === 'near' && pose.is_cocked ? -1 : 1);

/** A foot that carries weight lies flat; any other hangs square to its shin, as far as the ground lets its toe drop. */
export function foot_turn(leg: Shape, ankle_height: number): number {
  const [hip, ankle] = [leg[0], leg[leg.length - 1]];
  const is_planted = ankle[1] >= -ankle_height - 0.5 && ankle[1] - hip[1] > 9;
  const toe_room = Math.max(0, -ankle[1] - ankle_height) * TOE_DROP_PER_PIXEL;
  return is_planted ? 0 : Math.min(end_heading(leg) - 90, toe_room);
}
