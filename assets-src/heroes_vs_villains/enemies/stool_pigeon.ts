// The Stool Pigeon: a pigeon in a trilby, who flies while sitting on a stool.
import { EVEN } from '../../code_city/enemies/faces.ts';
import { draw_glint, draw_streaks, draw_sweat } from '../../code_city/enemies/flourishes.ts';
import { type EnemySheets, type Mood, type Pose, stage } from '../../code_city/enemies/rig.ts';
import { looping } from '../../code_city/enemies/timing.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Point, blob, box, curve, oval, poly, tube } from '../../kit/geometry.ts';
import { BONE, CARDBOARD, type Material, RED, farther } from '../../kit/palette.ts';
import type { Svg } from '../../kit/svg.ts';
import { BILL, GAPE, SUN_RIM, TRIM, WHITE, draw_eyes, draw_halftone } from './anatomy.ts';

export interface PigeonPose extends Pose {
  /** The near wing's turn: 0 trails behind, 90 is straight up. */
  wing: number;
  /** Where the body is from its perch, and where the head is from the body. */
  body: Point;
  peck: Point;
  lean: number;
  stool_turn: number;
  /** Where the stool is from its place under him, once he has lost it. */
  stool: Point;
  hat_lift: number;
  has_egg?: boolean;
}

const DOWN: Material = ['#9db2ee', '#5d66b8', '#dfe8ff'];
const PINION: Material = ['#7484d4', '#484a9e', '#b8c6ff'];
const FELT: Material = ['#f0b24a', '#b56a34', '#ffe6a0'];
const CLAW: Material = ['#ff8aa8', '#c8487c'];
const WING = blob('4,0 -2,-8 -20,-12 -46,-9! -38,-3! -44,1! -33,4! -36,10! -25,9! -25,15! -15,11! -12,15! -2,8');

function draw_stool(figure: Figure): void {
  figure.part(tube(curve('1,4 2,18'), [2.2, 1.8]), farther(CARDBOARD), TRIM);
  figure.part(box(-12, 11, 24, 3), CARDBOARD, TRIM);
  for (const leg of ['-9,4 -15,20', '9,4 15,20'])
    figure.part(tube(curve(leg), [2.6, 2]), CARDBOARD, { shade: 1.6, cast: 0 });
  figure.part(blob('-17,2 -13,-3 0,-4 13,-3 17,2 13,6 -13,6'), RED, { shade: 2.6 });
}

function draw_wing(figure: Figure, root: Point, turn: number, material: Material): void {
  figure.at(root, turn, 1, () =>
    figure.part(WING, material, {
      inside: () => ['-17,-13 -16,0 -11,10', '-25,-13 -24,-2 -19,9'].map((bar) => figure.stroke(bar, 3, '#3a357f')),
    }),
  );
}

function draw_head(figure: Figure, pose: PigeonPose): void {
  figure.part(blob('-11,12! -12,-2 -6,-11 5,-12 13,-4 12,6 12,14!'), DOWN, { cast: 0, ink: 0 });
  figure.part(
    blob('-13,8! 0,10 13,8! 16,17! 10,16! 7,21! 2,17! -3,21! -6,16! -14,16!'),
    ['#2fd6a0', '#8a4fd6', '#c0ffe0'],
    { shade: 4, cast: 1, ink: 0.5 },
  );
  figure.at([-1, -2], 0, 0.9, () =>
    draw_eyes(figure, pose.mood, 12, { iris: '#ff7a2a', lid: PINION[0], droop: 0.4, slant: 8 }),
  );
  figure.at([7, 5], GAPE[pose.mood], 1, () => figure.part(blob('-1,-1! 12,0! 2,4'), BILL, TRIM));
  figure.part(blob('5,4! 11,1 19,3 23,7! 13,6'), BILL, TRIM);
  figure.part(oval(10, 1.6, 3, 2), WHITE, TRIM);
  figure.at([-pose.hat_lift * 0.4, -10 - pose.hat_lift], -4 - pose.hat_lift * 2, 1, () => {
    figure.part(blob('-10,0! -9,-11 -3,-12 1,-10! 7,-13 11,0!'), FELT, {
      inside: () => figure.stroke('-12,-3 12,-3', 3.6, '#5c2a58', EVEN),
    });
    figure.part(blob('-18,-4! -8,-1 8,-1.6 20,0! 8,2.6 -10,2.6'), FELT, { shade: 1.4 });
  });
  if (pose.mood === 'panic') draw_sweat(figure, [-12, 0]);
}

function draw_bird(figure: Figure, pose: PigeonPose): void {
  figure.at([12, -5], 0, [-0.8, 0.9], () =>
    draw_wing(figure, [0, 0], Math.max(-60, Math.min(34, pose.wing)), farther(PINION)),
  );
  // On his back, the tail lies along the ground.
  figure.at([0, 0], pose.mood === 'out' ? -58 : 0, 1, () => {
    figure.part(blob('-12,-4 -36,-3! -34,1! -37,5! -33,7! -33,11! -10,11'), PINION, {
      inside: () => figure.stroke('-31,-5 -30,4 -27,13', 3.4, '#3a357f'),
    });
  });
  for (const x of [8, -3]) {
    figure.part(
      poly(`${x - 2},12 ${x + 2},12 ${x + 2},18 ${x + 8},21 ${x + 7},24 ${x + 2},22 ${x},25 ${x - 4},22`, 1),
      CLAW,
      TRIM,
    );
  }
  figure.part(blob('-20,2 -12,-12 4,-18 18,-12 24,0 17,13 0,17 -14,13'), DOWN, {
    shade: 4,
    inside() {
      draw_halftone(figure, [-6, 16], 20, DOWN[1]);
      for (const feather of ['10,4 13,7 16,4', '15,-1 18,2 21,-1']) figure.stroke(feather, 1, DOWN[1]);
    },
  });
  figure.at([9 + pose.peck[0], -25 + pose.peck[1]], -pose.lean * 0.6, 1, () => draw_head(figure, pose));
  draw_wing(figure, [-6, -4], pose.wing, PINION);
  if (!pose.has_egg) return;
  figure.at([-6, -4], pose.wing, 1, () => {
    figure.part(blob('-68,-3 -59,-13 -46,-13 -39,-3 -46,7 -59,7'), BONE, {
      shade: 3,
      inside: () => poly('-58,-6 -50,1 -48,-8').map((speck) => figure.flat(oval(...speck, 1.5), FELT[1])),
    });
    if (pose.stool_turn < -20) draw_glint(figure, [-68, -12], 9);
  });
}

export function draw_stool_pigeon(pose: PigeonPose): Svg {
  return stage({ middle: 42, rim: SUN_RIM }, pose, false, (figure) => {
    if (pose.is_contact) draw_streaks(figure, '-34,-72 -44,-52 -32,-26', 26, DOWN[0]);
    figure.at([pose.stool[0], pose.stool[1] - 22], pose.stool_turn, 1, () => draw_stool(figure));
    figure.at([pose.body[0], pose.body[1] - 44], pose.lean, 1, () => draw_bird(figure, pose));
  });
}

function pose(mood: Mood, wing: number, lean: number, changes: Partial<PigeonPose> = {}): PigeonPose {
  return { mood, wing, lean, body: [0, 0], peck: [0, 0], stool_turn: 0, stool: [0, 0], hat_lift: 0, ...changes };
}

const GLIDING = pose('sly', 4, 1, { body: [0, -1], stool: [0, -1], peck: [1, 1], stool_turn: 2 });
/** On his back, with the stool upside down beside him. */
const GROUNDED: Partial<PigeonPose> = { body: [-4, 26], stool: [44, 17], stool_turn: 176, hat_lift: 6 };

export const STOOL_PIGEON_POSES = {
  idle: [
    pose('sly', 38, 0),
    GLIDING,
    pose('sly', -32, 2, { body: [0, -3], stool: [0, -3], peck: [3, 2], stool_turn: 3 }),
    GLIDING,
  ],
  // The head jerks to and fro, as it does when a pigeon walks.
  move: [
    pose('sly', 36, 12, { peck: [-2, 0], stool: [-5, -2], stool_turn: 16 }),
    pose('sly', 12, 14, { peck: [3, 1], stool: [-5, -3], stool_turn: 20 }),
    pose('sly', -42, 16, { peck: [6, 3], body: [0, -3], stool: [-6, -6], stool_turn: 24, hat_lift: 1 }),
    pose('sly', 0, 13, { peck: [1, 0], body: [0, -2], stool: [-5, -4], stool_turn: 19 }),
  ],
  windup: [
    pose('fierce', 48, -12, { has_egg: true, stool: [4, -2], stool_turn: -14 }),
    pose('fierce', 84, -28, { has_egg: true, peck: [3, 1], body: [-3, -3], stool: [8, -7], stool_turn: -34 }),
  ],
  attack: [
    pose('roar', -176, 26, {
      is_contact: true,
      peck: [5, 2],
      body: [6, -2],
      stool: [-4, -6],
      stool_turn: 34,
      hat_lift: 4,
    }),
    pose('roar', -112, 32, { peck: [5, 3], body: [7, -1], stool: [-5, -6], stool_turn: 40, hat_lift: 2 }),
  ],
  hurt: [
    pose('hurt', 50, -30, { body: [-6, -4], stool: [8, -4], stool_turn: -30, hat_lift: 12 }),
    pose('hurt', 10, -12, { body: [-3, 0], stool: [2, -1], stool_turn: -10, hat_lift: 4 }),
  ],
  stunned: [
    pose('dizzy', -40, -12, { peck: [-2, 2], stool_turn: -6, hat_lift: 2 }),
    pose('dizzy', -52, 12, { peck: [3, 3], stool_turn: 6, hat_lift: 1 }),
  ],
  grabbed: [pose('panic', 46, -8, { peck: [0, -2], stool_turn: 14, stool: [-2, -1], hat_lift: 8 })],
  airborne: [
    pose('hurt', 40, 0, { spin: -48, stool: [6, 4], stool_turn: -20, hat_lift: 11 }),
    pose('panic', -20, 0, { spin: -112, stool: [10, 8], stool_turn: -50, hat_lift: 16 }),
  ],
  downed: [pose('out', -112, -92, GROUNDED)],
  rising: [
    pose('dizzy', 12, -24, { ...GROUNDED, body: [-4, 24], hat_lift: 3 }),
    pose('sly', 44, 8, { body: [0, 3], stool_turn: 8 }),
  ],
  defeat: [
    pose('out', -90, -100, { ...GROUNDED, body: [-4, 17], stool: [36, -14], stool_turn: 120, hat_lift: 15 }),
    pose('out', -106, -96, { ...GROUNDED, hat_lift: 10, squash: 0.88 }),
  ],
};

export const SHEETS: EnemySheets<PigeonPose> = {
  stool_pigeon: {
    poses: STOOL_PIGEON_POSES,
    draw: draw_stool_pigeon,
    timing: { idle: looping(10), move: looping(12) },
  },
};
