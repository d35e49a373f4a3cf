// The poses that only the Platformer asks of Hoppy.
import { EARS } from '../hoppy/ears.ts';
import { type Pose, SCARF, fist, open_hand, shoe } from '../hoppy/pose.ts';

/** Curled up for the double jump. The game spins him. */
export const TUCK: Pose = {
  hip: [-9, -30],
  neck: [2, -45],
  arch: -5,
  face: 'joy',
  head_tilt: 26,
  near_hand: fist(10, -27, 20),
  far_hand: fist(20, -32, 40),
  near_foot: shoe(2, -16, 42),
  far_foot: shoe(13, -19, 28),
  ears: EARS.streaming,
  scarf: [170, 130, 100, 60],
};

/** Already facing the new way, while his feet still slide the old one. */
export const SKID: Pose = {
  hip: [0, -25],
  neck: [12, -43],
  arch: 1,
  face: 'grit',
  head_tilt: 8,
  near_hand: open_hand(-16, -44, -160),
  far_hand: fist(31, -34, 10),
  near_foot: shoe(-28, -9, 14),
  far_foot: shoe(2),
  elbows: [-1, 1],
  ears: EARS.leaning,
  scarf: SCARF.tossed,
};
