// Copycat: a mime with an imaginary wall and mallet.
import { EVEN } from '../../code_city/enemies/faces.ts';
import { draw_glint, draw_smear } from '../../code_city/enemies/flourishes.ts';
import { type EnemySheets, stage } from '../../code_city/enemies/rig.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Shape, add, blob, box, oval, path_data, poly, tube, whip } from '../../kit/geometry.ts';
import { INK, type Material, RED } from '../../kit/palette.ts';
import { type Svg, fill, line } from '../../kit/svg.ts';
import { type FoePose, breathing, foe_poser, reactions, walking } from './acting.ts';
import {
  type Limb,
  SUN_RIM,
  TRIM,
  WHITE,
  draw_arm,
  draw_eyes,
  draw_hand,
  draw_legs,
  draw_mouth,
  is_lying,
  is_reeling,
  on_hat,
  on_head,
  on_hip,
  on_side,
} from './anatomy.ts';

const FUR: Material = ['#4a4496', '#2b2466', '#8880dc'];
const ROUGE = '#ff8aa8';
const THIN_AIR = '#c9f4ff';
const ARM: Limb = { spread: 5, bone_length: 15, radii: [3.4, 2.8, 2.6], material: WHITE };
const LEG: Limb = { spread: 3, bone_length: 19, radii: [5.4, 3.6, 2.6], material: FUR };

/** An imaginary object: a pane with a dashed edge, inked so that it shows on any street. */
function imagined(shape: Shape): Svg {
  const edge = path_data(shape);
  return `${fill(shape, THIN_AIR, 0.5)}<g stroke-dasharray="5 5.6">${line(edge, INK, 3.6)}${line(edge, '#ffffff', 1.7)}</g>`;
}

function draw_mallet(figure: Figure, pose: FoePose): void {
  figure.at(pose.hands.near, pose.prop, pose.is_contact ? 1.1 : 1, () => {
    figure.behind += figure.local(imagined(box(-4, -2.6, 34, 5.2)) + imagined(box(30, -21, 26, 42, 5)));
    if (pose.cue === 'ready') draw_glint(figure, [55, 20], 10);
  });
}

function draw_wall(figure: Figure, pose: FoePose): void {
  const shine = line('M42 -74L56 -92M43 -62L56 -79M44 -14L55 -28', '#ffffff', 2);
  figure.behind += figure.local(imagined(poly('34,-108 61,-100 61,-6 34,0', 2)) + shine);
  if (pose.hat_lift) draw_glint(figure, [60, -62], 11, '#8fe6ff');
}

function draw_tail(figure: Figure, pose: FoePose): void {
  const curl = pose.sway * 25;
  const is_limp = is_reeling(pose) || pose.mood === 'dizzy';
  const upright = is_limp ? [175, 190, 180, 220 + curl] : [150, 180, 255 + curl, 250, 130 - curl];
  const spine = whip(pose.hip, 56, is_lying(pose) ? [20, -15, 10, -30] : upright);
  figure.part(tube(spine, [2.6, 2.8, 3.6, 4]), FUR, {
    shade: 1.8,
    inside: () => figure.flat(oval(...spine[24], 9), WHITE[0]),
  });
}

function draw_head(figure: Figure, pose: FoePose): void {
  for (const ear of ['5,-12 19,-27! 18,-5', '-16,-3 -19,-27! -3,-13']) {
    figure.part(blob(ear), FUR, { inside: () => figure.at([0, -2], 0, 0.8, () => figure.flat(blob(ear), ROUGE)) });
  }
  figure.part(blob('-15,-8 0,-15 15,-10 19,1 23,5! 16,9 5,15 -10,12 -22,7! -17,4! -21,1! -17,-1'), FUR, {
    inside() {
      figure.part(blob('-11,-5 -3,-11 5,-7! 12,-11 19,-4 19,7 5,15 -9,9'), WHITE, { shade: 1.6, ink: 0 });
      figure.flat(oval(-6, 6.4, 3.2, 2.4), ROUGE);
      figure.flat(poly('-1.4,3 0,5.4 -1.2,9 -2.6,5.4'), INK);
    },
  });
  figure.at([-1.4, -2], 0, 0.86, () =>
    draw_eyes(figure, pose.mood, 16, { iris: '#5fd84a', lid: '#9fb4ff', droop: 0.5, slant: -14 }),
  );
  if (pose.mood === 'sly') figure.part(blob('3,9! 6,7.4 7.6,8.4! 9,7.4 12,8.6! 7.6,11.6'), RED, { ...TRIM, ink: 0.4 });
  else figure.at([7, 9.4], 0, 0.55, () => draw_mouth(figure, pose.mood));
  figure.flat(poly('5,2.6 10.6,2.6 8,5.8', 0.8), RED[1]);
  for (const whisker of ['17,4 24,1 30,2', '17,7 24,8 28,11', '-11,7 -20,10 -26,15']) figure.stroke(whisker, 1);
  on_hat(figure, pose, [-1, -13], -10, () => {
    figure.part(box(-1, -14, 2.6, 6, 1), RED, TRIM);
    figure.part(blob('-10,1! -16,-3 -8,-9 6,-10 15,-5 10,0!'), RED, { shade: 2.4 });
  });
}

function draw_jersey(figure: Figure, { sway }: FoePose): void {
  figure.part(blob('-7,-30 7,-30 10,-20 7,-7 9,3 0,6 -9,3 -7,-8 -10,-20'), WHITE, {
    inside() {
      for (const y of [-24, -18, -12]) figure.stroke(`-12,${y - 1} 0,${y + 1} 12,${y - 1}`, 3, FUR[1], EVEN);
      figure.part(box(-12, -6, 24, 14), FUR, TRIM);
      figure.stroke('4,-30 5,-18 3,-5', 2.4, RED[0], EVEN);
    },
  });
  figure.part(tube(whip([-4, -29], 17, [190, 175 + sway * 30, 200]), [1.6, 3.4, 0.4]), RED, TRIM);
}

export function draw_copycat(pose: FoePose): Svg {
  return stage({ middle: 50, rim: SUN_RIM }, pose, false, (figure) => {
    const has_mallet = pose.cue !== 'trick' && (pose.mood === 'fierce' || pose.mood === 'roar');
    // At rest his palms lie flat on the imaginary wall.
    const is_feeling = pose.mood === 'sly' || pose.cue === 'trick';
    const draw_gloved_arm = (side: 'near' | 'far'): void => {
      draw_arm(figure, pose, side, ARM, () => {
        if (!is_feeling) draw_hand(figure, has_mallet ? 'fist' : 'open', WHITE, 1.1);
      });
      if (is_feeling)
        figure.at(add(pose.hands[side], [1, 1]), -76, [1, -1], () => draw_hand(figure, 'open', WHITE, 1.25));
    };
    if (pose.is_contact) draw_smear(figure, [24, -44], [78, 76], [-125, -8], '#9f8cff');
    if (has_mallet) draw_mallet(figure, pose);
    if (pose.cue === 'trick') draw_wall(figure, pose);
    draw_tail(figure, pose);
    draw_gloved_arm('far');
    draw_legs(figure, pose, LEG, 4, (side) =>
      figure.part(blob('-4,-3 2,-3 9,0 17,-2! 13,4! -4,4!'), on_side(side, RED), { shade: 1.6, cast: 1 }),
    );
    on_hip(figure, pose, () => draw_jersey(figure, pose));
    on_head(figure, pose, [1, -13], () => draw_head(figure, pose));
    draw_gloved_arm('near');
  });
}

const pose = foe_poser({ tilt: -8 });
const BODY = { hip_height: 40, ankle_height: 4, torso_length: 29, arm_length: 26, girth: 10 };

export const COPYCAT_POSES = {
  idle: breathing(pose('sly', '-6,-40 -2,-69', '17,-44 34,-62', '-18,-4 9,-4'), 2.6),
  // He walks as if leaning into a wind.
  move: walking(pose('sly', '-5,-38 5,-65', '24,-41 42,-58', '-6,-4 -1,-4', { tilt: -2 }), {
    stride: 19,
    lift: 19,
    bob: 3,
    swing: [3, 3],
    rock: 1,
  }),
  windup: [
    pose('fierce', '-7,-34 -10,-62', '-30,-52 -22,-50', '-22,-4 14,-4', { prop: 200, tilt: 0, sway: -1 }),
    pose('fierce', '-2,-41 -13,-68', '-35,-82 -28,-76', '-10,-4 20,-28', {
      prop: 245,
      tilt: -6,
      is_cocked: true,
      cue: 'ready',
      sway: -0.5,
    }),
  ],
  attack: [
    pose('roar', '2,-34 17,-58', '40,-40 34,-43', '-26,-6 22,-4', { prop: 8, tilt: 6, is_contact: true, sway: 1 }),
    pose('roar', '3,-32 21,-54', '38,-29 33,-32', '-24,-14 22,-4', { prop: 10, tilt: 16, sway: 1.4, hat_lift: 5 }),
  ],
  block: [
    pose('fierce', '-12,-35 -5,-63', '33,-44 35,-72', '-32,-4 10,-4', { cue: 'trick', hat_lift: 4, sway: 1 }),
    pose('sly', '-9,-36 1,-63', '35,-44 37,-72', '-30,-4 10,-4', { cue: 'trick', tilt: -14 }),
  ],
  ...reactions(BODY),
};

export const SHEETS: EnemySheets<FoePose> = {
  copycat: { poses: COPYCAT_POSES, draw: draw_copycat, timing: { block: { fps: 8 } } },
};
