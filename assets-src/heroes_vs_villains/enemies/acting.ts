// The poses that this campaign's enemies share: breathing, walking and being hit, each fitted to a body's proportions.
import { type BipedPose, biped_poser } from '../../code_city/enemies/biped.ts';
import type { Clips, Mood } from '../../code_city/enemies/rig.ts';
import { type Point, add, polar, times } from '../../kit/geometry.ts';

export interface FoePose extends BipedPose {
  /** The turn of whatever it carries. */
  prop: number;
  /** How far tails and hems have swung up (1) or down (-1). */
  sway: number;
  /** How far its hat has jumped off its head. */
  hat_lift: number;
  /** `ready` is the held end of a wind-up. `trick` is the clip of the enemy's trait. `spent` is burnt out. */
  cue?: 'ready' | 'trick' | 'spent';
}

/** In rules pixels, standing upright. */
export interface Proportions {
  hip_height: number;
  ankle_height: number;
  torso_length: number;
  arm_length: number;
  /** Half its thickness when it lies on its back. */
  girth: number;
}

export const foe_poser = (defaults: Partial<FoePose> = {}) =>
  biped_poser<FoePose>({ tilt: 0, prop: 0, sway: 0, hat_lift: 0, ...defaults });

/** Four frames of idling, out and back, so that the sheet stores only three. The hands, head and tail move late. */
export function breathing(rest: FoePose, depth: number): FoePose[] {
  return [0, 0.6, 1, 0.6].map((now) => {
    const late = now ** 2;
    return {
      ...rest,
      hip: add(rest.hip, [0, now * depth * 0.6]),
      neck: add(rest.neck, [now * depth * 0.4, now * depth]),
      hands: { near: add(rest.hands.near, [0, late * depth]), far: add(rest.hands.far, [now, late * depth * 1.3]) },
      tilt: rest.tilt + late * 4,
      prop: rest.prop + late * 3,
      sway: rest.sway + (late - 0.5) * 0.6,
    };
  });
}

export interface Gait {
  stride: number;
  /** How high a foot is raised. */
  lift: number;
  bob: number;
  /** How far the near and the far hand swing. */
  swing: Point;
  /** How far the shoulders rock with each step. */
  rock: number;
}

/** Six frames of walking. Each foot of `middle` marks the middle of its stride. */
export function walking(middle: FoePose, { stride, lift, bob, swing, rock }: Gait): FoePose[] {
  return times(6, (frame) => {
    const [ahead, planted] = polar(frame * 60);
    const rise = [-0.6, 0.2, 1][frame % 3] * bob;
    const late_rise = [1, -0.6, 0.2][frame % 3];
    const step = (side: number): Point => [side * ahead * stride, Math.min(0, side * planted) * lift];
    return {
      ...middle,
      hip: add(middle.hip, [0, -rise]),
      neck: add(middle.neck, [planted * rock, -rise]),
      feet: { near: add(middle.feet.near, step(1)), far: add(middle.feet.far, step(-1)) },
      hands: {
        near: add(middle.hands.near, [-ahead * swing[0], -late_rise * bob]),
        far: add(middle.hands.far, [ahead * swing[1], -late_rise * bob]),
      },
      tilt: middle.tilt - late_rise * 3 + planted * rock,
      prop: middle.prop + ahead * 5,
      sway: middle.sway + late_rise * 0.4,
      hat_lift: frame % 3 === 0 ? bob * 0.5 : 0,
    };
  });
}

type Reactions = Omit<Clips<FoePose>, 'idle' | 'move' | 'windup' | 'attack'>;

/** Every clip in which a foe has lost control. `carry` then puts its prop where it belongs in each pose. */
export function reactions(body: Proportions, carry: (pose: FoePose) => Partial<FoePose> = () => ({})): Reactions {
  const leg = body.hip_height;
  const seat = (body.girth * 0.85) / leg;
  const flat = body.girth / leg;
  // The hip and feet are in leg lengths, forward and up. Arms are the headings of the near and the far one.
  const pose = (mood: Mood, hip_at: Point, lean: number, arms: Point, feet: Point[], changes: Partial<FoePose>) => {
    const hip: Point = [hip_at[0] * leg, -hip_at[1] * leg];
    const chest = add(hip, polar(lean - 90, body.torso_length * 0.8));
    const hand = (heading: number): Point => {
      const [x, y] = add(
        chest,
        polar(heading, body.arm_length + Math.abs(polar(heading - lean)[0]) * body.girth * 0.5),
      );
      return [x, Math.min(y, -6)];
    };
    const [near, far] = feet.map(([x, up]): Point => [x * leg, -up * leg - body.ankle_height]);
    const neck = add(hip, polar(lean - 90, body.torso_length));
    const hands = { near: hand(arms[0]), far: hand(arms[1]) };
    const posed = { mood, hip, neck, hands, feet: { near, far }, tilt: 0, prop: 0, sway: 0, hat_lift: 0, ...changes };
    return { ...posed, ...carry(posed) };
  };
  const feet = (near_x: number, near_up: number, far_x: number, far_up: number): Point[] => [
    [near_x, near_up],
    [far_x, far_up],
  ];
  return {
    hurt: [
      pose('hurt', [0, 1.05], -26, [190, -18], feet(-0.2, 0, 0.85, 0.5), { tilt: -28, hat_lift: 12, sway: 1 }),
      pose('hurt', [-0.2, 0.94], -8, [140, 25], feet(-0.5, 0, 0.4, 0.05), { tilt: -10, hat_lift: 4, sway: -0.4 }),
    ],
    stunned: [
      pose('dizzy', [0.1, 0.9], -13, [135, 52], feet(-0.35, 0, 0.35, 0), { tilt: -16, hat_lift: 2, sway: -1 }),
      pose('dizzy', [-0.2, 0.86], 13, [140, 56], feet(-0.35, 0, 0.35, 0), { tilt: 16, hat_lift: 1, sway: -0.6 }),
    ],
    grabbed: [pose('panic', [-0.25, 1.25], 12, [185, 40], feet(-0.75, 0.4, 0.2, 0.25), { tilt: -14, hat_lift: 7 })],
    airborne: [
      pose('hurt', [0, 1], -4, [165, -8], feet(0.2, 0, 0.85, 0.45), { spin: -46, tilt: -12, hat_lift: 11, sway: -1 }),
      pose('panic', [0, 1], 4, [140, 15], feet(0.4, 0.1, 0.9, 0.6), { spin: -108, tilt: 10, hat_lift: 17, sway: -1 }),
    ],
    downed: [pose('out', [0.55, flat], -84, [35, -55], feet(1.5, 0.05, 1.3, 0.5), { tilt: -62, hat_lift: 5 })],
    rising: [
      pose('dizzy', [0, seat], -14, [125, 40], feet(0.85, 0.03, 1.1, 0.12), { tilt: -12, hat_lift: 3 }),
      pose('sly', [-0.3, 0.72], 24, [145, 50], feet(-0.75, 0, 0.35, 0), { tilt: 12, sway: 0.5 }),
    ],
    defeat: [
      pose('out', [0.55, flat + 0.3], -92, [20, -80], feet(1.4, 0.8, 1, 1.25), { tilt: -60, hat_lift: 15, sway: 1 }),
      pose('out', [0.55, flat], -86, [35, -25], feet(1.55, 0, 1.45, 0.2), { tilt: -70, hat_lift: 9, squash: 0.88 }),
    ],
  };
}
