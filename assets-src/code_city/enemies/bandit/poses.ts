import { biped_poser } from '../biped.ts';
import type { Clips, EnemySheets } from '../rig.ts';
import { looping } from '../timing.ts';
import { type BanditPose, draw_bandit } from './drawing.ts';

const pose = biped_poser<BanditPose>({ tilt: 6, palm: 10, billow: 0.1, hat_lift: 0 });
const CHARGING = { tilt: 10, palm: 8, is_contact: true };

export const BANDIT_POSES: Clips<BanditPose> = {
  idle: [
    pose('sly', '-10,-31 -2,-66', '-16,-36 47,-36', '-24,-7 8,-7'),
    pose('sly', '-10,-30 -1,-65', '-16,-36 49,-36', '-24,-7 8,-7', { billow: 0.2, palm: 12 }),
    pose('sly', '-10,-29 0,-63', '-16,-35 51,-33', '-24,-7 8,-7', { billow: 0.3, palm: 15, tilt: 8 }),
    pose('sly', '-10,-30 -1,-64', '-16,-35 49,-33', '-24,-7 8,-7', { billow: 0.15, palm: 13, tilt: 8 }),
  ],
  // A gunslinger's prowl: low, on long steps.
  move: [
    pose('sly', '-6,-28 6,-62', '-14,-36 54,-34', '12,-7 -24,-10', { billow: 0.3, palm: 16, tilt: 9 }),
    pose('sly', '-6,-31 5,-65', '-14,-38 53,-34', '-4,-7 -10,-17', { billow: 0.2, palm: 14 }),
    pose('sly', '-6,-34 3,-69', '-14,-40 52,-39', '-18,-7 14,-17', { billow: 0.45, palm: 8, tilt: 2 }),
    pose('sly', '-6,-28 6,-62', '-14,-36 54,-36', '-27,-10 15,-7', { billow: 0.55, palm: 12, tilt: 9 }),
    pose('sly', '-6,-31 5,-65', '-14,-38 53,-34', '-15,-17 0,-7', { billow: 0.3, palm: 15 }),
    pose('sly', '-6,-34 3,-69', '-14,-40 52,-39', '10,-17 -14,-7', { billow: 0.15, palm: 8, tilt: 2 }),
  ],
  windup: [
    pose('fierce', '-10,-28 -2,-61', '-14,-36 -48,-84', '-28,-7 14,-7', { palm: -34, billow: 0.4, tilt: 10 }),
    pose('fierce', '-12,-27 8,-53', '-10,-34 -40,-98', '-42,-14 14,-7', {
      palm: -24,
      billow: 0.6,
      tilt: 14,
      is_steaming: true,
    }),
  ],
  attack: [
    pose('roar', '-22,-30 0,-57', '-58,-40 56,-38', '-52,-14 2,-9', { ...CHARGING, billow: 0.7 }),
    pose('roar', '-22,-27 1,-54', '-56,-36 63,-37', '-18,-15 -26,-7', { ...CHARGING, billow: 0.35 }),
    pose('roar', '-22,-32 0,-59', '-58,-44 59,-40', '0,-14 -50,-16', { ...CHARGING, billow: 0.95, hat_lift: 2 }),
  ],
  hurt: [
    pose('hurt', '-2,-32 -16,-65', '-48,-46 38,-66', '-12,-7 22,-18', {
      tilt: -24,
      palm: -16,
      hat_lift: 13,
      billow: 0.7,
    }),
    pose('hurt', '-12,-30 -13,-65', '-20,-36 38,-46', '-22,-7 8,-8', { tilt: -10, palm: 0, hat_lift: 4, billow: 0.4 }),
  ],
  stunned: [
    pose('dizzy', '-2,-29 -9,-63', '-16,-30 34,-22', '-14,-7 7,-7', { tilt: -16, palm: 56, hat_lift: 3, billow: 0.3 }),
    pose('dizzy', '-10,-28 0,-61', '-16,-30 37,-21', '-14,-7 7,-7', { tilt: 16, palm: 64, hat_lift: 2, billow: 0 }),
  ],
  grabbed: [
    pose('panic', '-12,-36 0,-70', '-44,-52 28,-24', '-24,-11 -2,-9', { tilt: -14, palm: 66, hat_lift: 8, billow: 0 }),
  ],
  airborne: [
    pose('hurt', '0,-31 -2,-66', '-14,-36 48,-56', '4,-4 24,-15', {
      spin: -46,
      tilt: -10,
      palm: 24,
      hat_lift: 12,
      billow: 0,
    }),
    pose('panic', '0,-31 2,-66', '-14,-36 50,-46', '10,-6 26,-20', {
      spin: -108,
      tilt: 12,
      palm: 60,
      hat_lift: 18,
      billow: -0.3,
    }),
  ],
  downed: [pose('out', '10,-11 -24,-17', '14,-3 12,-38', '38,-7 34,-13', { tilt: -62, palm: 60, hat_lift: 3 })],
  rising: [
    pose('dizzy', '-2,-12 -9,-46', '-36,-8 38,-22', '20,-7 27,-9', { tilt: -12, palm: 56, hat_lift: 3, billow: 0.5 }),
    pose('sly', '-12,-21 2,-53', '-14,-24 42,-20', '-30,-7 8,-7', { tilt: 14, palm: 60, billow: 0.2 }),
  ],
  defeat: [
    pose('out', '10,-17 -24,-20', '14,-6 4,-62', '32,-30 24,-42', { tilt: -60, palm: 4, hat_lift: 16 }),
    pose('out', '10,-10 -24,-16', '14,-3 22,-26', '38,-7 37,-11', { tilt: -40, palm: 84, hat_lift: -7, squash: 0.88 }),
  ],
};

export const SHEETS: EnemySheets<BanditPose> = {
  force_push_bandit: { poses: BANDIT_POSES, draw: draw_bandit, has_lettering: true, timing: { attack: looping(15) } },
};
