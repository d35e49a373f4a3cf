import { biped_poser } from '../biped.ts';
import type { Clips, EnemySheets } from '../rig.ts';
import { looping } from '../timing.ts';
import { type EnforcerPose, draw_enforcer } from './drawing.ts';

const pose = biped_poser<EnforcerPose>({ tilt: 4, ruler: -140, sign: 6, hunch: 4 });

export const ENFORCER_POSES: Clips<EnforcerPose> = {
  idle: [
    pose('sly', '-7,-36 0,-90', '-42,-52 50,-48', '-28,-10 17,-10', { hunch: -3, ruler: -128 }),
    pose('sly', '-7,-35 1,-88', '-42,-51 50,-47', '-28,-10 17,-10', { hunch: -1, ruler: -134 }),
    pose('sly', '-7,-33 2,-85', '-41,-48 51,-44', '-28,-10 17,-10', { hunch: 2, ruler: -143, tilt: 7, sign: 8 }),
    pose('sly', '-7,-35 1,-88', '-42,-49 51,-45', '-28,-10 17,-10', { hunch: -1, ruler: -136, tilt: 6, sign: 8 }),
  ],
  // A stomp: the weight drops on each boot, and the shoulders roll over it.
  move: [
    pose('sly', '-3,-35 9,-87', '-42,-54 54,-52', '21,-10 -26,-14', { hunch: 4, tilt: 8, ruler: -142, sign: 10 }),
    pose('sly', '-3,-40 6,-93', '-40,-54 52,-55', '4,-10 -14,-19', { hunch: 0, ruler: -138 }),
    pose('sly', '-3,-44 1,-98', '-35,-55 49,-66', '-12,-10 22,-24', { hunch: -6, tilt: 0, ruler: -128, sign: 0 }),
    pose('sly', '-3,-35 9,-87', '-29,-46 51,-50', '-29,-14 23,-10', { hunch: 2, tilt: 8, ruler: -148, sign: 8 }),
    pose('sly', '-3,-40 6,-93', '-34,-52 51,-55', '-18,-19 7,-10', { hunch: 0, ruler: -142 }),
    pose('sly', '-3,-44 2,-98', '-43,-62 52,-64', '18,-24 -9,-10', { hunch: -2, tilt: 0, ruler: -126, sign: 2 }),
  ],
  windup: [
    pose('fierce', '-6,-33 -9,-87', '-62,-92 40,-56', '-27,-10 19,-10', {
      hunch: -6,
      tilt: 0,
      ruler: -110,
      sign: -6,
      is_cocked: true,
    }),
    pose('fierce', '-2,-41 -17,-93', '-60,-122 36,-76', '-17,-10 27,-30', {
      hunch: -12,
      tilt: -6,
      ruler: -142,
      sign: -22,
      is_cocked: true,
      has_glint: true,
    }),
  ],
  attack: [
    pose('roar', '2,-32 30,-76', '50,-33 -22,-70', '-32,-11 28,-10', {
      hunch: 8,
      tilt: 10,
      ruler: 16,
      sign: -50,
      is_contact: true,
    }),
    pose('roar', '3,-29 35,-68', '48,-22 -18,-72', '-30,-14 28,-10', { hunch: 14, tilt: 20, ruler: 8, sign: -36 }),
    pose('sly', '-3,-34 14,-84', '-30,-48 54,-52', '-28,-10 22,-10', { hunch: 2, tilt: 8, ruler: 152 }),
  ],
  hurt: [
    pose('hurt', '3,-37 -16,-87', '-58,-52 38,-82', '-14,-10 30,-22', {
      hunch: -12,
      tilt: -32,
      ruler: -128,
      sign: -34,
    }),
    pose('hurt', '-9,-35 -9,-88', '-47,-48 38,-60', '-22,-10 17,-11', { hunch: -2, tilt: -12, sign: -12 }),
  ],
  stunned: [
    pose('dizzy', '2,-34 -7,-86', '-36,-40 36,-38', '-14,-10 14,-10', { hunch: -8, tilt: -18, ruler: 160, sign: -10 }),
    pose('dizzy', '-8,-33 6,-83', '-22,-37 42,-36', '-14,-10 14,-10', { hunch: 12, tilt: 22, ruler: 156, sign: 14 }),
  ],
  grabbed: [
    pose('panic', '-16,-39 8,-84', '-40,-62 44,-44', '-30,-13 -2,-10', { hunch: 6, tilt: -16, ruler: 170, sign: 24 }),
  ],
  airborne: [
    pose('hurt', '0,-36 -3,-90', '-46,-56 46,-86', '4,-8 32,-24', {
      spin: -44,
      hunch: -10,
      tilt: -18,
      ruler: -125,
      sign: -10,
    }),
    pose('panic', '0,-36 2,-89', '-32,-46 48,-66', '18,-14 36,-34', {
      spin: -104,
      hunch: 10,
      tilt: 14,
      ruler: 130,
      sign: 30,
    }),
  ],
  downed: [
    pose('out', '18,-15 -34,-29', '2,-6 8,-44', '49,-10 44,-20', {
      hunch: -4,
      tilt: -70,
      ruler: -14,
      sign: 24,
      dropped_weapon: [34, -12],
    }),
  ],
  rising: [
    pose('dizzy', '4,-14 -12,-64', '-44,-20 34,-34', '32,-10 38,-12', { hunch: 12, tilt: -8, ruler: 184, sign: 12 }),
    pose('sly', '-10,-25 10,-72', '-16,-24 48,-34', '-30,-11 14,-10', { hunch: 10, tilt: 12, ruler: 176, sign: 0 }),
  ],
  defeat: [
    pose('out', '16,-21 -35,-33', '0,-8 0,-72', '46,-30 34,-48', {
      hunch: -6,
      tilt: -64,
      ruler: -56,
      sign: -10,
      dropped_weapon: [50, -46],
    }),
    pose('out', '18,-14 -34,-28', '2,-6 12,-36', '49,-10 47,-16', {
      hunch: -6,
      tilt: -88,
      ruler: -8,
      sign: 62,
      dropped_weapon: [36, -12],
      squash: 0.92,
    }),
  ],
};

export const SHEETS: EnemySheets<EnforcerPose> = {
  linter_enforcer: { poses: ENFORCER_POSES, draw: draw_enforcer, has_lettering: true, timing: { move: looping(8) } },
  linter_enforcer_bare: {
    poses: ENFORCER_POSES,
    draw: (pose, faces_left) => draw_enforcer(pose, faces_left, false),
    timing: { move: looping(8) },
  },
};
