// The Pickpocket: a raccoon on tiptoe, who hits with a sack of loot.
import { EVEN, draw_lit_eye } from '../../code_city/enemies/faces.ts';
import { draw_glint, draw_smear, draw_streaks } from '../../code_city/enemies/flourishes.ts';
import { type EnemySheets, stage } from '../../code_city/enemies/rig.ts';
import { looping } from '../../code_city/enemies/timing.ts';
import type { Figure } from '../../kit/figure.ts';
import { add, along, blob, box, oval, poly, whip } from '../../kit/geometry.ts';
import { GOLD, INK, type Material } from '../../kit/palette.ts';
import type { Svg } from '../../kit/svg.ts';
import { type FoePose, breathing, foe_poser, reactions, walking } from './acting.ts';
import {
  type Limb,
  SUN_RIM,
  TRIM,
  WHITE,
  draw_arm,
  draw_eyes,
  draw_halftone,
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

const FUR: Material = ['#a9aed6', '#6a68ab', '#e2e4ff'];
const SOOT: Material = ['#453a7d', '#2b2159', '#7468b5'];
const COAT: Material = ['#4fd24a', '#1f8a58', '#c0ff8a'];
const TWEED: Material = ['#ff8a2e', '#c8482a', '#ffcf8a'];
const BURLAP: Material = ['#e0b078', '#a06850', '#ffe6b8'];
const PATCH: Material = ['#ff62b4', '#bd2a8c'];
const ARM: Limb = { spread: 5, bone_length: 12, radii: [4, 3.4, 3.8], material: COAT };
const LEG: Limb = { spread: 3, bone_length: 11, radii: [5.4, 3.4, 2.4], material: SOOT };

function draw_tail(figure: Figure, pose: FoePose): void {
  const curl = pose.sway * 22;
  const headings = is_lying(pose) ? [10, -5, -20 - curl, -60 - curl] : [165, 178 + curl / 2, 200 + curl, 255 + curl];
  const spine = whip(add(pose.hip, [-3, 0]), 50, headings);
  const outline = blob('0,-3! 14,-7 26,-11! 26,-9! 38,-10 52,0! 42,8! 43,10! 30,11! 30,13! 15,7 0,3!');
  figure.part(along(outline, spine, 50), FUR, {
    shade: 3.4,
    inside() {
      for (const x of [13, 27]) {
        const ring = blob(`${x},-14! ${x + 2},0 ${x},15! ${x + 7},15! ${x + 9},0 ${x + 7},-14!`);
        figure.flat(along(ring, spine, 50), SOOT[0]);
      }
      figure.flat(along(blob('41,-14! 43,0 41,14! 56,0!'), spine, 50), SOOT[0]);
    },
  });
}

function draw_sack(figure: Figure, pose: FoePose): void {
  figure.at(pose.hands.near, pose.prop, pose.is_contact ? [1.35, 1.15] : 1, () => {
    figure.part(blob('9,0! -2,-9! -3,-4 -8,-2! -5,2 -4,8!'), BURLAP, TRIM);
    figure.part(blob('7,-3! 12,-10 19,-13! 26,-18 33,-14! 41,-12 41,-3! 44,5 38,12! 31,17 22,14! 13,11 7,3!'), BURLAP, {
      shade: 4,
      inside() {
        figure.part(poly('24,-8 35,-10 37,1 26,3'), PATCH, { ...TRIM, shade: 0 });
        for (const stitch of ['22,-3 27,-4', '29,-11 30,-7', '34,-4 39,-5', '31,0 32,5']) figure.stroke(stitch, 1.1);
        for (const fold of ['8,-1 13,-3 18,-7', '9,1.4 13,3 17,6']) figure.stroke(fold, 1);
      },
    });
    figure.part(box(5, -4.6, 3.6, 9.2, 1.6), TWEED, TRIM);
    if (pose.cue === 'ready') draw_glint(figure, [38, 10], 10);
  });
}

function draw_head(figure: Figure, pose: FoePose): void {
  for (const ear of ['7,-12 15,-26! 20,-19 17,-7', '-16,-5 -23,-16 -20,-25! -7,-14']) {
    figure.part(blob(ear), WHITE, {
      shade: 0,
      inside: () => figure.at([0, 3], 0, 0.96, () => figure.flat(blob(ear), SOOT[0])),
    });
  }
  figure.part(blob('-14,-11 0,-16 14,-12 19,-2 20,7 10,16 -6,15 -18,13! -15,10! -26,7! -19,3! -24,-1! -17,-3'), FUR, {
    inside() {
      figure.flat(blob('-27,4 -12,-10 -2,-10 5,-6! 12,-10 23,-9 22,8 10,15 -4,13 -16,9'), WHITE[0]);
      figure.flat(blob('-21,5! -12,-7 -2,-8 5,-3.6! 12,-8 22,-7! 22,4 12,5 5,2! -7,7'), '#5b4c9e');
    },
  });
  if (pose.mood === 'hurt' || pose.mood === 'out') {
    figure.at([-3, -1], 0, 1, () => draw_lit_eye(figure, pose.mood, WHITE[0]));
    figure.at([13, -2], 0, [-0.75, 0.9], () => draw_lit_eye(figure, pose.mood, WHITE[0]));
  } else {
    const gaze = { iris: '#ffb52e', lid: SOOT[1], droop: 0.36, slant: 14 };
    figure.at([-3, -1.4], 0, 0.92, () => draw_eyes(figure, pose.mood, 17, gaze));
  }
  figure.at([6, 10], 4, 0.8, () => draw_mouth(figure, pose.mood));
  figure.part(blob('5,4 13,2 26,1 26,6 17,8.6 8,7.6'), WHITE, { shade: 1.4, cast: 0, ink: 0.5 });
  figure.part(oval(26, 2, 3.8, 3), [INK, INK, '#8a80c8'], TRIM);
  on_hat(figure, pose, [0, -12], -4, () => {
    figure.part(blob('6,-3 20,-3 26,1! 8,2'), TWEED, { shade: 2 });
    figure.part(blob('-13,2! -15,-5 -4,-12 11,-10 19,-3! 4,0'), TWEED, {
      inside: () =>
        ['-8,-12 -7,1', '0,-13 2,0', '8,-12 10,0', '-15,-4 0,-7 16,-6'].map((thread) =>
          figure.stroke(thread, 1, TWEED[1], EVEN),
        ),
    });
  });
}

function draw_coat(figure: Figure, { sway }: FoePose): void {
  figure.part(blob(`-7,-24 6,-24 11,-12 12,6! 2,4! -5,8 ${-16 - sway * 2},${6 - sway * 3}! -11,-10`), COAT, {
    shade: 3.4,
    inside() {
      draw_halftone(figure, [-12, 4], 16, COAT[1]);
      figure.stroke('4,-22 5,-8 2,4', 1);
      figure.part(box(-9, -7, 9, 7, 1.6), TWEED, TRIM);
    },
  });
  figure.stroke('4,-12 9,-9 12,-4', 1.2, GOLD[1], EVEN);
  figure.part(oval(13, -1, 3.8), GOLD, { ...TRIM, inside: () => figure.flat(oval(13, -1, 2.3), WHITE[0]) });
}

export function draw_pickpocket(pose: FoePose): Svg {
  return stage({ middle: 36, rim: SUN_RIM }, pose, false, (figure) => {
    const is_sack_ahead = pose.hands.near[0] > pose.neck[0] + 8 && !is_lying(pose);
    if (pose.is_contact) draw_smear(figure, [20, -34], [74, 64], [-130, 4], COAT[0]);
    if (pose.squash && pose.mood === 'sly') draw_streaks(figure, '48,-58 56,-40 46,-22', 22, COAT[0]);
    draw_tail(figure, pose);
    if (!is_sack_ahead) draw_sack(figure, pose);
    draw_arm(figure, pose, 'far', ARM, () => draw_hand(figure, 'open', WHITE));
    draw_legs(figure, pose, LEG, 4, (side) =>
      figure.part(blob('-4,-2 1,-3 7,-1 14,0 14,4! -4,4!'), on_side(side, SOOT), { shade: 1.6, cast: 1 }),
    );
    on_hip(figure, pose, () => draw_coat(figure, pose));
    on_head(figure, pose, [4, -11], () => draw_head(figure, pose));
    if (is_sack_ahead) draw_sack(figure, pose);
    draw_arm(figure, pose, 'near', ARM, () => draw_hand(figure, 'fist', WHITE, 0.8));
    if (!is_reeling(pose) || !pose.sway) return;
    // Every blow shakes some of the loot loose.
    poly('-30,-62 -44,-50 24,-72').forEach((place, coin) =>
      figure.at(place, coin * 50, 1, () => figure.part(oval(0, 0, 2.8, 4), GOLD, TRIM)),
    );
  });
}

const pose = foe_poser({ tilt: 4, prop: 205 });
const BODY = { hip_height: 23, ankle_height: 4, torso_length: 22, arm_length: 20, girth: 11 };

export const PICKPOCKET_POSES = {
  idle: breathing(pose('sly', '-5,-22 4,-42', '-13,-40 26,-30', '-15,-4 11,-4', { sway: -0.5 }), 2.6),
  move: walking(pose('sly', '-4,-24 8,-42', '-10,-42 31,-32', '-3,-4 1,-4', { sway: -0.7, prop: 208 }), {
    stride: 16,
    lift: 15,
    bob: 3.4,
    swing: [1, 4],
    rock: 1,
  }),
  windup: [
    pose('fierce', '-7,-20 -6,-42', '-28,-44 20,-32', '-18,-4 12,-4', { prop: 215, is_cocked: true, sway: -1 }),
    pose('fierce', '-5,-25 -12,-46', '-34,-66 18,-46', '-12,-4 16,-22', {
      prop: 262,
      tilt: -8,
      is_cocked: true,
      cue: 'ready',
      sway: -0.4,
    }),
  ],
  attack: [
    pose('roar', '2,-20 15,-38', '36,-28 -14,-36', '-20,-6 18,-4', { prop: -4, tilt: 6, is_contact: true, sway: 1 }),
    pose('roar', '3,-19 18,-35', '32,-20 -10,-44', '-18,-9 18,-4', { prop: 2, tilt: 16, sway: 1.4, hat_lift: 4 }),
  ],
  dodge: [
    pose('sly', '-8,-18 2,-37', '-15,-34 24,-24', '-10,-4 14,-4', { squash: 0.92, sway: -0.6 }),
    pose('sly', '-6,-26 -8,-48', '-24,-44 20,-46', '10,-10 20,-20', {
      squash: 1.05,
      tilt: -10,
      hat_lift: 6,
      sway: -1,
      prop: 225,
    }),
  ],
  ...reactions(BODY, (posed) => ({ prop: is_lying(posed) ? -25 : 180 + posed.hat_lift * 2 })),
};

export const SHEETS: EnemySheets<FoePose> = {
  pickpocket: { poses: PICKPOCKET_POSES, draw: draw_pickpocket, timing: { move: looping(14) } },
};
