import { biped_poser } from '../biped.ts';
import type { Clips, EnemySheets } from '../rig.ts';
import { type SoldierPose, draw_soldier } from './drawing.ts';

const pose = biped_poser<SoldierPose>({ tilt: 2, pike: -6, plume: 0 });

export const SOLDIER_POSES: Clips<SoldierPose> = {
  idle: [
    pose('sly', '-4,-36 -1,-68', '-14,-33 28,-38', '-20,-6 14,-6'),
    pose('sly', '-4,-35 0,-67', '-13,-32 29,-38', '-20,-6 14,-6', { pike: -7, plume: 4 }),
    pose('sly', '-4,-33 1,-65', '-12,-30 30,-36', '-20,-6 14,-6', { tilt: 5, plume: -2 }),
    pose('sly', '-4,-35 0,-67', '-13,-31 29,-36', '-20,-6 14,-6', { pike: -4, plume: -6 }),
  ],
  // A parade step, legs straight and pike at the slope.
  move: [
    pose('sly', '0,-35 0,-67', '-25,-38 32,-44', '17,-6 -17,-8', { pike: -106, plume: -4 }),
    pose('sly', '0,-39 -1,-71', '-26,-42 26,-44', '0,-6 -2,-17', { pike: -103, plume: 6 }),
    pose('sly', '0,-40 -5,-72', '-29,-44 16,-40', '-11,-6 37,-34', { pike: -109, tilt: -6, plume: 12 }),
    pose('sly', '0,-35 0,-67', '-25,-38 20,-36', '-20,-8 21,-6', { pike: -106, plume: -4 }),
    pose('sly', '0,-39 -1,-71', '-26,-42 28,-46', '-10,-17 5,-6', { pike: -103, plume: 6 }),
    pose('sly', '0,-40 -5,-72', '-29,-44 36,-50', '29,-34 -6,-6', { pike: -109, tilt: -6, plume: 12 }),
  ],
  windup: [
    pose('fierce', '-8,-31 -12,-63', '-48,-76 24,-42', '-26,-6 18,-6', { pike: -62, plume: -8, is_cocked: true }),
    pose('fierce', '-12,-26 -19,-56', '-58,-106 28,-52', '-32,-6 22,-6', {
      pike: -6,
      tilt: 10,
      plume: -18,
      is_cocked: true,
      has_glint: true,
    }),
  ],
  attack: [
    pose('roar', '8,-27 27,-53', '34,-33 -4,-60', '-32,-7 32,-6', { pike: -3, tilt: 4, plume: 34, is_contact: true }),
    pose('roar', '10,-24 31,-48', '34,-27 2,-58', '-29,-9 32,-6', { pike: 4, tilt: 14, plume: -14 }),
    pose('sly', '1,-32 10,-63', '4,-30 38,-38', '-22,-6 22,-6', { pike: -8, tilt: 6, plume: -8 }),
  ],
  hurt: [
    pose('hurt', '2,-37 -12,-66', '-40,-42 26,-78', '-10,-6 26,-18', { pike: -124, tilt: -30, plume: -22 }),
    pose('hurt', '-8,-34 -9,-66', '-27,-37 24,-54', '-18,-6 12,-7', { pike: -150, tilt: -12, plume: 14 }),
  ],
  stunned: [
    pose('dizzy', '3,-33 -4,-64', '-22,-28 18,-34', '-10,-6 11,-6', { pike: 163, tilt: -18, plume: 20 }),
    pose('dizzy', '-6,-32 4,-62', '-14,-28 24,-28', '-10,-6 11,-6', { pike: 165, tilt: 20, plume: -24 }),
  ],
  grabbed: [pose('panic', '-9,-39 4,-68', '-28,-46 34,-52', '-22,-11 0,-7', { pike: 152, tilt: -16, plume: 16 })],
  airborne: [
    pose('hurt', '0,-35 -2,-67', '-32,-42 38,-68', '2,-4 28,-18', { spin: -46, pike: -120, tilt: -16, plume: -26 }),
    pose('panic', '0,-35 2,-67', '-24,-36 40,-50', '14,-8 33,-28', { spin: -108, pike: 135, tilt: 12, plume: -30 }),
  ],
  downed: [
    pose('out', '12,-14 -19,-24', '8,-4 8,-32', '46,-7 42,-14', {
      pike: -8,
      tilt: -76,
      plume: -20,
      dropped_weapon: [12, -14],
    }),
  ],
  rising: [
    pose('dizzy', '0,-12 -9,-43', '-32,-8 24,-26', '28,-6 34,-8', { pike: 182, tilt: -10, plume: 16 }),
    pose('sly', '-8,-22 4,-52', '-20,-30 28,-26', '-28,-6 14,-6', { pike: -104, tilt: 12, plume: -8 }),
  ],
  defeat: [
    pose('out', '12,-20 -19,-28', '8,-6 6,-56', '40,-32 30,-48', {
      pike: -42,
      tilt: -68,
      plume: -30,
      dropped_weapon: [30, -40],
    }),
    pose('out', '12,-13 -19,-24', '8,-4 12,-26', '46,-7 45,-11', {
      pike: -4,
      tilt: -92,
      plume: -34,
      dropped_weapon: [14, -14],
      squash: 0.88,
    }),
  ],
};

export const SHEETS: EnemySheets<SoldierPose> = {
  merge_conflict_soldier: { poses: SOLDIER_POSES, draw: draw_soldier },
  merge_conflict_ours: { poses: SOLDIER_POSES, draw: (pose, faces_left) => draw_soldier(pose, faces_left, 'ours') },
  merge_conflict_theirs: { poses: SOLDIER_POSES, draw: (pose, faces_left) => draw_soldier(pose, faces_left, 'theirs') },
};
