import type { Point } from '../../../kit/geometry.ts';
import { type Stance, reach } from '../rig.ts';
import type { Phase } from './looks.ts';

export interface BaronPose extends Stance {
  /** From his collar to his head. */
  crane: Point;
  /** `carried` is open, in the manner of the phase. */
  canopy: 'carried' | 'dome' | 'furled' | 'none';
  /** The umbrella's turn from upright. */
  tilt: number;
  umbrella_size: number;
  umbrella_layer: 'front' | 'behind';
  /** 0 is a locked cage; 1 is its doors flung wide. */
  opening: number;
  /** How hard the coat tails, cape or wings lift. */
  flare: number;
  hat_lift: number;
  dropped_hat?: Point;
  cloud?: Point;
  is_cage_empty?: boolean;
  freed_sun?: Point;
}

export const STAND: BaronPose = {
  hip: [-6, -70],
  lean: 3,
  squash: 1,
  nod: 4,
  mood: 'smug',
  beat: 0,
  crane: [40, -32],
  near: reach(-72, -122, -1),
  far: reach(72, -118, 1, 'open'),
  near_foot: [-28, 0, 0],
  far_foot: [24, 0, 0],
  canopy: 'carried',
  tilt: 8,
  umbrella_size: 1,
  umbrella_layer: 'behind',
  opening: 0,
  flare: 0,
  hat_lift: 0,
};
const BREATHING: BaronPose = {
  ...STAND,
  hip: [-6, -67],
  beat: 1,
  crane: [42, -30],
  flare: 6,
  near: reach(-72, -120, -1),
  far: reach(73, -114, 1, 'open'),
};
const STALKING: BaronPose = {
  ...STAND,
  lean: 10,
  mood: 'glare',
  crane: [46, -22],
  flare: 8,
  tilt: 4,
  near: reach(-64, -120, -1),
  far: reach(74, -104),
};
const RAISED: BaronPose = {
  ...STAND,
  hip: [-4, -74],
  lean: -10,
  squash: 1.04,
  nod: -16,
  mood: 'roar',
  crane: [26, -34],
  flare: 24,
  near: reach(-58, -208, -1),
  far: reach(84, -136, 1, 'open'),
  near_foot: [-38, 0, 0],
  far_foot: [34, 0, 0],
  canopy: 'furled',
  tilt: -58,
};
const CONJURING: BaronPose = {
  ...STAND,
  lean: -7,
  nod: -18,
  mood: 'roar',
  crane: [18, -34],
  flare: 16,
  tilt: -12,
  near: reach(-82, -124, -1),
  far: reach(88, -146, 1, 'point'),
  near_foot: [-34, 0, 0],
  far_foot: [32, 0, 0],
  cloud: [120, -222],
};
const SHELTERING: BaronPose = {
  ...STAND,
  hip: [-24, -44],
  lean: 14,
  squash: 0.88,
  nod: 6,
  crane: [28, -14],
  flare: -14,
  near: reach(-62, -90, -1),
  far: reach(64, -66, 1, 'open'),
  near_foot: [-48, 0, 0],
  far_foot: [14, 0, 0],
  canopy: 'dome',
  tilt: 20,
  umbrella_size: 1.45,
  umbrella_layer: 'behind',
};
const SPENT: BaronPose = {
  ...STAND,
  hip: [-10, -40],
  lean: -10,
  squash: 0.96,
  nod: -12,
  mood: 'dazed',
  marks: 'stars',
  crane: [8, -40],
  opening: 1,
  flare: -18,
  near: reach(-84, -62),
  far: reach(74, -58, 1, 'open'),
  near_foot: [-40, 0, 0],
  far_foot: [40, -4, -20],
  canopy: 'furled',
  tilt: -104,
  umbrella_size: 0.9,
};
const STRUCK: BaronPose = {
  ...STAND,
  hip: [-8, -68],
  lean: -14,
  nod: -26,
  mood: 'wince',
  crane: [2, -36],
  hat_lift: 12,
  flare: 16,
  near: reach(-92, -120, -1),
  far: reach(62, -150, 1, 'open'),
  far_foot: [38, -14, -28],
  tilt: -22,
};
const EN_GARDE: BaronPose = {
  ...STAND,
  hip: [-40, -50],
  lean: 30,
  squash: 0.94,
  nod: 8,
  mood: 'glare',
  marks: 'dust',
  crane: [42, -14],
  flare: 14,
  near: reach(-48, -64),
  far: reach(60, -78),
  near_foot: [-86, -12, 28],
  far_foot: [8, 0, 0],
  canopy: 'furled',
  tilt: 92,
  umbrella_layer: 'front',
};
const CHARGING: BaronPose = {
  ...EN_GARDE,
  hip: [-44, -66],
  lean: 36,
  squash: 1,
  nod: -2,
  mood: 'roar',
  marks: 'speed',
  crane: [30, -30],
  hat_lift: 7,
  flare: 20,
  umbrella_size: 0.86,
  near: reach(0, -84),
  far: reach(40, -86),
  near_foot: [-108, -34, 72],
  far_foot: [6, -10, -20],
  canopy: 'dome',
  tilt: 90,
};
export const TOPPLING: BaronPose = {
  ...STRUCK,
  lean: -26,
  nod: -44,
  hat_lift: 24,
  opening: 1,
  flare: 30,
  canopy: 'none',
  near: reach(-122, -146, -1, 'open'),
  far: reach(52, -178, 1, 'open'),
  near_foot: [-16, -4, -16],
  far_foot: [54, -36, -54],
};
const FLOORED: BaronPose = {
  ...SPENT,
  hip: [-14, -16],
  lean: -8,
  squash: 0.9,
  nod: 6,
  beat: 1,
  crane: [22, -32],
  canopy: 'none',
  near: reach(-84, -40, 1, 'open'),
  far: reach(74, -66, 1, 'open'),
  near_foot: [62, -18, -70],
  far_foot: [88, -20, -60],
  dropped_hat: [-134, -8],
};

const BARON_POSES = {
  idle: [STAND, BREATHING],
  move: [
    { ...STALKING, hip: [-6, -66], near_foot: [-44, -11, 26], far_foot: [36, -3, -14] },
    { ...STALKING, hip: [-4, -73], beat: 1, crane: [36, -28], near_foot: [-4, -28, 36], far_foot: [6, 0, 0] },
    { ...STALKING, hip: [-6, -66], beat: 2, near_foot: [28, -3, -14], far_foot: [-34, -11, 26] },
    { ...STALKING, hip: [-4, -73], beat: 3, crane: [36, -28], near_foot: [-10, 0, 0], far_foot: [14, -28, 36] },
  ],
  windup: [RAISED, { ...RAISED, hip: [-5, -70], lean: -14, beat: 1, flare: 30, near: reach(-64, -206, -1), tilt: -64 }],
  leap: [
    {
      ...RAISED,
      hip: [0, -76],
      lean: 4,
      nod: 6,
      marks: 'rise',
      flare: 36,
      near: reach(-50, -214, -1),
      far: reach(92, -132, 1, 'open'),
      near_foot: [-22, -24, 50],
      far_foot: [24, -34, 36],
      tilt: -54,
    },
  ],
  attack: [
    {
      ...RAISED,
      hip: [-34, -50],
      lean: 30,
      squash: 0.94,
      nod: 12,
      beat: 1,
      marks: 'impact',
      crane: [40, -16],
      hat_lift: 9,
      flare: 30,
      near: reach(-4, -56),
      far: reach(66, -64, 1, 'open'),
      near_foot: [-78, 0, 0],
      far_foot: [14, 0, 0],
      tilt: 106,
      umbrella_layer: 'front',
    },
  ],
  cast: [CONJURING, { ...CONJURING, hip: [-6, -72], nod: -22, beat: 1, flare: 22, far: reach(88, -151, 1, 'point') }],
  shelter: [SHELTERING],
  exposed: [
    SPENT,
    { ...SPENT, hip: [-10, -38], lean: -7, nod: 4, beat: 1, crane: [16, -39], far: reach(76, -54, 1, 'open') },
  ],
  hurt: [STRUCK],
  defeat: [FLOORED],
} satisfies Record<string, BaronPose[]>;

/** The sun has flown, and he sits sulking in its light. */
const RESOLVED = [0, 1].map((beat): BaronPose => ({
  ...FLOORED,
  mood: 'glum',
  marks: undefined,
  nod: -8 - beat * 3,
  beat,
  crane: [20, -28],
  is_cage_empty: true,
  freed_sun: [92, -196 - beat * 5],
}));

/** He charges only in the gale, and falls only in the eclipse. */
export const PHASE_POSES: Record<Phase, Record<string, BaronPose[]>> = {
  1: BARON_POSES,
  2: {
    ...BARON_POSES,
    dash_windup: [
      EN_GARDE,
      { ...EN_GARDE, hip: [-43, -48], beat: 1, near: reach(-56, -63), near_foot: [-94, -20, 48] },
    ],
    dash: [
      CHARGING,
      {
        ...CHARGING,
        hip: [-44, -62],
        beat: 1,
        near: reach(-1, -74),
        near_foot: [-14, -6, -10],
        far_foot: [-94, -32, 66],
      },
    ],
  },
  3: { ...BARON_POSES, defeat: [TOPPLING, FLOORED], resolved: RESOLVED },
};
