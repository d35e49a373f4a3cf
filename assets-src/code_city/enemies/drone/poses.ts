import type { Point } from '../../../kit/geometry.ts';
import type { Clips, EnemySheets, Mood } from '../rig.ts';
import { looping } from '../timing.ts';
import { type DronePose, draw_drone } from './drawing.ts';

function pose(mood: Mood, centre: Point, pitch: number, changes: Partial<DronePose> = {}): DronePose {
  return { mood, centre, pitch, plunger: 0.42, fan: 7, needles: 0.8, splay: 0, ...changes };
}

export const DRONE_POSES: Clips<DronePose> = {
  idle: [
    pose('sly', [-4, -52], 2, { rotor_phase: 0 }),
    pose('sly', [-4, -54], 0, { rotor_phase: 1, plunger: 0.46 }),
    pose('sly', [-4, -56], 1, { rotor_phase: 0, plunger: 0.5, splay: 3 }),
    pose('sly', [-4, -54], 4, { rotor_phase: 1, plunger: 0.46, splay: 2 }),
  ],
  move: [
    pose('sly', [-2, -52], 13, { rotor_phase: 0, fan: 3 }),
    pose('sly', [-1, -55], 10, { rotor_phase: 1, fan: 3, plunger: 0.5 }),
    pose('sly', [0, -57], 12, { rotor_phase: 0, fan: 3, plunger: 0.56 }),
    pose('sly', [-1, -54], 16, { rotor_phase: 1, fan: 3, plunger: 0.5 }),
  ],
  windup: [
    pose('fierce', [-8, -56], -10, { rotor_phase: 0, plunger: 0.8, fan: 20, needles: 1, splay: 10 }),
    pose('fierce', [-12, -60], -20, {
      rotor_phase: 1,
      plunger: 1.25,
      fan: 36,
      needles: 1.35,
      splay: 24,
      has_glint: true,
    }),
  ],
  attack: [
    pose('roar', [-8, -52], 0, { rotor_phase: 0, plunger: 0, fan: 22, needles: 0, splay: -8, is_contact: true }),
    pose('roar', [-18, -56], -16, { rotor_phase: 1, plunger: 0, fan: 14, needles: 0, splay: 8 }),
    pose('sly', [-9, -54], -5, { rotor_phase: 0, plunger: 0.32, needles: 0.35 }),
  ],
  hurt: [
    pose('hurt', [-12, -56], -28, { rotor_phase: 0, plunger: 0.8, fan: 28, splay: 20 }),
    pose('hurt', [-8, -51], -9, { rotor_phase: 1, fan: 14, splay: -6 }),
  ],
  stunned: [
    pose('dizzy', [-8, -40], -14, { rotor_phase: 0, fan: 22, splay: 22 }),
    pose('dizzy', [-1, -38], 17, { rotor_phase: 1, fan: 16, splay: 16 }),
  ],
  grabbed: [pose('panic', [-12, -46], -34, { rotor_phase: 0, plunger: 0.7, fan: 26, splay: 12 })],
  airborne: [
    pose('hurt', [0, -54], 0, { spin: -60, plunger: 0.8, fan: 26, splay: 22 }),
    pose('panic', [0, -54], 0, { spin: -138, plunger: 0.5, fan: 16, splay: -6 }),
  ],
  downed: [pose('out', [-2, -18], 4, { fan: 16, splay: 42 })],
  rising: [
    pose('dizzy', [-4, -27], 20, { rotor_phase: 0, splay: 18 }),
    pose('sly', [-4, -42], -10, { rotor_phase: 1, splay: -6 }),
  ],
  defeat: [
    pose('out', [-4, -32], 30, { plunger: 1, fan: 34, splay: 30 }),
    pose('out', [-2, -17], 5, { plunger: 0.7, fan: 26, needles: 0.5, splay: 54, is_leaking: true }),
  ],
};

export const SHEETS: EnemySheets<DronePose> = {
  injection_drone: { poses: DRONE_POSES, draw: draw_drone, timing: { idle: looping(10) } },
};
