// Short Fuse: an angry firework.
import { EVEN } from '../../code_city/enemies/faces.ts';
import { draw_glint, draw_puffs } from '../../code_city/enemies/flourishes.ts';
import { type EnemySheets, stage } from '../../code_city/enemies/rig.ts';
import { looping } from '../../code_city/enemies/timing.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Point, add, blob, box, curve, oval, polar, star, times, tube, whip } from '../../kit/geometry.ts';
import { CARDBOARD, GOLD, HIT_RED, HIT_YELLOW, INK, type Material, RED, mix } from '../../kit/palette.ts';
import { type Svg, fill, inked } from '../../kit/svg.ts';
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
  on_hat,
  on_hip,
  on_side,
} from './anatomy.ts';

const PAPER: Material = ['#ffd52e', '#ee8a1e', '#fff7b0'];
const HOT_PAPER: Material = ['#ff7a3d', '#e02a44', '#ffe9a0'];
const SPENT_PAPER: Material = ['#a396b8', '#625690'];
const CONE: Material = ['#3f7bff', '#2d3cb8', '#a5c8ff'];
const WIRE: Material = ['#453a7d', '#2b2159'];
const ARM: Limb = { spread: 13, bone_length: 10, radii: [2.2, 2, 2], material: WIRE };
const LEG: Limb = { spread: 6, bone_length: 9, radii: [2.4, 2, 2], material: WIRE };
const SPARKS = [HIT_YELLOW, '#ff62b4', '#6fd6ff'];

const is_lit = (pose: FoePose): boolean => pose.cue === 'ready' || pose.cue === 'trick';

function draw_spark(figure: Figure, [x, y]: Point, size: number, turn: number): void {
  figure.front += figure.local(
    inked(star(x, y, size, size * 0.45, 7, turn), HIT_RED, 0.9) +
      fill(star(x, y, size * 0.75, size * 0.36, 7, turn), HIT_YELLOW) +
      fill(oval(x, y, size * 0.26), '#ffffff'),
  );
}

function draw_fuse(figure: Figure, pose: FoePose): void {
  const curl = pose.sway * 25;
  const headings = is_lying(pose) ? [100, 70, 70, 0] : [160, 175, 235 + curl, 270 + curl, 190];
  const spine = whip([-11, -1], pose.cue === 'trick' ? 28 : 42, headings);
  figure.part(tube(spine, [2.2, 2, 2.2]), CARDBOARD, {
    shade: 1.2,
    inside: () =>
      spine.forEach((knot, index) => index % 4 === 2 && figure.stroke([add(knot, [-2, 2]), add(knot, [2, -2])], 0.9)),
  });
  if (is_lit(pose)) draw_spark(figure, spine[spine.length - 1], 12 + pose.sway * 3, pose.sway * 40);
}

function draw_rocket(figure: Figure, pose: FoePose): void {
  const paper = pose.cue === 'spent' ? SPENT_PAPER : is_lit(pose) && pose.sway > 0 ? HOT_PAPER : PAPER;
  const waist = is_lit(pose) || pose.is_contact ? 22 + pose.sway * 2 : 16.6;
  for (const fin of ['12,-14 23,-3 24,7! 12,1!', '-12,-14 -23,-3 -24,7! -12,1!'])
    figure.part(blob(fin), CONE, { shade: 2 });
  figure.part(blob(`-15,-44! 15,-44! ${waist},-22 14,1! 0,4 -14,1! ${-waist},-22`), paper, {
    shade: 4.4,
    inside() {
      draw_halftone(figure, [-17, -22], 17, paper[1]);
      for (const y of [-6, 3]) figure.stroke(`-24,${y - 5} 0,${y} 24,${y - 7}`, 4.6, mix(RED[0], paper[1], 0.1), EVEN);
    },
  });
  const mood = pose.cue === 'trick' ? (pose.sway > 0 ? 'hurt' : 'panic') : pose.mood;
  figure.at([-1, -31], 0, 1, () => draw_eyes(figure, mood, 13, { iris: RED[0], lid: RED[1], droop: 0.34, slant: 24 }));
  // His resting grin is turned upside down.
  figure.at([5, mood === 'sly' ? -16 : -18], 0, [0.85, mood === 'sly' ? -0.8 : 0.9], () => draw_mouth(figure, mood));
  on_hat(figure, pose, [0, -42], pose.tilt * 0.3 - 3, () =>
    figure.part(blob('-22,0! -10,-13 -3,-30! 9,-14 22,0! 0,3'), CONE, {
      shade: 4,
      inside: () => figure.flat(star(2, -9, 7, 3, 5), GOLD[0]),
    }),
  );
}

function draw_match(figure: Figure, pose: FoePose): void {
  figure.at(pose.hands.far, pose.prop, 1, () => {
    figure.part(box(2, -24, 3.4, 34, 1), ['#ffe2b8', '#d09a7c'], TRIM);
    figure.part(oval(3.7, -26, 4, 5.4), RED, TRIM);
    if (pose.mood !== 'fierce') return;
    figure.part(blob('4,-24 -3,-30 -1,-38! 2,-35! 5,-48! 11,-33'), ['#ff8a2e', HIT_RED], {
      ...TRIM,
      inside: () => figure.flat(blob('4,-25 1,-30 5,-38! 8,-30'), HIT_YELLOW),
    });
    if (pose.cue === 'ready') draw_glint(figure, [13, -40], 8);
  });
}

function draw_burst(figure: Figure): void {
  const centre: Point = [0, -50];
  const rays = times(12, (ray) => {
    const spine = curve([56, 90 - (ray % 2) * 14].map((far) => add(centre, polar(165 + ray * 19, far))));
    return inked(tube(spine, [0.3, 4]), SPARKS[ray % 3], 0.9, INK);
  });
  figure.behind += figure.local(
    inked(star(...centre, 56, 38, 11), HIT_RED, 1.2) + fill(star(...centre, 48, 33, 11), '#fff7b0') + rays.join(''),
  );
}

export function draw_short_fuse(pose: FoePose): Svg {
  return stage({ middle: 38, rim: SUN_RIM }, pose, false, (figure) => {
    // His arms grow from halfway down the tube, not from its top.
    const armed = {
      ...pose,
      neck: add(pose.hip, [(pose.neck[0] - pose.hip[0]) * 0.6, (pose.neck[1] - pose.hip[1]) * 0.6]),
    };
    if (pose.is_contact) draw_burst(figure);
    if (pose.cue === 'spent') draw_puffs(figure, '-8,-42 -2,-55 -8,-64', 1, '#c9bfe0');
    if (pose.mood === 'sly' || pose.mood === 'fierce') draw_match(figure, pose);
    draw_arm(figure, armed, 'far', ARM, () => draw_hand(figure, pose.mood === 'roar' ? 'open' : 'fist', WHITE, 0.8));
    draw_legs(figure, pose, LEG, 6, (side) =>
      figure.part(blob('-4,-3! 3,-3! 4,0 11,0 13,6! -5,6!'), on_side(side, RED), { shade: 2, cast: 1 }),
    );
    on_hip(figure, pose, () => {
      draw_fuse(figure, pose);
      draw_rocket(figure, pose);
    });
    draw_arm(figure, armed, 'near', ARM, () => draw_hand(figure, pose.mood === 'roar' ? 'open' : 'fist', WHITE, 0.8));
  });
}

const pose = foe_poser({ prop: 16 });
const BODY = { hip_height: 20, ankle_height: 6, torso_length: 36, arm_length: 19, girth: 17 };
const REACTIONS = reactions(BODY);
const EARS_STOPPED = { cue: 'trick', is_cocked: true } as const;

export const SHORT_FUSE_POSES = {
  idle: breathing(pose('sly', '-1,-20 1,-56', '-21,-26 27,-32', '-13,-6 10,-6'), 2.6),
  move: walking(pose('sly', '-3,-22 5,-57', '-19,-29 30,-36', '-5,-6 2,-6'), {
    stride: 12,
    lift: 11,
    bob: 3,
    swing: [6, 3],
    rock: 2,
  }),
  windup: [
    pose('fierce', '-2,-17 4,-52', '-24,-30 32,-24', '-14,-6 12,-6', { prop: 50, squash: 0.92 }),
    pose('fierce', '0,-23 -6,-58', '-32,-54 28,-62', '-10,-6 12,-10', {
      prop: 12,
      cue: 'ready',
      sway: 0.6,
      hat_lift: 5,
      is_cocked: true,
    }),
  ],
  primed: [
    pose('panic', '-1,-19 -4,-55', '-26,-50 25,-50', '-9,-6 12,-13', { ...EARS_STOPPED, sway: -0.4, hat_lift: 1 }),
    pose('hurt', '1,-20 4,-56', '-24,-52 29,-49', '-12,-13 9,-6', {
      ...EARS_STOPPED,
      sway: 1,
      hat_lift: 6,
      squash: 0.94,
    }),
  ],
  attack: [
    pose('roar', '0,-26 0,-62', '-34,-58 34,-58', '-20,-12 20,-14', { is_contact: true, hat_lift: 16, sway: 1 }),
    pose('dizzy', '0,-19 -3,-55', '-26,-28 26,-28', '-13,-6 12,-6', { hat_lift: 8, sway: -1 }),
  ],
  ...REACTIONS,
  defeat: REACTIONS.defeat.map((posed): FoePose => ({ ...posed, cue: 'spent' })),
};

export const SHEETS: EnemySheets<FoePose> = {
  short_fuse: { poses: SHORT_FUSE_POSES, draw: draw_short_fuse, timing: { move: looping(14), primed: looping(6) } },
};
