// The Force Push Bandit: a hat and a poncho behind one huge piston palm.
import type { Figure } from '../../../kit/figure.ts';
import {
  type Point,
  add,
  angle,
  blob,
  box,
  curve,
  length_of,
  limb,
  move,
  oval,
  polar,
  poly,
  sub,
  times,
  tube,
  whip,
} from '../../../kit/geometry.ts';
import { GOLD, GUNMETAL, type Material, RED, STEEL, TEAL, farther, unshaded } from '../../../kit/palette.ts';
import type { Svg } from '../../../kit/svg.ts';
import { type BipedPose, type Side, arm_spine, end_heading, foot_turn, lean_of, on_torso } from '../biped.ts';
import { EVEN, FLUSH, draw_lit_eye, zigzag } from '../faces.ts';
import { draw_glint, draw_puffs, draw_smear, draw_streaks, draw_sweat } from '../flourishes.ts';
import { EMBER_RIM, stage } from '../rig.ts';

/** The far hand is the palm. */
export interface BanditPose extends BipedPose {
  /** The palm's turn; 0 has the fingers up. */
  palm: number;
  /** How far the wind lifts the poncho's tail, from 0 to 1. */
  billow: number;
  /** How far the hat has jumped off the head. Below 0 it covers the face. */
  hat_lift: number;
  is_steaming?: boolean;
}

const WOOL: Material = ['#ffc933', '#d9772a', '#fff3a8'];
const FELT: Material = ['#a866ff', '#6532c4', '#dcb8ff'];
const LEATHER: Material = ['#c9703f', '#83394a', '#ffb478'];

function draw_leg(figure: Figure, pose: BanditPose, side: Side): void {
  const shaded = (material: Material): Material => (side === 'far' ? farther(material) : material);
  const leg = limb(add(pose.hip, [side === 'far' ? 4 : -4, 0]), pose.feet[side], 14, -1);
  figure.limb(leg, [6, 4.6, 3.4, 3.4], shaded(FELT));
  figure.at(pose.feet[side], foot_turn(leg, 7), 1, () => {
    figure.part(poly('-6,-1 -10,-4 -10,0 -14,1 -10,2.6 -10,6 -6,3'), GOLD, { shade: 0, cast: 0, ink: 0.4 });
    figure.part(blob('-6,-8! 0,-6! 6,-8! 5,-1 11,1 18,-1! 14,6 2,7! 1,5! 0,7! -6,7!'), shaded(LEATHER), { cast: 1 });
  });
}

function draw_poncho(figure: Figure, { billow }: BanditPose): void {
  const tail: Point = [-38 - billow * 10, 38 - billow * 18];
  const hem = curve([tail, [-17, 37 - billow * 5], [4, 41]]);
  const front_hem = curve('4,41 15,33 25,24');
  for (const tassel of [...hem, ...front_hem].filter((_, index) => index % 3 === 0)) {
    figure.part(tube([tassel, add(tassel, polar(100 + billow * 55, 5.5))], [1.7, 1.1]), RED, {
      shade: 0,
      cast: 0,
      ink: 0.4,
    });
  }
  const edge = [...hem, ...front_hem];
  figure.part([...edge, ...curve([[25, 24], [17, 6], [2, -4], [-14, 5], tail])], WOOL, {
    shade: 5,
    inside() {
      figure.stroke(move(edge, 0, -8), 8, '#d92f7a', EVEN);
      edge.forEach(
        (point, index) =>
          index % 4 === 2 && figure.flat(move(poly('0,-3 3,0 0,3 -3,0'), point[0], point[1] - 8), TEAL[0]),
      );
      figure.stroke(move(edge, 0, -15), 1.4, '#d92f7a', EVEN);
      figure.stroke('-6,7 -13,14 -22,20', 1.2);
    },
  });
}

function draw_hat(figure: Figure): void {
  figure.part(blob('-14,0! -13,-14 -7,-21 1,-17! 9,-21 14,-13 15,0!'), FELT, {
    shade: 4,
    inside() {
      figure.part(box(-16, -8, 34, 6), WOOL, { shade: 0, ink: 0.5 });
      figure.stroke('1,-17 2,-13 1,-10', 1.1);
    },
  });
  figure.part(blob('-38,-12! -24,-4 0,-3 24,-3 39,-9! 31,2 6,5.6 -26,3'), FELT, { shade: 2.4, cast: 3 });
}

function draw_head(figure: Figure, pose: BanditPose): void {
  for (const droop of [0, -32]) {
    const end = whip([-11, 5], 17, [190 + droop, 170 + droop + pose.billow * 40, 200 + droop]);
    figure.part(tube(end, [1.5, 3.4, 0.4]), RED, { shade: 1.4, cast: 0 });
  }
  figure.part(blob('-13,4 -12,-10 2,-15 15,-10 16,4 2,10'), unshaded('#2d1552'), {
    ...FLUSH,
    inside() {
      figure.at([-1.6, -2.6], 0, 1.1, () => draw_lit_eye(figure, pose.mood, '#fff7d0'));
      figure.at([11, -2.6], 0, [-0.85, 1.1], () => draw_lit_eye(figure, pose.mood, '#fff7d0'));
    },
  });
  figure.part(blob('-14,1! -3,3 7,1.4 18,2! 15,12 7,22! -4,14 -13,9'), RED, {
    shade: 3,
    inside() {
      figure.stroke('-9,7 0,9.6 9,8', 1);
      figure.stroke(zigzag(-2, 14, 12, 2.6, 7), 1.2, '#ffffff', EVEN);
    },
  });
  figure.at([1 - Math.max(0, pose.hat_lift) * 0.4, -14 - pose.hat_lift], -2 - Math.max(0, pose.hat_lift) * 1.4, 1, () =>
    draw_hat(figure),
  );
  if (pose.mood === 'panic') draw_sweat(figure, [-22, 4]);
}

function draw_palm(figure: Figure, pose: BanditPose): void {
  const digit = (root: Point, heading: number, length: number): void =>
    figure.at(root, heading, 1, () =>
      figure.part(poly(`-4,-4.2 ${length},-4.6 ${length},4.6 -4,4.2`, 4), STEEL, {
        shade: 2.2,
        cast: 1,
        inside: () => figure.stroke(`${length * 0.48},-5 ${length * 0.44},0 ${length * 0.48},5`, 1),
      }),
    );
  [19, 22, 20, 15].forEach((length, finger) => digit([11.4 - finger * 7.8, -12], -72 - finger * 10, length));
  digit([12, 8], -34, 16);
  figure.part(blob('-16,-13! 0,-16 16,-12! 17,4 11,16 -2,18 -14,12'), STEEL, {
    shade: 4,
    inside: () =>
      figure.part(oval(1, 1, 12, 12.4), pose.is_steaming || pose.is_contact ? ['#ff7a2a', RED[0]] : RED, {
        shade: -2,
        inside: () => figure.text('-f', 1, 7.6, 18, '#ffffff', { track: 0.6 }),
      }),
  });
  if (pose.is_steaming) draw_glint(figure, [17, -32], 11);
}

function draw_piston(figure: Figure, pose: BanditPose, shoulder: Point): void {
  const reach = length_of(sub(pose.hands.far, shoulder));
  figure.at(shoulder, angle(shoulder, pose.hands.far), 1, () => {
    figure.part(box(0, -3.6, reach, 7.2), GUNMETAL, { shade: 2.4 });
    times(5, (_, share) => {
      const x = 19 + share * Math.max(0, reach - 38);
      figure.part(tube(curve(`${x - 1.4},7 ${x + 1.4},-7`), [1.5, 1.5]), GOLD, { shade: 1, cast: 0, ink: 0.5 });
    });
    figure.part(poly('-4,-7 17,-9 17,9 -4,7', 2.4), GUNMETAL, {
      shade: 3,
      inside: () => times(2, (band) => figure.part(box(5 + band * 8, -11, 3.6, 22), GOLD, { shade: 0, ink: 0.5 })),
    });
  });
}

export function draw_bandit(pose: BanditPose, faces_left = false): Svg {
  return stage({ middle: 46, rim: EMBER_RIM }, pose, faces_left, (figure) => {
    const shoulder = on_torso(pose, pose.neck, [10, 15]);
    const is_palm_behind = pose.hands.far[0] < pose.neck[0] || pose.mood === 'out';
    const draw_hand = (): void =>
      figure.at(pose.hands.far, pose.palm, pose.is_contact ? 1.25 : 1, () => draw_palm(figure, pose));
    if (pose.is_steaming) draw_puffs(figure, '-46,-8 -60,-14 -68,-22', 1.1);
    if (pose.is_contact) {
      draw_streaks(figure, `-40,-78 -56,${-56 - pose.billow * 8} -52,-22`, 30 + pose.billow * 10, WOOL[0]);
      for (const from of [-95, 85]) draw_smear(figure, add(pose.hands.far, [0, -8]), [42, 48], [from, 0], '#ff8a3d');
    }
    draw_piston(figure, pose, shoulder);
    if (is_palm_behind) draw_hand();
    draw_leg(figure, pose, 'far');
    draw_leg(figure, pose, 'near');
    const arm = arm_spine(pose, 'near', on_torso(pose, pose.neck, [-8, 12]), 13);
    figure.limb(arm, [4, 3, 3], FELT);
    figure.at(pose.hands.near, end_heading(arm), 1, () =>
      figure.part(blob('-4,-5! 0,-3 6,-4.6 9,0 6,5 0,3.4 -4,5!'), LEATHER, { shade: 1.8 }),
    );
    // On the ground the poncho lies along the body instead of standing out from it.
    const is_lying = lean_of(pose) < -60;
    figure.at(pose.neck, lean_of(pose) * (is_lying ? 1 : 0.7), [is_lying ? 0.42 : 1, 1], () =>
      draw_poncho(figure, pose),
    );
    figure.at(add(pose.neck, polar(pose.tilt - 65, 8)), pose.tilt, 1, () => draw_head(figure, pose));
    if (!is_palm_behind) draw_hand();
  });
}
