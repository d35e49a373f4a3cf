import { poly } from '../../../kit/geometry.ts';
import type { Clips, EnemySheets, Mood } from '../rig.ts';
import { looping } from '../timing.ts';
import { type ZombiePose, draw_zombie } from './drawing.ts';

/** `hands` and `feet` are the near one and the far one. */
function pose(
  mood: Mood,
  hip: string,
  trunk: number[],
  hands: string,
  feet: string,
  changes: Partial<ZombiePose> = {},
): ZombiePose {
  const [near_hand, far_hand] = poly(hands);
  const [near_foot, far_foot] = poly(feet);
  const limbs = { hands: { near: near_hand, far: far_hand }, feet: { near: near_foot, far: far_foot } };
  return { mood, hip: poly(hip)[0], trunk, tilt: 12, ...limbs, ...changes };
}

const QUESTION = [-100, -134, -92, -14, 36];
const SAGGING = [-98, -132, -84, -2, 52];
const LIFTED = [-102, -130, -98, -28, 20];
const FELLED = [-178, -176, -182, -184, -176];

export const ZOMBIE_POSES: Clips<ZombiePose> = {
  idle: [
    pose('sly', '-4,-27', QUESTION, '14,-30 36,-28', '-18,-5 3,-5'),
    pose('sly', '-4,-26', [-99, -133, -88, -8, 44], '15,-28 37,-26', '-18,-5 3,-5', { tilt: 15 }),
    pose('sly', '-4,-25', SAGGING, '17,-26 38,-25', '-18,-5 3,-5', { tilt: 20 }),
    pose('sly', '-4,-26', [-99, -134, -90, -10, 44], '16,-27 36,-26', '-18,-5 3,-5', { tilt: 18 }),
  ],
  // A limp: the far leg steps, and the near one is dragged up to it.
  move: [
    pose('sly', '0,-29', LIFTED, '30,-50 52,-62', '-8,-5 14,-15', { tilt: 2 }),
    pose('sly', '2,-27', QUESTION, '36,-48 58,-58', '-14,-5 22,-8', { tilt: 8 }),
    pose('sly', '4,-22', [-80, -112, -72, 0, 50], '38,-28 62,-38', '-22,-7 18,-5', { tilt: 26 }),
    pose('sly', '3,-24', [-84, -118, -78, -6, 50], '30,-24 54,-28', '-22,-8 10,-5', { tilt: 28 }),
    pose('sly', '1,-27', SAGGING, '22,-28 44,-32', '-15,-7 3,-5', { tilt: 20 }),
    pose('sly', '0,-29', QUESTION, '24,-38 46,-48', '-4,-5 0,-9', { tilt: 10 }),
  ],
  windup: [
    pose('fierce', '0,-27', [-98, -118, -104, -70, -30], '-64,-112 46,-104', '-16,-5 14,-5', { tilt: -4 }),
    pose('fierce', '2,-29', [-96, -106, -102, -84, -44], '-56,-140 40,-144', '-16,-5 16,-8', {
      tilt: -10,
      has_glint: true,
    }),
  ],
  attack: [
    pose('roar', '4,-25', [-92, -96, -62, -24, 0], '60,-32 68,-54', '-22,-6 22,-5', { tilt: 4, is_contact: true }),
    pose('roar', '5,-23', [-90, -92, -48, 0, 30], '50,-22 64,-26', '-20,-8 22,-5', { tilt: 24 }),
    pose('sly', '2,-25', [-86, -110, -72, -8, 40], '26,-24 48,-26', '-15,-5 16,-5', { tilt: 22 }),
  ],
  hurt: [
    pose('hurt', '4,-29', [-104, -128, -128, -100, -80], '-62,-58 20,-84', '-8,-5 22,-14', { tilt: -30 }),
    pose('hurt', '-2,-27', [-100, -132, -112, -56, -8], '8,-42 32,-58', '-12,-5 11,-6', { tilt: -8 }),
  ],
  stunned: [
    pose('dizzy', '3,-26', [-104, -134, -104, -36, 20], '-38,-30 20,-34', '-9,-5 10,-5', { tilt: -14 }),
    pose('dizzy', '-4,-25', [-80, -110, -70, 6, 60], '22,-24 42,-24', '-9,-5 10,-5', { tilt: 36 }),
  ],
  grabbed: [pose('panic', '-10,-32', [-70, -84, -104, -70, -10], '-36,-56 42,-62', '-22,-9 0,-7', { tilt: -14 })],
  airborne: [
    pose('hurt', '0,-26', [-104, -112, -96, -66, -40], '12,-40 46,-78', '6,-1 24,-13', { spin: -46, tilt: -16 }),
    pose('panic', '0,-26', [-110, -114, -86, -40, -6], '30,-44 54,-62', '12,-4 27,-20', { spin: -108, tilt: 10 }),
  ],
  downed: [pose('out', '42,-11', FELLED, '14,-4 -14,-50', '68,-6 64,-12', { tilt: -80 })],
  rising: [
    pose('fierce', '36,-11', [-176, -170, -140, -90, -40], '-56,-10 24,-76', '62,-6 56,-8', { tilt: -12 }),
    pose('sly', '2,-17', [-110, -130, -84, -6, 54], '14,-16 42,-16', '-16,-6 16,-5', { tilt: 30 }),
  ],
  defeat: [
    pose('out', '40,-17', [-186, -186, -176, -160, -146], '6,-44 -14,-70', '60,-32 52,-42', { tilt: -62 }),
    pose('out', '42,-10', FELLED, '14,-4 10,-22', '68,-6 67,-9', { tilt: -94, is_pruned: true, squash: 0.9 }),
  ],
};

export const SHEETS: EnemySheets<ZombiePose> = {
  stale_branch_zombie: { poses: ZOMBIE_POSES, draw: draw_zombie, timing: { idle: looping(4), move: looping(7) } },
};
