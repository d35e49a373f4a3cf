// The Door Man: a walrus bouncer who carries a door. Once it is lost, he holds only the knob.
import { EVEN } from '../../code_city/enemies/faces.ts';
import { draw_glint, draw_puffs, draw_smear } from '../../code_city/enemies/flourishes.ts';
import { type EnemySheets, stage } from '../../code_city/enemies/rig.ts';
import { looping } from '../../code_city/enemies/timing.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Point, add, blob, box, oval, polar, poly } from '../../kit/geometry.ts';
import { BONE, GOLD, INK, type Material, RED, farther } from '../../kit/palette.ts';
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

const HIDE: Material = ['#d08f6e', '#94525a', '#ffc9a0'];
const MUZZLE: Material = ['#ffe2b8', '#d09a7c'];
const SUIT: Material = ['#7b45d6', '#47249a', '#b88cff'];
const PAINT: Material = ['#1fc7b4', '#0e8398', '#a5ffe6'];
const ARM: Limb = { spread: 17, bone_length: 17, radii: [9.6, 9, 7], material: SUIT };
const LEG: Limb = { spread: 11, bone_length: 10, radii: [10, 8, 6], material: SUIT };
const DOOR_HALF: Point = [22, 50];

function draw_door(figure: Figure): void {
  figure.part(poly('-25,-49 -18,-51 -18,51 -25,48', 1), farther(PAINT), { shade: 0 });
  for (const y of [-36, 26]) figure.part(box(-27, y, 6, 11, 1.4), GOLD, TRIM);
  figure.part(poly('-19,-51 22,-47 21,48 -19,51', 1.6), PAINT, {
    shade: 2.4,
    cast: 0,
    inside() {
      for (const panel of ['-13,-44 16,-41 16,-8 -13,-8', '-13,15 -1,15 -1,43 -13,44', '4,15 15,15 15,42 4,43']) {
        figure.part(poly(panel), [PAINT[0], PAINT[1]], { shade: -2, ink: 0.5 });
      }
      figure.part(oval(1.6, -25, 10.4, 11.4), RED, {
        ...TRIM,
        inside: () => figure.flat(box(-5.6, -27.6, 14.4, 5, 1), WHITE[0]),
      });
      figure.part(box(-12, 0, 20, 7, 1.4), GOLD, { ...TRIM, inside: () => figure.flat(box(-9, 2.6, 14, 2), INK) });
    },
  });
  figure.part(oval(19, 4, 4.8, 5), GOLD, { shade: 1.8 });
}

function draw_suit(figure: Figure, pose: FoePose): void {
  const tails = is_lying(pose) ? '-18,8 -27,14! -29,-14' : `-26,6 ${-39 - pose.sway * 3},${8 - pose.sway * 4}! -33,-14`;
  figure.part(blob(`-16,-58 10,-59 26,-44 34,-18 27,4 0,10 ${tails} -30,-42`), SUIT, {
    shade: 6,
    inside() {
      draw_halftone(figure, [-26, 0], 34, SUIT[1]);
      figure.part(blob('-4,-60! 22,-58! 32,-30 30,-10! 16,-8! 4,-30'), WHITE, { shade: 2, ink: 0.5 });
      figure.part(poly('-5,-58 5,-30 14,-12 -2,-28 -1,-35 -9,-38'), [SUIT[1], SUIT[1]], { shade: 0, ink: 0.5 });
      figure.part(blob('13,-12! 36,-15! 34,-4! 15,-1!'), RED, TRIM);
      for (const y of [-27, -19]) figure.flat(oval(22 + y * 0.1, y, 1.5), INK);
    },
  });
}

function draw_shades(figure: Figure): void {
  figure.stroke('-16,-3 -4,-4 24,-4', 2.2, INK, EVEN);
  for (const lens of ['-6,-5! 9,-4! 7,3 -3,3', '12,-4! 24,-5! 23,2 14,3']) {
    figure.part(blob(lens), ['#2b2159', INK], {
      ...TRIM,
      inside: () => figure.stroke('3,-5 -1,3! 19,9! 20,-5 16,3', 1.6, '#8fe6ff', EVEN),
    });
  }
}

function draw_head(figure: Figure, pose: FoePose, has_door: boolean): void {
  figure.part(blob('-21,10 -17,-9 -6,-19 10,-19 21,-8 25,10 14,20 -8,20'), HIDE, {
    shade: 3.6,
    inside: () => ['-19,4 -14,8 -9,9', '-19,11 -13,15 -6,16'].map((roll) => figure.stroke(roll, 1.1)),
  });
  const hides_eyes = has_door && pose.mood !== 'dizzy' && !is_reeling(pose);
  if (hides_eyes) {
    figure.at([0, -6], 0, 1, () => draw_shades(figure));
    figure.stroke(pose.mood === 'sly' ? '-6,-14 1,-15.4 8,-13' : '-7,-17 2,-14 10,-10', 2.6);
  } else {
    const gaze = { iris: '#4f7bff', lid: HIDE[1], droop: 0.3, slant: -18 };
    figure.at([2, -7], 0, 0.8, () => draw_eyes(figure, pose.mood, 17, gaze));
  }
  if (pose.mood !== 'sly') figure.at([13, 14], 0, [0.7, 1], () => draw_mouth(figure, pose.mood));
  for (const tusk of ['19,8! 26,8! 27,22 22,35! 21,22', '1,8! 9,8! 9,24 4,38! 1,24'])
    figure.part(blob(tusk), BONE, { shade: 1.8 });
  for (const cheek of [
    '13,-1 24,-2 32,5 31,12! 28,10! 25,13! 15,10',
    '14,0 13,10 6,14! 3,12! -1,15! -3,11! -7,12! -4,3 4,-2',
  ]) {
    figure.part(blob(cheek), MUZZLE, { shade: 2, cast: 1 });
  }
  for (const pore of poly('1,6 5,4 6,8.6 21,5 25,4 25,8')) figure.flat(oval(...pore, 0.8), HIDE[1]);
  figure.part(blob('9,-2 15,-3.4 20,-2 15,3'), [INK, INK, '#8a80c8'], TRIM);
  on_hat(figure, pose, [-1, -18], -10, () => {
    figure.part(blob('2,-2 14,-1 18,2! 2,2'), [INK, INK, '#8a80c8'], TRIM);
    figure.part(poly('-10,2 -13,-11 13,-13 10,1', 2), RED, {
      inside: () => figure.part(box(-14, -4, 28, 3.4), GOLD, TRIM),
    });
  });
}

/** The door stands just beyond the far hand, and never sinks into the ground. */
function door_centre({ hands, prop, spin }: FoePose): Point {
  const [x, y] = add(hands.far, polar(prop, 14));
  const [level, upright] = polar(prop).map(Math.abs);
  return [x, spin ? y : Math.min(y, -level * DOOR_HALF[1] - upright * DOOR_HALF[0])];
}

function draw_cuffed_hand(figure: Figure, pose: FoePose, size: number): void {
  draw_hand(figure, is_reeling(pose) ? 'open' : 'fist', HIDE, size);
  figure.part(box(-4, -7.6, 4.6, 15.2, 1.6), WHITE, TRIM);
}

export function draw_door_man(pose: FoePose, has_door: boolean): Svg {
  return stage({ middle: 52, rim: SUN_RIM, scale: 0.93 }, pose, false, (figure) => {
    const is_door_behind = pose.mood === 'dizzy' || is_reeling(pose) || pose.prop < -30;
    const carry_door = (): void => {
      if (has_door) figure.at(door_centre(pose), pose.prop, 1, () => draw_door(figure));
    };
    if (pose.is_contact) draw_smear(figure, [28, -54], has_door ? [84, 84] : [80, 76], [-120, 20], SUIT[2]!);
    if (pose.cue === 'trick') draw_puffs(figure, '-48,-6 -61,-9', 1);
    if (is_door_behind) carry_door();
    draw_arm(figure, pose, 'far', ARM, () => {
      if (!has_door) figure.part(box(10, -2, 14, 4), GOLD, TRIM);
      if (!has_door) figure.part(oval(25, 0, 5, 6.4), GOLD, { shade: 2 });
      draw_cuffed_hand(figure, pose, pose.is_contact ? 1.8 : 1.4);
    });
    draw_legs(figure, pose, LEG, 6, (side) =>
      figure.part(blob('-8,-2 0,-4 10,-1 21,2! 18,3.6! 21,6! -8,6!'), on_side(side, HIDE), { shade: 2, cast: 1 }),
    );
    on_hip(figure, pose, () => draw_suit(figure, pose));
    on_head(figure, pose, [5, -10], () => draw_head(figure, pose, has_door));
    if (!is_door_behind) carry_door();
    draw_arm(figure, pose, 'near', ARM, () => draw_cuffed_hand(figure, pose, 1.4));
    if (pose.cue === 'ready') draw_glint(figure, add(pose.hands.far, [24, -22]), 12);
    if (pose.cue === 'trick' && has_door) draw_glint(figure, add(door_centre(pose), [22, -30]), 9, '#8fe6ff');
  });
}

const pose = foe_poser();
const BODY = { hip_height: 27, ankle_height: 6, torso_length: 56, arm_length: 32, girth: 27 };

/** However he reels, the door stays at arm's length, off his face. */
function keep_door_clear(posed: FoePose): Partial<FoePose> {
  if (is_lying(posed)) return { prop: -80 };
  const [x, y] = posed.hands.far;
  return { prop: 10 - posed.hat_lift, hands: { ...posed.hands, far: [Math.max(x, posed.neck[0] + 40), y] } };
}

export const DOOR_MAN_POSES = {
  idle: breathing(pose('sly', '-10,-26 -8,-82', '-27,-38 38,-53', '-28,-6 7,-6'), 2),
  move: walking(pose('sly', '-9,-27 -5,-83', '-28,-40 41,-59', '-17,-6 1,-6', { prop: 3 }), {
    stride: 11,
    lift: 8,
    bob: 2,
    swing: [7, 1],
    rock: 3,
  }),
  windup: [
    pose('fierce', '-12,-23 -17,-78', '-48,-46 30,-92', '-28,-6 10,-6', { prop: -24, tilt: -6 }),
    pose('fierce', '-10,-28 -24,-82', '-58,-92 4,-122', '-24,-6 16,-17', {
      prop: -102,
      tilt: -12,
      is_cocked: true,
      cue: 'ready',
    }),
  ],
  attack: [
    pose('roar', '0,-24 20,-76', '-22,-50 68,-50', '-28,-8 20,-6', {
      prop: 42,
      tilt: 4,
      is_contact: true,
      hat_lift: 5,
    }),
    pose('roar', '0,-22 23,-72', '-18,-56 68,-34', '-26,-9 20,-6', { prop: 72, tilt: 12, hat_lift: 2 }),
  ],
  block: [
    pose('fierce', '-18,-22 -12,-77', '20,-44 33,-54', '-42,-6 2,-6', { prop: -9, tilt: 8, cue: 'trick', hat_lift: 4 }),
    pose('fierce', '-16,-22 -4,-76', '26,-42 39,-50', '-40,-6 4,-6', { prop: 0, tilt: 10 }),
  ],
  ...reactions(BODY, keep_door_clear),
};

/** With no door for a blow to land on, his block has no jolt. */
export const BARE_DOOR_MAN_POSES = { ...DOOR_MAN_POSES, block: DOOR_MAN_POSES.block.slice(1) };

const TIMING = { block: { fps: 8 }, move: looping(8) };

export const SHEETS: EnemySheets<FoePose> = {
  door_man: { poses: DOOR_MAN_POSES, draw: (pose) => draw_door_man(pose, true), timing: TIMING },
  door_man_bare: { poses: BARE_DOOR_MAN_POSES, draw: (pose) => draw_door_man(pose, false), timing: TIMING },
};
