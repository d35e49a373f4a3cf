// The parts that every foe is assembled from.
import { type Side, arm_spine, end_heading, foot_turn, lean_of, on_torso } from '../../code_city/enemies/biped.ts';
import { FLUSH, MAW, MOUTHS, draw_eye } from '../../code_city/enemies/faces.ts';
import { draw_sweat } from '../../code_city/enemies/flourishes.ts';
import type { Mood } from '../../code_city/enemies/rig.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Point, add, blob, box, length_of, limb, oval, polar, sub, tube, whip } from '../../kit/geometry.ts';
import { INK, type Material, farther, unshaded } from '../../kit/palette.ts';
import type { FoePose } from './acting.ts';

export const SUN_RIM = '#fff3b0';
export const WHITE: Material = ['#ffffff', '#c5bce8'];
export const BILL: Material = ['#ffab2e', '#dd5f24', '#ffe38a'];
/** Part options for buttons, badges and other small things sewn on. */
export const TRIM = { shade: 1, cast: 0, ink: 0.5 };

export interface Limb {
  /** How far either side of the spine it is rooted. */
  spread: number;
  bone_length: number;
  radii: number[];
  material: Material;
}

export type Grip = 'fist' | 'open';

export const on_side = (side: Side, material: Material): Material => (side === 'far' ? farther(material) : material);
export const is_lying = (pose: FoePose): boolean => lean_of(pose) < -60;
export const is_reeling = ({ mood }: FoePose): boolean => mood === 'hurt' || mood === 'panic' || mood === 'out';

/** `draw_foot` draws round the ankle, toes to the right. */
export function draw_legs(
  figure: Figure,
  pose: FoePose,
  leg: Limb,
  ankle_height: number,
  draw_foot: (side: Side) => void,
): void {
  for (const side of ['far', 'near'] as const) {
    const root = on_torso(pose, pose.hip, [side === 'far' ? leg.spread : -leg.spread, 0]);
    const spine = limb(root, pose.feet[side], leg.bone_length, -1);
    figure.limb(spine, leg.radii, on_side(side, leg.material));
    figure.at(pose.feet[side], foot_turn(spine, ankle_height), 1, () => draw_foot(side));
  }
}

/** `draw_end` draws round the wrist, fingers to the right. */
export function draw_arm(figure: Figure, pose: FoePose, side: Side, arm: Limb, draw_end: () => void): void {
  const shoulder = on_torso(pose, pose.neck, [side === 'far' ? arm.spread : -arm.spread, arm.radii[0] + 2]);
  const spine = arm_spine(pose, side, shoulder, arm.bone_length);
  figure.limb(spine, arm.radii, on_side(side, arm.material));
  figure.at(pose.hands[side], end_heading(spine), 1, draw_end);
}

export function draw_hand(figure: Figure, grip: Grip, material: Material, size = 1): void {
  figure.at([0, 0], 0, size, () => {
    if (grip === 'fist') {
      figure.part(blob('-2,-4 3,-6.4 9,-5.6 11.4,0 9,5.6 2,6 -2,4'), material, {
        shade: 1.8,
        inside: () =>
          ['6,-1.6 9,-2 12,-1.6', '6,2 9,2 12,2.4', '1,-2.4 4,-2.6 6,-6'].map((gap) => figure.stroke(gap, 0.9)),
      });
      return;
    }
    figure.part(blob('-2,-3.6 3,-5 8,-3 8,4 3,5.4 -2,3.6'), material, { shade: 1.6, cast: 1 });
    for (const [heading, length] of [
      [-78, 7],
      [34, 8.4],
      [4, 10],
      [-26, 9.4],
    ]) {
      const finger = whip(add([3, 0], polar(heading, 2.4)), length, [heading, heading + 4, heading + 16]);
      figure.limb(finger, [2.1, 1.9, 2], material, { shade: 0.9 });
    }
  });
}

/** Draws round the hip, as if the torso stood upright. */
export const on_hip = (figure: Figure, pose: FoePose, draw: () => void): void =>
  figure.at(pose.hip, lean_of(pose), 1, draw);

/** Draws round the middle of the head, which is `offset` from the neck before it tilts. */
export function on_head(figure: Figure, pose: FoePose, offset: Point, draw: () => void): void {
  figure.at(pose.neck, pose.tilt, 1, () =>
    figure.at(offset, 0, 1, () => {
      draw();
      if (pose.mood === 'panic') draw_sweat(figure, [-16, -2]);
    }),
  );
}

/** Draws a hat that sits at `seat` until a blow knocks it up and back. */
export const on_hat = (figure: Figure, { hat_lift }: FoePose, seat: Point, turn: number, draw: () => void): void =>
  figure.at(add(seat, [-hat_lift * 0.4, -hat_lift]), turn - hat_lift * 1.8, 1, draw);

export interface Gaze {
  iris: string;
  lid: string;
  /** How much of the eye its lid covers at rest, from 0 to 1. */
  droop: number;
  /** The lid's slope: above 0 schemes, below 0 looks down its nose. */
  slant: number;
}

function draw_resting_eye(figure: Figure, side: number, { iris, lid, droop, slant }: Gaze): void {
  const edge = -6.4 + droop * 12.8;
  figure.part(oval(0, 0, 5.8, 6.4), unshaded('#ffffff'), {
    ...FLUSH,
    inside() {
      figure.flat(oval(1.8, 1.2, 3.1, 3.6), iris);
      figure.flat(oval(2.1, 1.2, 1.8, 2.5), INK);
      figure.flat(oval(0.6, 1.6, 0.9), '#ffffff');
      figure.at([0, edge], slant * side, 1, () => figure.flat(box(-9, -12, 18, 12), lid));
    },
  });
  figure.at([0, edge], slant * side, 1, () => figure.stroke('-7.4,0.4 0,-0.3 7,0.4', 2));
}

/** The near eye is at 0,0 and the far one, foreshortened, `apart` to its right. */
export function draw_eyes(figure: Figure, mood: Mood, apart: number, gaze: Gaze): void {
  for (const side of [-1, 1]) {
    figure.at(side > 0 ? [0, 0] : [apart, -0.4], 0, side > 0 ? 1 : [0.76, 0.94], () =>
      mood === 'sly' ? draw_resting_eye(figure, side, gaze) : draw_eye(figure, mood, side, gaze.iris),
    );
  }
}

/** A mouth about 20 wide, whose square teeth are clenched while it schemes. */
export function draw_mouth(figure: Figure, mood: Mood): void {
  const is_clenched = mood === 'sly' || mood === 'fierce';
  figure.part(MOUTHS[mood], unshaded(MAW), {
    ...FLUSH,
    ink: 0.6,
    inside() {
      figure.flat(oval(1, 8, 6, 4.4), '#ff6f8f');
      figure.flat(box(-12, -6, 24, is_clenched ? 12 : 6.4), '#ffffff');
      if (is_clenched) for (const x of [-5, 0, 5]) figure.stroke(`${x},-4 ${x + 0.4},1 ${x},6`, 0.9);
    },
  });
  if (mood === 'out') figure.part(tube(whip([1, 2], 7, [80, 110]), [2.4, 3]), ['#ff6f8f', '#d23a72'], TRIM);
}

/** How far a beak or a jaw hangs open, in degrees. */
export const GAPE: Record<Mood, number> = { sly: 0, fierce: 5, roar: 34, hurt: 26, dizzy: 12, panic: 38, out: 20 };

const DOT_PITCH = 4.2;

/** A comic's printed shadow: dots that dwindle away from `centre`. Draw it inside a part. */
export function draw_halftone(figure: Figure, centre: Point, reach: number, colour: string): void {
  const steps = Math.ceil(reach / DOT_PITCH) * 2;
  for (let row = -steps; row <= steps; row++) {
    for (let column = -steps + Math.abs(row % 2); column <= steps; column += 2) {
      const dot = add(centre, [(column * DOT_PITCH) / 2, (row * DOT_PITCH) / 2]);
      const radius = 1.7 * (1 - length_of(sub(dot, centre)) / reach);
      if (radius > 0.4) figure.flat(oval(...dot, radius), colour);
    }
  }
}
