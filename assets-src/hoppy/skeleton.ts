// Works out where a pose puts every bone. The rig draws from this, and the anchors are read from it.
import { Figure } from '../kit/figure.ts';
import { type Point, type Shape, add, along, angle, curve, lerp, limb, mul, polar } from '../kit/geometry.ts';
import type { Foot, Hand, Pose, Side } from './pose.ts';

const TORSO_LENGTH = 22;
const ARM_BONE = 10;
const LEG_BONE = 12.6;
const WRIST_TO_GRIP = 7;

export interface Arm {
  spine: Shape;
  hand: Hand;
  hand_turn: number;
  grip: Point;
}

export interface Leg {
  spine: Shape;
  foot: Foot;
}

export class Skeleton {
  readonly arms: Record<Side, Arm>;
  readonly legs: Record<Side, Leg>;
  readonly head: Point;
  /** The heading from hip to neck. */
  readonly up: number;
  private readonly spine: Shape;

  constructor(readonly pose: Pose) {
    this.up = angle(pose.hip, pose.neck);
    this.spine = curve([pose.hip, add(lerp(pose.hip, pose.neck, 0.5), polar(this.up + 90, pose.arch ?? 0)), pose.neck]);
    this.head = add(pose.neck, polar((pose.head_tilt ?? 0) - (pose.view ? 90 : 82), 16.5));
    const [near_elbow, far_elbow] = pose.elbows ?? (pose.view ? [0.6, -0.6] : [1, 1]);
    const [near_knee, far_knee] = pose.knees ?? (pose.view ? [0.25, -0.25] : [-1, -1]);
    this.arms = { near: this.arm(pose.near_hand, -1, near_elbow), far: this.arm(pose.far_hand, 1, far_elbow) };
    this.legs = { near: this.leg(pose.near_foot, -1, near_knee), far: this.leg(pose.far_foot, 1, far_knee) };
  }

  /** Bends a shape round the torso: x runs from the hip (0) to the neck (22), y from the back to the chest. */
  on_torso(shape: Shape): Shape {
    return along(shape, this.spine, TORSO_LENGTH);
  }

  torso_point(height: number, forward: number): Point {
    return this.on_torso([[height, forward]])[0];
  }

  /** Draws under the pose's offset, squash, mirroring and spin. */
  posed(figure: Figure, draw: () => unknown): void {
    const { offset = [0, 0], squash = 1, is_mirrored, spin = { about: [0, 0], turn: 0 } } = this.pose;
    figure.at(offset, 0, [(is_mirrored ? -1 : 1) / squash, squash], () =>
      figure.at(spin.about, spin.turn, 1, () => figure.at(mul(spin.about, -1), 0, 1, draw)),
    );
  }

  /** Where points of the pose end up, measured from the pivot. */
  from_pivot(shape: Shape): Shape {
    const figure = new Figure();
    let placed = shape;
    this.posed(figure, () => (placed = figure.place(shape)));
    return placed;
  }

  private arm(hand: Hand, outward: number, bend: number): Arm {
    // Side on, the shoulder follows its hand across the chest, which twists the torso.
    const twisted = outward * 4.5 - 1.5 + (hand.wrist[0] - this.pose.neck[0]) * 0.3;
    const across = this.pose.view ? outward * 8 : Math.max(-7.5, Math.min(7, twisted));
    const spine = bent_limb(this.torso_point(this.pose.view ? 14.5 : 15.5, across), hand.wrist, ARM_BONE, bend);
    const hand_turn = hand.turn ?? angle(spine[17], spine[20]);
    return { spine, hand, hand_turn, grip: add(hand.wrist, polar(hand_turn, WRIST_TO_GRIP * hand.size)) };
  }

  private leg(foot: Foot, outward: number, bend: number): Leg {
    const root = this.torso_point(0, outward * (this.pose.view ? 5 : 4));
    return { spine: bent_limb(root, foot.ankle, LEG_BONE, bend), foot };
  }
}

/** A joint that bends toward the viewer looks straighter, so `bend` may be less than a whole 1 or -1. */
function bent_limb(root: Point, target: Point, bone_length: number, bend: number): Shape {
  const spine = limb(root, target, bone_length, Math.sign(bend));
  return spine.map((point, index) => lerp(lerp(root, target, index / (spine.length - 1)), point, Math.abs(bend)));
}
