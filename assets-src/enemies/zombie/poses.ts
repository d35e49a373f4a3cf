import { poly } from '../../kit/geometry.ts';
import type { Clips, Mood } from '../rig.ts';
import type { ZombiePose } from './drawing.ts';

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

const QUESTION = [-95, -128, -95, -25, 30];
const SAGGING = [-92, -126, -85, -10, 48];
const LIFTED = [-98, -126, -100, -38, 14];
const FELLED = [-178, -176, -182, -184, -176];

export const ZOMBIE_POSES: Clips<ZombiePose> = {
  idle: [
    pose('sly', '0,-28', QUESTION, '-28,-26 26,-28', '-12,-5 11,-5'),
    pose('sly', '0,-27', [-94, -127, -90, -18, 38], '-27,-24 27,-26', '-12,-5 11,-5', { tilt: 15 }),
    pose('sly', '0,-26', SAGGING, '-25,-22 26,-24', '-12,-5 11,-5', { tilt: 20 }),
    pose('sly', '0,-27', [-94, -128, -92, -20, 38], '-26,-24 24,-26', '-12,-5 11,-5', { tilt: 18 }),
  ],
  // A limp: the far leg steps, and the near one is dragged up to it.
  move: [
    pose('sly', '0,-29', LIFTED, '-30,-30 34,-44', '-8,-5 14,-15', { tilt: 2 }),
    pose('sly', '2,-27', QUESTION, '-32,-26 42,-44', '-14,-5 22,-8', { tilt: 8 }),
    pose('sly', '4,-22', [-80, -112, -72, 0, 50], '-24,-14 48,-30', '-22,-7 18,-5', { tilt: 26 }),
    pose('sly', '3,-24', [-84, -118, -78, -6, 50], '-24,-15 42,-26', '-22,-8 10,-5', { tilt: 28 }),
    pose('sly', '1,-27', SAGGING, '-24,-22 34,-28', '-15,-7 3,-5', { tilt: 20 }),
    pose('sly', '0,-29', QUESTION, '-26,-28 30,-36', '-4,-5 0,-9', { tilt: 10 }),
  ],
  windup: [
    pose('fierce', '0,-27', [-98, -118, -104, -70, -30], '-58,-74 40,-84', '-16,-5 14,-5', { tilt: -4 }),
    pose('fierce', '2,-29', [-96, -102, -102, -92, -76], '-58,-108 40,-118', '-16,-5 16,-8', { tilt: -10 }),
  ],
  attack: [
    pose('roar', '4,-25', [-80, -84, -62, -36, -14], '62,-30 68,-46', '-22,-6 22,-5', { tilt: 4, is_contact: true }),
    pose('roar', '5,-23', [-78, -80, -48, -8, 22], '50,-17 60,-22', '-20,-8 22,-5', { tilt: 24 }),
    pose('sly', '2,-25', [-86, -110, -72, -8, 40], '4,-22 40,-24', '-15,-5 16,-5', { tilt: 22 }),
  ],
  hurt: [
    pose('hurt', '4,-29', [-104, -128, -128, -100, -80], '-52,-44 22,-76', '-8,-5 22,-14', { tilt: -30 }),
    pose('hurt', '-2,-27', [-100, -132, -112, -56, -8], '-40,-30 24,-48', '-12,-5 11,-6', { tilt: -8 }),
  ],
  stunned: [
    pose('dizzy', '3,-26', [-104, -134, -104, -36, 20], '-34,-22 10,-26', '-9,-5 10,-5', { tilt: -14 }),
    pose('dizzy', '-4,-25', [-80, -110, -70, 6, 60], '-16,-20 26,-22', '-9,-5 10,-5', { tilt: 36 }),
  ],
  grabbed: [pose('panic', '-10,-32', [-70, -84, -104, -70, -10], '-34,-40 36,-48', '-22,-9 0,-7', { tilt: -14 })],
  airborne: [
    pose('hurt', '0,-26', [-104, -112, -96, -66, -40], '-14,-26 48,-66', '6,-1 24,-13', { spin: -46, tilt: -16 }),
    pose('panic', '0,-26', [-110, -114, -86, -40, -6], '18,-34 50,-52', '12,-4 27,-20', { spin: -108, tilt: 10 }),
  ],
  downed: [pose('out', '32,-11', FELLED, '26,-7 8,-46', '58,-6 54,-12', { tilt: -80 })],
  rising: [
    pose('fierce', '26,-11', [-176, -170, -140, -90, -40], '-44,-10 22,-74', '52,-6 46,-8', { tilt: -12 }),
    pose('sly', '2,-17', [-110, -130, -84, -6, 54], '-32,-12 36,-14', '-16,-6 16,-5', { tilt: 30 }),
  ],
  defeat: [
    pose('out', '30,-17', [-186, -186, -176, -160, -146], '8,-46 -14,-64', '50,-32 42,-42', { tilt: -62 }),
    pose('out', '32,-10', FELLED, '26,-7 20,-22', '58,-6 57,-9', { tilt: -94, is_pruned: true, squash: 0.9 }),
  ],
};
