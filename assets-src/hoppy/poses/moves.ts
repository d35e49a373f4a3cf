// The moves beyond the basic chain: the dash attack, the roll, throws and the whirlwind.
import type { Point } from '../../kit/geometry.ts';
import { EARS, bent } from '../ears.ts';
import { gust, slipstream, smear, thrust_lines } from '../flourishes.ts';
import { type Pose, SCARF, claw, fist, open_hand, outward_shoe, pointing, shoe, toe, heel } from '../pose.ts';

export const DASH_ATTACK: Pose[] = [
  {
    hip: [-8, -24],
    neck: [8, -39],
    arch: -3,
    face: 'grit',
    head_tilt: 12,
    near_hand: fist(-22, -44, 200, 1.35),
    far_hand: fist(32, -33, -15),
    near_foot: shoe(-32, -14, 55),
    far_foot: shoe(12),
    elbows: [-1, 1],
    squash: 0.95,
    ears: EARS.swept,
    scarf: SCARF.streaming,
  },
  {
    hip: [4, -34],
    neck: [25, -42],
    arch: 2,
    face: 'shout',
    head_angle: 'profile',
    head_tilt: 4,
    near_hand: fist(62, -36, 0, 1.9),
    far_hand: fist(-2, -52, 195),
    near_foot: shoe(-30, -28, 112),
    far_foot: shoe(-10, -21, 84),
    ears: EARS.streaming,
    scarf: [190, 180, 196, 176],
    scarf_length: 1.4,
    paw: 'near',
    flourishes: [thrust_lines(0, 74, 15), slipstream([-26, -38], 0, 40, 15)],
  },
  {
    hip: [5, -24],
    neck: [3, -45],
    arch: -3,
    face: 'eager',
    head_tilt: 4,
    near_hand: fist(26, -34, -12, 1.15),
    far_hand: open_hand(-22, -47, 200),
    near_foot: shoe(-13, -10, 14),
    far_foot: shoe(32, -12, -34),
    ears: EARS.flung_forward,
    scarf: SCARF.lifted,
    paw: 'near',
  },
];

const BALL_CENTRE: Point = [0, -29];
const TUCKED: Pose = {
  hip: [-15, -21],
  neck: [-7, -37],
  arch: -5,
  face: 'strain',
  head_tilt: 56,
  near_hand: fist(5, -17, 20),
  far_hand: fist(8, -22, 20),
  near_foot: shoe(-2, -9, 30, 0.9),
  far_foot: shoe(5, -13, 10, 0.9),
  ears: { near: [-100, -160, -215], far: [-62, -125, -185] },
  scarf: [195, 150, 110, 70],
  scarf_length: 0.85,
};

const rolling = (turn: number, lift: number): Pose => ({
  ...TUCKED,
  spin: { about: BALL_CENTRE, turn },
  flourishes: [smear(BALL_CENTRE, [46, 44], 125 - turn, 345 - turn, 0.36)],
  offset: [0, -lift],
});

export const DODGE: Pose[] = [
  {
    hip: [-12, -31],
    neck: [8, -34],
    arch: -4,
    face: 'focus',
    head_angle: 'profile',
    head_tilt: 34,
    near_hand: open_hand(21, -14, 40),
    far_hand: open_hand(31, -17, 35),
    near_foot: shoe(-37, -19, 92),
    far_foot: shoe(-22, -14, 62),
    ears: bent(EARS.swept, 6),
    scarf: SCARF.streaming,
    flourishes: [slipstream([-26, -34], 0, 30)],
  },
  rolling(55, 0),
  rolling(185, 12),
  rolling(290, 3),
];

export const DODGE_RECOVERY: Pose = {
  hip: [-6, -19],
  neck: [7, -35],
  arch: -3,
  face: 'eager',
  head_tilt: 4,
  near_hand: open_hand(6, -13, 62),
  far_hand: fist(31, -35, -35),
  near_foot: shoe(-27, -13, 46),
  far_foot: shoe(18),
  squash: 0.95,
  ears: EARS.flung_forward,
  scarf: SCARF.tossed,
};

export const GRAB: Pose = {
  hip: [0, -27],
  neck: [4, -48],
  arch: 2,
  face: 'eager',
  head_tilt: 2,
  near_hand: fist(-17, -34, -5, 1.2),
  far_hand: fist(34, -47, -24, 1.3),
  near_foot: outward_shoe(-18),
  far_foot: shoe(18),
  elbows: [1, 0.6],
  knees: [1, -1],
  ears: bent(EARS.leaning, 12),
  scarf: SCARF.breeze,
  paw: 'near',
};

/** The lift, the throw and the follow-through. */
export const THROW: Pose[] = [
  {
    hip: [3, -23],
    neck: [-8, -42],
    arch: 4,
    face: 'strain',
    head_tilt: -22,
    near_hand: claw(-41, -46, -130, 1.2),
    far_hand: claw(19, -62, -75, 1.2),
    near_foot: outward_shoe(-17),
    far_foot: shoe(23, -10, -16),
    elbows: [-1, 1],
    knees: [1, -1],
    squash: 0.96,
    ears: bent(EARS.leaning, -20),
    scarf: SCARF.slack,
  },
  {
    hip: [9, -28],
    neck: [25, -43],
    arch: -3,
    face: 'shout',
    head_tilt: 6,
    near_hand: open_hand(50, -34, -5, 1.35),
    far_hand: open_hand(58, -52, -25, 1.35),
    near_foot: shoe(-23, -15, 55),
    far_foot: shoe(25),
    ears: EARS.swept,
    scarf: SCARF.snapping,
    flourishes: [smear([16, -48], [62, 62], -140, -8, 0.4)],
  },
  {
    hip: [8, -30],
    neck: [26, -40],
    arch: -3,
    face: 'cocky',
    head_tilt: 4,
    near_hand: open_hand(38, -24, 45),
    far_hand: open_hand(52, -35, 10),
    near_foot: shoe(-22, -32, 110),
    far_foot: shoe(17),
    ears: EARS.flung_forward,
    scarf: SCARF.lifted,
  },
];

export const WEAPON_THROW: Pose[] = [
  {
    hip: [1, -28],
    neck: [-8, -48],
    arch: 3,
    face: 'focus',
    head_tilt: 0,
    near_hand: fist(-41, -56, -140, 1.1),
    far_hand: pointing(22, -48, -8),
    near_foot: shoe(-10),
    far_foot: shoe(22, -28, -24),
    elbows: [-1, 1],
    ears: EARS.nodding,
    scarf: SCARF.slack,
    paw: 'near',
  },
  {
    hip: [8, -25],
    neck: [23, -42],
    arch: -2,
    face: 'shout',
    head_tilt: 4,
    near_hand: open_hand(54, -39, -8, 1.45),
    far_hand: fist(-5, -46, 190),
    near_foot: shoe(-25, -13, 40),
    far_foot: shoe(27),
    ears: EARS.swept,
    scarf: SCARF.snapping,
    paw: 'near',
    flourishes: [smear([14, -44], [62, 42], -165, 2, 0.36)],
  },
  {
    hip: [8, -29],
    neck: [24, -43],
    arch: -3,
    face: 'eager',
    head_tilt: 6,
    near_hand: open_hand(41, -25, 42),
    far_hand: fist(-1, -52, 215),
    near_foot: shoe(-21, -28, 100),
    far_foot: shoe(19),
    ears: EARS.flung_forward,
    scarf: SCARF.tossed,
    paw: 'near',
  },
];

const WHIRL_SIDE_ON: Pose = {
  hip: [0, -35],
  neck: [-1, -56],
  arch: 2,
  face: 'shout',
  head_tilt: -6,
  near_hand: fist(-40, -48, 180, 1.5),
  far_hand: fist(41, -52, -4, 1.5),
  near_foot: shoe(-1, -14, 68),
  far_foot: shoe(31, -30, -48, 1.2),
  elbows: [-0.5, 0.5],
  ears: EARS.streaming,
  scarf: [185, 172, 190, 170],
  scarf_length: 1.3,
};
const WHIRL_FACING: Pose = {
  ...WHIRL_SIDE_ON,
  view: 'front',
  head_tilt: 5,
  near_hand: fist(-37, -54, 190, 1.35),
  far_hand: fist(36, -44, 12, 1.6),
  near_foot: toe(-1, -10),
  far_foot: shoe(22, -28, 20),
  knees: [0.3, -1],
  ears: { near: [-100, -60, -10], far: [-55, -15, 5] },
  scarf: [-10, -20, 5, -15],
};
const WHIRL_AWAY: Pose = { ...WHIRL_FACING, view: 'back', near_foot: heel(-1, -10), scarf: [15, 0, 20, -5] };

/** Three stacked rings, each of two gusts, a third of a turn apart from ring to ring. */
const whirlwind = (turn: number): Pose['flourishes'] =>
  [
    { y: -72, radius: 92 },
    { y: -44, radius: 78 },
    { y: -16, radius: 52 },
  ].flatMap(({ y, radius }, ring) => {
    const head = turn + ring * 120;
    return [head, head + 180].map((end) => gust(y, radius, end, ring > 0));
  });

export const SPECIAL: Pose[] = [
  WHIRL_SIDE_ON,
  WHIRL_FACING,
  { ...WHIRL_SIDE_ON, is_mirrored: true },
  { ...WHIRL_SIDE_ON, is_mirrored: true, head_angle: 'profile' as const, face: 'grit' as const },
  { ...WHIRL_AWAY, is_mirrored: true },
  { ...WHIRL_SIDE_ON, head_angle: 'profile' as const, face: 'grit' as const },
].map((pose, index) => ({ ...pose, flourishes: whirlwind(index * 60) }));
