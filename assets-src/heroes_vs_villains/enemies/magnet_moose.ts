// Magnet Moose: a strongman with magnets for antlers, and cutlery stuck to them.
import { EVEN } from '../../code_city/enemies/faces.ts';
import { draw_glint, draw_puffs, draw_smear } from '../../code_city/enemies/flourishes.ts';
import { type EnemySheets, stage } from '../../code_city/enemies/rig.ts';
import { looping } from '../../code_city/enemies/timing.ts';
import type { Figure } from '../../kit/figure.ts';
import { add, blob, box, curve, polar, poly, times, tube } from '../../kit/geometry.ts';
import { GOLD, HIT_YELLOW, type Material, RED, STEEL } from '../../kit/palette.ts';
import { type Svg, inked } from '../../kit/svg.ts';
import { type FoePose, breathing, foe_poser, reactions, walking } from './acting.ts';
import {
  GAPE,
  type Limb,
  SUN_RIM,
  TRIM,
  draw_arm,
  draw_eyes,
  draw_halftone,
  draw_hand,
  draw_legs,
  draw_mouth,
  is_reeling,
  on_head,
  on_hip,
  on_side,
} from './anatomy.ts';

const PELT: Material = ['#b9703c', '#763c44', '#f0ac68'];
const SNOUT: Material = ['#e8b070', '#a86a52', '#ffe0a8'];
const HOOF: Material = ['#54407d', '#30215c', '#8f7cc0'];
const LEOTARD: Material = ['#2f8cff', '#2448b8', '#9fd4ff'];
const ARM: Limb = { spread: 17, bone_length: 18, radii: [9, 8.4, 5.6, 6.4], material: PELT };
const LEG: Limb = { spread: 5, bone_length: 17, radii: [7, 4, 3.6, 3], material: PELT };
const HORSESHOE = tube(curve('-10,-33 -12,-19 -8,-8 0,-5 8,-8 12,-19 10,-33'), [5, 5.4, 5], false);
const BOLT = poly('3,-11 -7,2 -1,2 -4,12 7,-3 1,-3');

function draw_magnet(figure: Figure, pose: FoePose, side: 'near' | 'far'): void {
  figure.part(box(-3, -4, 6, 12, 2), on_side(side, SNOUT), TRIM);
  figure.part(HORSESHOE, on_side(side, RED), { inside: () => figure.part(box(-20, -38, 40, 13), STEEL, TRIM) });
  if (pose.mood === 'fierce' || pose.mood === 'roar') {
    const arc = tube(poly(`-10,-35 -6,${-45 - pose.sway * 2} -1,-37 4,-47 10,-35`), [0.9, 1.7, 0.9]);
    figure.front += figure.local(inked(arc, HIT_YELLOW, 0.8));
  } else if (side === 'near') {
    // A stray fork, which leaps off whenever he is hit.
    figure.at([-9, -36 - pose.hat_lift * 0.6], -14 - pose.hat_lift * 4, 1, () =>
      figure.part(
        poly('-11,-1.2 3,-1 5,-3.6 13,-3.6 13,-2.2 7,-1.4 13,-0.6 13,0.6 7,1.4 13,2.2 13,3.6 5,3.6 3,1 -11,1.6'),
        STEEL,
        TRIM,
      ),
    );
  }
}

function draw_head(figure: Figure, pose: FoePose): void {
  figure.at([10 + pose.prop * 0.06, -15], 34 + pose.prop * 0.62, 0.92, () => draw_magnet(figure, pose, 'far'));
  figure.at([-10, -14 - pose.prop * 0.1], -32 + pose.prop * 0.85, 1, () => draw_magnet(figure, pose, 'near'));
  figure.at([-11, -5], pose.sway * 16, 1, () =>
    figure.part(blob('0,-3 -9,-6 -18,-1! -9,4 0,3'), PELT, {
      inside: () => figure.stroke('-3,0 -9,-1 -14,-1', 3, '#ff9a9a'),
    }),
  );
  figure.part(blob('-2,10 12,14 8,22! 6,20! 2,29! -3,20'), HOOF, { shade: 1.6 });
  figure.part(blob('-13,0 -10,-12 2,-16 13,-11 17,2 12,15 -4,14'), PELT, { shade: 3 });
  figure.at([4, 10], GAPE[pose.mood] * 0.45, 1, () =>
    figure.part(blob('-2,-2 24,1 24,8 8,9 0,5'), SNOUT, { shade: 2 }),
  );
  figure.at([14, 12], 10, [0.95, 0.85], () => draw_mouth(figure, pose.mood));
  figure.part(blob('6,1 15,-5 29,-7 39,0 39,10 30,13 18,9 8,8'), SNOUT, {
    shade: 2.6,
    inside: () => figure.stroke('28,4 30,0 34,1', 2.6),
  });
  figure.at([-1, -5.4], 0, 0.82, () =>
    draw_eyes(figure, pose.mood, 13.6, { iris: '#3aa0ff', lid: PELT[1], droop: 0.45, slant: -6 }),
  );
}

function draw_chest(figure: Figure): void {
  figure.part(blob('-14,-48 12,-48 26,-38 24,-21 13,-7 11,5 0,9 -11,5 -13,-8 -26,-24 -28,-39'), PELT, {
    shade: 4,
    inside() {
      figure.part(
        blob('-15,-52! -9,-52! -4,-35 8,-32 15,-38 16,-52! 21,-52! 28,-24 16,12! -18,12! -22,-16 -14,-30'),
        LEOTARD,
        {
          shade: 4,
          ink: 0.5,
          inside: () => draw_halftone(figure, [-16, -10], 22, LEOTARD[1]),
        },
      );
      figure.at([7, -20], 6, 0.9, () => figure.part(BOLT, GOLD, TRIM));
      figure.stroke('-15,-5 0,-3 15,-5', 5, GOLD[0], EVEN);
    },
  });
}

/** Arcs of pull, which close in on the magnets from the street ahead. */
function draw_field(figure: Figure, pose: FoePose): void {
  const centre = add(pose.neck, [14, -26]);
  (pose.cue === 'ready' ? [56, 74, 92, 110] : [66, 84]).forEach((radius, ring) => {
    const arc = times(16, (_, share) => add(centre, polar(-12 + share * 50, radius)));
    figure.behind += figure.local(inked(tube(arc, [0.2, 2.2, 2.8, 2.2, 0.2]), ring % 2 ? '#ffffff' : HIT_YELLOW, 0.9));
  });
}

export function draw_magnet_moose(pose: FoePose): Svg {
  return stage({ middle: 58, rim: SUN_RIM }, pose, false, (figure) => {
    const draw_fist = (): void => draw_hand(figure, is_reeling(pose) ? 'open' : 'fist', HOOF, 1.3);
    if (pose.mood === 'fierce') draw_field(figure, pose);
    if (pose.is_contact) draw_smear(figure, [40, -56], [96, 84], [-115, 16], LEOTARD[0]);
    if (pose.cue === 'ready') draw_puffs(figure, '-46,-7 -60,-12', 1.1);
    draw_arm(figure, pose, 'far', ARM, draw_fist);
    draw_legs(figure, pose, LEG, 6, (side) =>
      figure.part(blob('-4,-3! 4,-3! 11,6! -6,6!'), on_side(side, HOOF), {
        shade: 1.6,
        inside: () => figure.stroke('3,1 4,4 5,8', 1.2),
      }),
    );
    on_hip(figure, pose, () => draw_chest(figure));
    draw_arm(figure, pose, 'near', ARM, draw_fist);
    on_head(figure, pose, [7, -9], () => draw_head(figure, pose));
    if (pose.cue === 'ready') draw_glint(figure, add(pose.neck, [40, -50]), 12);
  });
}

const pose = foe_poser({ tilt: -4 });
const BODY = { hip_height: 37, ankle_height: 6, torso_length: 46, arm_length: 32, girth: 21 };

export const MAGNET_MOOSE_POSES = {
  idle: breathing(pose('sly', '-4,-37 -2,-83', '-31,-44 30,-46', '-15,-6 10,-6'), 2.6),
  move: walking(pose('sly', '-4,-37 1,-82', '-27,-46 31,-48', '-7,-6 1,-6'), {
    stride: 16,
    lift: 13,
    bob: 2.6,
    swing: [9, 8],
    rock: 3,
  }),
  windup: [
    pose('fierce', '-6,-33 -4,-78', '-40,-48 40,-52', '-22,-6 16,-6', { prop: 26, sway: 1 }),
    pose('fierce', '-6,-33 -20,-77', '-62,-92 30,-52', '-28,-6 24,-6', {
      tilt: 2,
      prop: 62,
      is_cocked: true,
      cue: 'ready',
      sway: -1,
    }),
  ],
  attack: [
    pose('roar', '14,-33 50,-60', '-6,-68 60,-20', '-26,-9 40,-6', { tilt: 34, prop: 62, is_contact: true, sway: 1 }),
    pose('roar', '10,-31 42,-62', '-8,-52 56,-20', '-22,-6 38,-6', { tilt: 28, prop: 48, sway: -1 }),
  ],
  ...reactions(BODY, (posed) => ({ prop: posed.mood === 'dizzy' ? -14 : 0 })),
};

export const SHEETS: EnemySheets<FoePose> = {
  magnet_moose: { poses: MAGNET_MOOSE_POSES, draw: draw_magnet_moose, timing: { move: looping(8) } },
};
