// A swing style is every pose that differs when Hoppy holds a kind of weapon.
import { add, polar } from '../../kit/geometry.ts';
import { type Hand, type Hold, type Pose, fist } from '../pose.ts';
import { Skeleton } from '../skeleton.ts';

/** A hand with a weapon in it. */
export interface Carry {
  hand: Hand;
  hold: Hold;
  /** For a weapon that takes both hands: how far up the shaft the other one is. */
  second_hand_at?: number;
}

export type Step = [windup: Pose, contact: Pose, follow_through: Pose];

export interface Style {
  hold_idle: Pose;
  equip: Pose;
  /** These are laid over the unarmed poses. The hand is given for the first frame, and rides with the neck. */
  run: Carry;
  /** Toward and away from the camera, on the side that the scarf leaves clear. */
  depth_walk: Carry;
  hurt: Carry;
  steps: [Step, Step, Step];
  block?: Pose;
  /** The angle of the carry icon. */
  icon_turn: number;
}

/** Puts the far hand on the shaft too, `distance` toward the tip from the near one. */
export function two_handed(distance: number, pose: Omit<Pose, 'far_hand'> & { hold: Hold }): Pose {
  const { hand_turn, hand } = new Skeleton({ ...pose, far_hand: pose.near_hand }).arms.near;
  const [x, y] = add(hand.wrist, polar(pose.hold.turn, distance));
  return { ...pose, far_hand: fist(x, y, hand_turn), hold: { ...pose.hold, is_two_handed: true } };
}
