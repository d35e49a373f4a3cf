import { biped_poser } from '../biped.ts';
import type { Clips, EnemySheets } from '../rig.ts';
import { looping } from '../timing.ts';
import { type GremlinPose, draw_gremlin } from './drawing.ts';

const CURLED = { tail: [205, 190, 205, 275] };
const FLICKED = { tail: [205, 200, 225, 200] };
const STREAMING = { tail: [215, 205, 175, 215] };
const DROOPING = { tail: [130, 160, 185, 200] };
const SLACK = { tail: [70, 10, -4, -4] };

const pose = biped_poser<GremlinPose>({ tilt: 6, ears: 0, keyboard: 172, ...CURLED });

export const GREMLIN_POSES: Clips<GremlinPose> = {
  idle: [
    pose('sly', '-5,-21 5,-38', '-22,-15 31,-25', '-12,-4 11,-4'),
    pose('sly', '-5,-19 6,-36', '-22,-14 32,-24', '-12,-4 11,-4', { tilt: 8, ears: 7, keyboard: 173 }),
    pose('sly', '-5,-18 7,-34', '-21,-13 32,-20', '-12,-4 11,-4', { tilt: 9, ears: 0, keyboard: 175, ...FLICKED }),
    pose('sly', '-5,-20 6,-37', '-22,-14 31,-22', '-12,-4 11,-4', { ears: -6, keyboard: 173, ...FLICKED }),
  ],
  // A gallop: both feet gather, then it bounds.
  move: [
    pose('sly', '-5,-16 8,-30', '-16,-14 26,-13', '-6,-4 6,-4', { tilt: 12, ears: 12, keyboard: 186 }),
    pose('sly', '-4,-24 10,-39', '-16,-22 33,-30', '-22,-8 4,-12', { tilt: 2, ears: -8, keyboard: 172, ...STREAMING }),
    pose('sly', '-3,-32 10,-47', '-17,-30 36,-44', '-23,-21 14,-23', {
      tilt: -3,
      ears: -18,
      keyboard: 170,
      ...STREAMING,
    }),
    pose('sly', '-3,-30 9,-46', '-18,-29 33,-37', '-7,-18 18,-14', { tilt: 5, ears: 6, keyboard: 184, ...STREAMING }),
    pose('sly', '-4,-22 9,-37', '-17,-20 30,-22', '-6,-11 13,-4', { tilt: 11, ears: 22, keyboard: 184, ...FLICKED }),
  ],
  windup: [
    pose('fierce', '-7,-19 -5,-38', '-33,-42 24,-30', '-19,-4 12,-4', {
      tilt: 0,
      ears: 12,
      keyboard: -140,
      is_cocked: true,
    }),
    pose('fierce', '-5,-24 -11,-43', '-42,-62 22,-44', '-14,-4 17,-22', {
      tilt: -8,
      ears: 26,
      keyboard: -92,
      is_cocked: true,
      has_glint: true,
      ...STREAMING,
    }),
  ],
  attack: [
    pose('roar', '2,-20 16,-35', '36,-21 -14,-30', '-21,-6 19,-4', {
      tilt: 8,
      ears: 18,
      keyboard: -4,
      is_contact: true,
      ...FLICKED,
    }),
    pose('roar', '3,-18 19,-30', '28,-15 -12,-42', '-19,-9 19,-4', { tilt: 22, ears: -12, keyboard: 10, ...FLICKED }),
    pose('sly', '-3,-19 9,-35', '-16,-16 33,-26', '-16,-4 14,-4', { tilt: 12, ears: -6, keyboard: 168 }),
  ],
  hurt: [
    pose('hurt', '2,-25 -13,-39', '-32,-24 17,-52', '8,-4 26,-22', { tilt: -34, ears: 30, keyboard: 195, ...DROOPING }),
    pose('hurt', '-7,-20 -9,-38', '-27,-21 19,-36', '-12,-4 13,-7', { tilt: -14, ears: -14, ...DROOPING }),
  ],
  stunned: [
    pose('dizzy', '2,-19 -5,-36', '-17,-14 13,-16', '-10,-4 9,-4', {
      tilt: -16,
      ears: -38,
      keyboard: 174,
      ...DROOPING,
    }),
    pose('dizzy', '-6,-18 4,-34', '-13,-13 19,-15', '-10,-4 9,-4', { tilt: 18, ears: -44, keyboard: 176, ...DROOPING }),
  ],
  grabbed: [
    pose('panic', '-5,-29 5,-46', '-21,-34 27,-38', '-16,-10 7,-15', {
      tilt: -16,
      ears: -26,
      keyboard: 140,
      ...DROOPING,
    }),
  ],
  airborne: [
    pose('hurt', '0,-24 -2,-43', '-24,-30 26,-44', '6,-5 21,-17', {
      spin: -48,
      tilt: -14,
      ears: 28,
      keyboard: 215,
      ...DROOPING,
    }),
    pose('panic', '0,-24 2,-42', '-20,-24 27,-32', '12,-9 23,-24', {
      spin: -112,
      tilt: 8,
      ears: -24,
      keyboard: 140,
      ...DROOPING,
    }),
  ],
  downed: [
    pose('out', '12,-10 -8,-11', '6,-3 8,-28', '34,-5 28,-15', {
      tilt: -72,
      ears: -30,
      keyboard: -8,
      dropped_weapon: [42, -13],
      ...SLACK,
    }),
  ],
  rising: [
    pose('dizzy', '0,-10 -7,-28', '-25,-7 16,-18', '21,-5 25,-8', {
      tilt: -12,
      ears: -34,
      keyboard: 182,
      tail: [175, 180, 190, 200],
    }),
    pose('sly', '-8,-15 5,-28', '-15,-12 24,-12', '-16,-4 7,-4', { tilt: 16, ears: -10, keyboard: 178 }),
  ],
  defeat: [
    pose('out', '11,-16 -9,-15', '8,-3 4,-38', '32,-24 22,-36', {
      tilt: -66,
      ears: 20,
      keyboard: -50,
      dropped_weapon: [42, -38],
      ...SLACK,
    }),
    pose('out', '12,-9 -8,-10', '6,-3 10,-20', '34,-5 31,-10', {
      tilt: -62,
      ears: -50,
      keyboard: -4,
      dropped_weapon: [44, -12],
      has_crashed: true,
      ...SLACK,
    }),
  ],
};

export const SHEETS: EnemySheets<GremlinPose> = {
  cli_gremlin: { poses: GREMLIN_POSES, draw: draw_gremlin, timing: { move: looping(12) } },
};
