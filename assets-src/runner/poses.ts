// The two things that Hoppy does only here. The rest of his clips are the brawler's.
import { EARS, bent } from '../hoppy/ears.ts';
import { slipstream } from '../hoppy/flourishes.ts';
import { type Pose, fist, open_hand, rippling, shoe } from '../hoppy/pose.ts';
import { times } from '../kit/geometry.ts';

/** Feet first and flat on his back, with his ears trailing. */
export const SLIDE: Pose[] = times(3, (beat) => ({
  hip: [10, -11],
  neck: [-10, -16 - (beat % 2)],
  arch: -2,
  face: 'cocky',
  head_tilt: -42,
  near_hand: open_hand(-4, -5, 170),
  far_hand: fist(17, -29, -25),
  near_foot: shoe(42, -9, -52, 1.1),
  far_foot: shoe(33, -17, -38),
  ears: bent({ near: [-178, -184, -172], far: [-156, -178, -184] }, beat * 8 - 8),
  scarf: rippling(182, beat / 3, 0.35),
  flourishes: [slipstream([-34 - beat * 5, -10], 0, 34, 7)],
}));

/** Astride the rocket, with a fist in the air. */
export const RIDE: Pose[] = times(3, (beat) => ({
  hip: [-6, -27],
  neck: [2, -47],
  arch: 2,
  face: 'eager',
  head_tilt: -6,
  near_hand: fist(17, -29, 10),
  far_hand: fist(34, -60 - (beat % 2) * 2, -45, 1.15),
  near_foot: shoe(6, -8, -24),
  far_foot: shoe(16, -18, -30),
  ears: bent(EARS.streaming, beat * 12 - 12),
  scarf: rippling(190, beat / 3, 0.6),
  scarf_length: 1.35,
}));
