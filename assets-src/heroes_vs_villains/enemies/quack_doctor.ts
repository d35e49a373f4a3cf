// The Quack Doctor: a mallard with a bottle of pills.
import { EVEN } from '../../code_city/enemies/faces.ts';
import { draw_glint, draw_smear } from '../../code_city/enemies/flourishes.ts';
import { type EnemySheets, stage } from '../../code_city/enemies/rig.ts';
import { looping } from '../../code_city/enemies/timing.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Shape, add, blob, box, curve, move, oval, poly, stretch } from '../../kit/geometry.ts';
import { CARDBOARD, GOLD, INK, type Material, RED, STEEL } from '../../kit/palette.ts';
import { type Svg, inked } from '../../kit/svg.ts';
import { type FoePose, breathing, foe_poser, reactions, walking } from './acting.ts';
import {
  BILL,
  GAPE,
  type Limb,
  SUN_RIM,
  TRIM,
  WHITE,
  draw_arm,
  draw_eyes,
  draw_halftone,
  draw_hand,
  draw_legs,
  is_lying,
  on_hat,
  on_head,
  on_hip,
  on_side,
} from './anatomy.ts';

const PLUMAGE: Material = ['#22b873', '#12706e', '#9dffb0'];
const COAT: Material = ['#f6fbff', '#a9b6e6'];
const TONIC: Material = ['#ff62b4', '#bd2a8c', '#ffc2e2'];
const GLOVE: Material = ['#6fd6ff', '#3a8ad8'];
const CURE = '#6dff7a';
const ARM: Limb = { spread: 6, bone_length: 13, radii: [4.4, 4, 4.6], material: COAT };
const LEG: Limb = { spread: 4, bone_length: 11, radii: [2.8, 2.2, 2.2], material: BILL };
const PLUS = poly('-1,-3 1,-3 1,-1 3,-1 3,1 1,1 1,3 -1,3 -1,1 -3,1 -3,-1 -1,-1');

const plus = (x: number, y: number, size: number): Shape => move(stretch(PLUS, size), x, y);

function draw_bottle(figure: Figure, pose: FoePose): void {
  const is_uncorked = pose.cue === 'trick';
  if (!is_uncorked) figure.part(poly('-4,-15 4,-15 3,-7 -3,-7', 1), CARDBOARD, TRIM);
  figure.part(blob('-5,-9! 5,-9! 4,-6! 4,3 13,9 14,26! -14,26! -13,9 -4,3 -4,-6!'), TONIC, {
    shade: 3,
    inside() {
      figure.part(oval(0, 16.4, 7.4), WHITE, { ...TRIM, shade: 0 });
      figure.flat(plus(0, 16.4, 1.7), PLUMAGE[0]);
    },
  });
  if (!is_uncorked) return;
  const rise = pose.sway * 5;
  const cures = [
    plus(0, -19 - rise, 2.4),
    plus(-17, -24 + rise, 1.6),
    plus(18, -14 - rise, 1.8),
    plus(26, 8 + rise, 1.3),
  ];
  figure.front += figure.local(cures.map((cure) => inked(cure, CURE, 1.2)).join(''));
}

function draw_pill(figure: Figure): void {
  figure.at([13, 0], 70, 1, () =>
    figure.part(box(-15, -7, 30, 14, 7), WHITE, {
      inside: () => figure.part(box(0, -9, 17, 18), RED, { shade: 3, ink: 0.5 }),
    }),
  );
}

function draw_bill(figure: Figure, gape: number): void {
  if (gape) figure.part(poly('5,4 22,3 19,8 7,11'), ['#5c1038', '#5c1038'], { shade: 0, cast: 0 });
  figure.at([5, 7], gape, 1, () => figure.part(blob('-2,-1 12,0 25,0 22,4.4 6,5'), BILL, { shade: 2.6 }));
  figure.at([5, 6], -gape * 0.3, 1, () =>
    figure.part(blob('-4,-1! 3,-3 8,-7 15,-4 27,-5 32,-2 27,2 10,3'), BILL, {
      shade: 1.6,
      inside: () => figure.stroke('11,-3.6 13,-3 15,-2.4', 1.2),
    }),
  );
}

function draw_head(figure: Figure, pose: FoePose): void {
  figure.limb(curve('-5,29 -6,18 -2,6'), [6, 4.6, 6], PLUMAGE, {
    inside: () => figure.stroke('-12,19 -5,21 2,20', 3, WHITE[0], EVEN),
  });
  figure.part(blob('-12,5 -14,-4! -21,-7! -14,-9! -19,-15! -9,-14 3,-17 13,-10 15,2 8,11 -4,12'), PLUMAGE, {
    shade: 3,
  });
  figure.at([0, -3.6], 0, 0.92, () =>
    draw_eyes(figure, pose.mood, 12, { iris: '#b5651d', lid: PLUMAGE[1], droop: 0.45, slant: -10 }),
  );
  draw_bill(figure, pose.cue === 'trick' ? 26 : GAPE[pose.mood]);
  on_hat(figure, pose, [0, -13], -6, () => {
    figure.part(blob('-13,-1! 0,-3 11,-1! 12,2! 0,0.6 -14,3!'), CARDBOARD, TRIM);
    figure.part(oval(6, -8, 8.4, 9.4), STEEL, {
      inside() {
        figure.part(oval(6.4, -8, 5.8, 6.8), ['#8fe6ff', '#4fa4e8'], { shade: -2, ink: 0.4 });
        for (const shine of ['2,-7 8,-13', '4,-3 11,-10']) figure.stroke(shine, 1.8, WHITE[0]);
      },
    });
  });
}

function draw_coat(figure: Figure, pose: FoePose): void {
  const { sway } = pose;
  const tip = -14 - sway * 5;
  if (!is_lying(pose))
    figure.part(blob(`-10,-10 -24,${tip + 3} -31,${tip - 4}! -30,${tip + 4}! -35,${tip + 3}! -26,1 -10,6`), PLUMAGE);
  figure.part(blob(`-7,-33 6,-33 13,-20 18,-4 16,8! 0,10 ${-22 - sway},${6 - sway * 2}! -14,-14`), COAT, {
    shade: 4,
    inside() {
      draw_halftone(figure, [-14, 6], 20, COAT[1]);
      figure.part(poly('0,-34 12,-34 17,-16 10,-10'), ['#b5654a', '#7d3a48'], TRIM);
      figure.stroke('10,-10 11,0 10,10', 1);
      figure.stroke('-3,-32 -1,-20 5,-13 4,-6', 1.8, INK, EVEN);
      figure.part(oval(4, -4, 3.4), STEEL, TRIM);
    },
  });
  figure.part(poly('0,-34 7,-30 14,-34 14,-25 7,-29 0,-25', 1), GOLD, TRIM);
}

export function draw_quack_doctor(pose: FoePose): Svg {
  return stage({ middle: 44, rim: SUN_RIM }, pose, false, (figure) => {
    if (pose.is_contact) draw_smear(figure, [8, -54], [66, 62], [-150, 4], TONIC[0]);
    draw_arm(figure, pose, 'far', ARM, () => {});
    figure.at(add(pose.hands.far, [3, 0]), pose.prop, 1, () => {
      draw_bottle(figure, pose);
      figure.at([-5, -1], 0, 1, () => draw_hand(figure, 'fist', GLOVE, 0.8));
    });
    draw_legs(figure, pose, LEG, 4, (side) =>
      figure.part(blob('-4,-1 1,-2 17,-3! 15,0! 21,1! 17,4! -4,4!'), on_side(side, BILL), { shade: 1.6, cast: 1 }),
    );
    on_hip(figure, pose, () => draw_coat(figure, pose));
    on_head(figure, pose, [5, -25], () => draw_head(figure, pose));
    draw_arm(figure, pose, 'near', ARM, () => {
      if (pose.is_cocked) draw_pill(figure);
      draw_hand(figure, pose.mood === 'sly' ? 'fist' : 'open', GLOVE, pose.is_contact ? 1.3 : 0.9);
    });
    if (pose.cue === 'ready') draw_glint(figure, add(pose.hands.near, [-20, -26]), 10);
  });
}

const pose = foe_poser({ tilt: -4 });
const BODY = { hip_height: 26, ankle_height: 4, torso_length: 31, arm_length: 23, girth: 14 };

export const QUACK_DOCTOR_POSES = {
  idle: breathing(pose('sly', '-3,-25 -3,-56', '-17,-33 27,-42', '-16,-4 10,-4', { prop: -8 }), 2.2),
  move: walking(pose('sly', '-4,-26 0,-56', '-16,-33 29,-44', '-6,-4 0,-4', { sway: 0.4 }), {
    stride: 12,
    lift: 10,
    bob: 2.4,
    swing: [7, 2],
    rock: 5,
  }),
  windup: [
    pose('fierce', '-5,-23 -9,-53', '-34,-52 20,-42', '-16,-4 12,-4', { is_cocked: true, prop: -14 }),
    pose('fierce', '-4,-27 -17,-55', '-45,-76 16,-62', '-8,-4 22,-30', {
      is_cocked: true,
      tilt: -6,
      prop: -40,
      cue: 'ready',
      sway: -1,
    }),
  ],
  attack: [
    pose('roar', '3,-23 17,-50', '46,-48 -22,-48', '-22,-8 18,-4', { tilt: 4, prop: 60, is_contact: true, sway: 1 }),
    pose('roar', '4,-24 23,-48', '36,-24 -14,-58', '-22,-22 16,-4', { tilt: 18, prop: 90, sway: 1.4, hat_lift: 3 }),
  ],
  heal: [
    pose('sly', '-2,-27 -7,-57', '-32,-58 37,-88', '-9,-4 6,-4', { tilt: -26, prop: 10, cue: 'trick', sway: -1 }),
    pose('sly', '-2,-30 -8,-60', '-33,-66 36,-96', '-9,-6 12,-15', { tilt: -32, prop: -6, cue: 'trick', sway: 0.2 }),
    pose('sly', '-2,-28 -6,-58', '-33,-62 39,-91', '-9,-4 9,-8', { tilt: -22, prop: 20, cue: 'trick', sway: 1 }),
  ],
  ...reactions(BODY, (posed) => ({
    prop: is_lying(posed) ? -110 : posed.hands.far[1] > -36 ? -85 : -25 - posed.hat_lift * 3,
  })),
};

export const SHEETS: EnemySheets<FoePose> = {
  quack_doctor: { poses: QUACK_DOCTOR_POSES, draw: draw_quack_doctor, timing: { heal: looping(8) } },
};
