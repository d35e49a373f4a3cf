// Poses that stay on the spot: waiting, picking up, taking a hit, losing and winning.
import { times } from '../../kit/geometry.ts';
import { EARS, bent } from '../ears.ts';
import { dizzy_stars, glint, slipstream, sweat } from '../flourishes.ts';
import {
  type Pose,
  SCARF,
  claw,
  fist,
  open_hand,
  outward_shoe,
  registered,
  rippling,
  shoe,
  thumbs_up,
} from '../pose.ts';

/** To the tips of his ears, standing. */
export const HOPPY_HEIGHT = 112;

export const STANCE: Pose = registered({
  hip: [-3, -29],
  neck: [1, -50],
  arch: 1.5,
  face: 'cocky',
  head_tilt: 2,
  near_hand: fist(1, -35, -24),
  far_hand: fist(24, -43, -48),
  near_foot: outward_shoe(-15),
  far_foot: shoe(13),
  knees: [1, -1],
  ears: EARS.jaunty,
  scarf: SCARF.breeze,
});

const BOUNCE_FRAMES = 6;

/** A boxer's bounce. The fists follow the hips a beat late, and the ears later still. */
function bouncing(phase: number): Pose {
  const dip = (lag: number): number => (1 - Math.cos((phase - lag) * 2 * Math.PI)) / 2;
  return {
    ...STANCE,
    face: 'smirk',
    hip: [-3, -29 + dip(0) * 2.6],
    neck: [1, -50 + dip(0) * 3.2],
    head_tilt: 1 + dip(0.15) * 3,
    near_hand: fist(1, -35.5 + dip(0.12) * 3.4, -26 + dip(0.2) * 8),
    far_hand: fist(24, -43.5 + dip(0.16) * 4, -52 + dip(0.25) * 10),
    ears: { near: bent(EARS.jaunty, -14 * dip(0.25) + 4).near, far: bent(EARS.jaunty, 14 * dip(0.25) - 4).far },
    scarf: rippling(186, phase, 0.8),
  };
}

const BOUNCE = times(BOUNCE_FRAMES, (index) => bouncing(index / BOUNCE_FRAMES));

/** Three bounces, with one blink. */
export const IDLE: Pose[] = [...BOUNCE, ...BOUNCE, ...BOUNCE.with(3, { ...BOUNCE[3], face: 'blink' })];

export const PICKUP: Pose = {
  hip: [-9, -22],
  neck: [7, -37],
  arch: -3,
  face: 'cocky',
  head_tilt: 18,
  near_hand: claw(15, -16, 52, 1.1),
  far_hand: open_hand(-20, -42, -160),
  near_foot: shoe(-21, -13, 38),
  far_foot: shoe(9),
  elbows: [1, -1],
  ears: EARS.nodding,
  scarf: SCARF.tossed,
  paw: 'near',
};

export const HURT: Pose = registered({
  hip: [4, -30],
  neck: [-8, -48],
  arch: -4,
  face: 'hurt',
  head_tilt: -24,
  near_hand: open_hand(-28, -33),
  far_hand: open_hand(22, -52),
  near_foot: shoe(0, -10, -20),
  far_foot: shoe(29, -24, -56),
  elbows: [-1, 1],
  ears: { near: [-128, -88, -40], far: [-100, -58, -10] },
  scarf: [165, 200, 170, 220],
  flourishes: [sweat([-28, -72], -150)],
});

export const KNOCKOUT: Pose = {
  hip: [8, -30],
  neck: [-13, -36],
  arch: -4,
  face: 'hurt',
  head_tilt: -52,
  near_hand: open_hand(6, -20, 30),
  far_hand: open_hand(10, -58, -30),
  near_foot: shoe(38, -24, -42),
  far_foot: shoe(34, -46, -78),
  ears: { near: [-150, -105, -50], far: [-112, -66, -20] },
  scarf: [110, 50, 20, 40],
  flourishes: [sweat([-44, -38], 170), slipstream([44, -36], 170, 30, 14)],
};

export const DEFEAT: Pose = {
  hip: [18, -11],
  neck: [-3, -14],
  arch: 2,
  face: 'ko',
  head_tilt: -62,
  near_hand: open_hand(13, -6, 4),
  far_hand: claw(11, -30, -64),
  near_foot: shoe(45, -8, -68),
  far_foot: shoe(39, -25, -84),
  ears: { near: [-190, -205, -172], far: [-140, -165, -235] },
  scarf: [172, 176, 184, 180],
  flourishes: [dizzy_stars([-18, -54])],
};

/** A crouch, a leap with a fist in the air, then a thumbs-up. */
export const CHEER: Pose[] = [
  {
    ...STANCE,
    hip: [-3, -23],
    neck: [2, -43],
    arch: -2,
    face: 'joy',
    head_tilt: 8,
    near_hand: fist(-20, -30, 130),
    far_hand: fist(21, -31, -60),
    squash: 0.92,
    ears: bent(EARS.splayed, 0),
    scarf: SCARF.tossed,
  },
  {
    hip: [1, -33],
    neck: [-1, -54],
    arch: 3,
    face: 'joy',
    head_tilt: -14,
    near_hand: fist(-22, -40, 120),
    far_hand: fist(29, -78, -72, 1.35),
    near_foot: shoe(-12, -15, 58),
    far_foot: shoe(17, -29, 25),
    squash: 1.05,
    ears: bent(EARS.leaning, -24),
    scarf: SCARF.dragged_down,
    flourishes: [glint(8, [47, -100]), glint(5, [54, -82])],
  },
  {
    ...STANCE,
    hip: [0, -31],
    neck: [-2, -52],
    arch: 3,
    face: 'wink',
    head_tilt: -9,
    near_hand: fist(-15, -35, 35),
    far_hand: thumbs_up(27, -48, -14, 1.5),
    near_foot: outward_shoe(-13),
    far_foot: shoe(17, -11, -22),
    scarf: [190, 215, 165, 215],
    scarf_length: 1.1,
    flourishes: [glint(8, [43, -76])],
  },
];
