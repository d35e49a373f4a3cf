import { biped_poser } from '../biped.ts';
import type { Clips } from '../rig.ts';
import type { SoldierPose } from './drawing.ts';

const pose = biped_poser<SoldierPose>({ tilt: 2, pike: -14, plume: 0 });

export const SOLDIER_POSES: Clips<SoldierPose> = {
  idle: [
    pose('sly', '-4,-36 0,-68', '-9,-37 28,-45', '-19,-6 13,-6'),
    pose('sly', '-4,-35 1,-67', '-8,-36 29,-45', '-19,-6 13,-6', { pike: -15, plume: 4 }),
    pose('sly', '-4,-33 2,-65', '-7,-34 30,-43', '-19,-6 13,-6', { tilt: 5, plume: -2 }),
    pose('sly', '-4,-35 1,-67', '-8,-35 29,-43', '-19,-6 13,-6', { pike: -12, plume: -6 }),
  ],
  // A parade step, legs straight and pike at the slope.
  move: [
    pose('sly', '0,-35 0,-67', '-22,-42 34,-56', '17,-6 -17,-8', { pike: -116, plume: -4 }),
    pose('sly', '0,-39 -1,-71', '-23,-46 26,-44', '0,-6 -2,-17', { pike: -113, plume: 6 }),
    pose('sly', '0,-40 -5,-72', '-27,-48 16,-40', '-11,-6 37,-34', { pike: -119, tilt: -6, plume: 12 }),
    pose('sly', '0,-35 0,-67', '-22,-42 20,-36', '-20,-8 21,-6', { pike: -116, plume: -4 }),
    pose('sly', '0,-39 -1,-71', '-23,-46 28,-46', '-10,-17 5,-6', { pike: -113, plume: 6 }),
    pose('sly', '0,-40 -5,-72', '-27,-48 32,-68', '29,-34 -6,-6', { pike: -119, tilt: -6, plume: 12 }),
  ],
  windup: [
    pose('fierce', '-8,-30 -11,-62', '-36,-40 22,-48', '-26,-6 18,-6', { pike: -6, plume: -8 }),
    pose('fierce', '-16,-23 -25,-54', '-62,-34 18,-54', '-36,-6 22,-6', {
      pike: 0,
      tilt: 8,
      plume: -18,
      has_glint: true,
    }),
  ],
  attack: [
    pose('roar', '8,-27 27,-53', '42,-36 4,-70', '-32,-7 32,-6', { pike: -3, tilt: 4, plume: 34, is_contact: true }),
    pose('roar', '10,-24 31,-48', '40,-30 10,-66', '-29,-9 32,-6', { pike: 4, tilt: 14, plume: -14 }),
    pose('sly', '1,-32 10,-63', '8,-35 38,-42', '-22,-6 22,-6', { pike: -8, tilt: 6, plume: -8 }),
  ],
  hurt: [
    pose('hurt', '2,-37 -12,-66', '-40,-42 26,-78', '-10,-6 26,-18', { pike: -124, tilt: -30, plume: -22 }),
    pose('hurt', '-8,-34 -9,-66', '-27,-37 24,-54', '-18,-6 12,-7', { pike: -150, tilt: -12, plume: 14 }),
  ],
  stunned: [
    pose('dizzy', '3,-33 -4,-64', '-22,-28 18,-34', '-10,-6 11,-6', { pike: 158, tilt: -18, plume: 20 }),
    pose('dizzy', '-6,-32 4,-62', '-14,-28 24,-28', '-10,-6 11,-6', { pike: 160, tilt: 20, plume: -24 }),
  ],
  grabbed: [pose('panic', '-9,-39 4,-68', '-28,-46 34,-52', '-22,-11 0,-7', { pike: 142, tilt: -16, plume: 16 })],
  airborne: [
    pose('hurt', '0,-35 -2,-67', '-32,-42 38,-68', '2,-4 28,-18', { spin: -46, pike: 130, tilt: -16, plume: -26 }),
    pose('panic', '0,-35 2,-67', '-24,-36 40,-50', '14,-8 33,-28', { spin: -108, pike: 110, tilt: 12, plume: -30 }),
  ],
  downed: [pose('out', '12,-13 -20,-19', '10,-7 6,-32', '46,-7 42,-12', { pike: 0, tilt: -84, plume: -20 })],
  rising: [
    pose('dizzy', '0,-12 -9,-43', '-32,-8 24,-26', '28,-6 34,-8', { pike: 182, tilt: -10, plume: 16 }),
    pose('fierce', '-8,-22 4,-52', '-20,-30 28,-26', '-28,-7 14,-6', { pike: -104, tilt: 12, plume: -8 }),
  ],
  defeat: [
    pose('out', '12,-19 -20,-21', '-2,-30 -6,-58', '36,-38 26,-50', { pike: -30, tilt: -74, plume: -30 }),
    pose('out', '12,-12 -20,-19', '10,-7 10,-26', '46,-7 45,-10', { pike: 1, tilt: -96, plume: -34, squash: 0.9 }),
  ],
};
