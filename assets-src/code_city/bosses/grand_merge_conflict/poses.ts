import type { Point } from '../../../kit/geometry.ts';

export type Phase = 1 | 2 | 3;
export type Mood = 'glare' | 'roar' | 'wince' | 'dazed' | 'calm';

/** One of the two torsos. Its x runs outward from the seam, so the same figures mirror on the other side. */
export interface HalfPose {
  /** How far it leans away from its twin. */
  splay: number;
  hand: Point;
  elbow: number;
  grip: 'claw' | 'fist' | 'spell';
  foot: Point;
  /** 1 looks outward, -1 at its twin. */
  gaze: number;
  nod: number;
  mood: Mood;
}

export interface ConflictPose {
  hip: Point;
  lean: number;
  ours: HalfPose;
  theirs: HalfPose;
  /** 0 is a closed cage; 1 is the ribs flung wide. */
  ribs: number;
  /** How hard the mantle billows and the wings beat. */
  flare: number;
  beat: number;
  marks?: 'rise' | 'impact' | 'stars' | 'rays';
}

const READY: HalfPose = {
  splay: 23,
  hand: [108, -70],
  elbow: -1,
  grip: 'claw',
  foot: [52, 0],
  gaze: 1,
  nod: 0,
  mood: 'glare',
};

function pose(
  body: Partial<ConflictPose>,
  both: Partial<HalfPose> = {},
  ours: Partial<HalfPose> = {},
  theirs: Partial<HalfPose> = {},
): ConflictPose {
  return {
    hip: [0, -65],
    lean: 0,
    ribs: 0,
    flare: 0,
    beat: 0,
    ...body,
    ours: { ...READY, gaze: -1, ...both, ...ours },
    theirs: { ...READY, ...both, ...theirs },
  };
}

const RAISED: Partial<HalfPose> = {
  splay: 17,
  hand: [112, -218],
  elbow: 1,
  grip: 'fist',
  foot: [56, 0],
  nod: -10,
  mood: 'roar',
};
const CASTING: Partial<HalfPose> = {
  splay: 28,
  hand: [138, -140],
  elbow: 1,
  grip: 'spell',
  gaze: 1,
  nod: -12,
  mood: 'roar',
};
const SPENT: Partial<HalfPose> = { splay: 47, hand: [118, -47], foot: [60, 0], gaze: 1, nod: 26, mood: 'dazed' };

export const CONFLICT_POSES = {
  idle: [
    pose({}, {}, {}, { hand: [124, -98], elbow: 1 }),
    pose({ hip: [0, -63], flare: 3, beat: 1 }, { splay: 24.5 }, { hand: [106, -67] }, { hand: [126, -95], elbow: 1 }),
    pose(
      { hip: [0, -61], flare: 5, beat: 2 },
      { splay: 25.5, nod: 3 },
      { hand: [107, -63] },
      { hand: [127, -90], elbow: 1 },
    ),
    pose(
      { hip: [0, -63], flare: 2, beat: 3 },
      { splay: 24, nod: 2 },
      { hand: [105, -65] },
      { hand: [125, -93], elbow: 1 },
    ),
  ],
  move: [
    pose({ hip: [0, -62], lean: 6 }, {}, { foot: [54, 0], hand: [90, -70] }, { foot: [58, 0], hand: [112, -62] }),
    pose(
      { hip: [2, -68], lean: 8, flare: 5, beat: 1 },
      {},
      { foot: [34, -17], hand: [96, -84] },
      { foot: [42, 0], hand: [118, -68] },
    ),
    pose(
      { hip: [0, -63], lean: 4, flare: 2, beat: 2 },
      {},
      { foot: [28, 0], hand: [104, -78] },
      { foot: [30, 0], hand: [124, -80] },
    ),
    pose(
      { hip: [-2, -68], lean: 1, flare: 5, beat: 3 },
      {},
      { foot: [42, 0], hand: [100, -74] },
      { foot: [54, -19], hand: [118, -78] },
    ),
  ],
  windup: [
    pose({ hip: [0, -57], flare: 16 }, RAISED),
    pose({ hip: [0, -52], flare: 22, beat: 1 }, { ...RAISED, splay: 15, hand: [106, -224] }),
  ],
  leap: [
    pose(
      { hip: [0, -69], lean: 7, flare: 30, marks: 'rise' },
      RAISED,
      { hand: [98, -236], foot: [44, -12] },
      { hand: [128, -216], foot: [40, -22] },
    ),
  ],
  attack: [
    pose(
      { hip: [0, -41], flare: 34, beat: 1, marks: 'impact' },
      { splay: 36, hand: [104, -38], grip: 'fist', foot: [62, 0], nod: 8, mood: 'roar' },
    ),
  ],
  cast: [
    pose({ flare: 12 }, CASTING),
    pose({ hip: [0, -68], flare: 18, beat: 1 }, { ...CASTING, splay: 30, hand: [142, -147] }),
  ],
  exposed: [
    pose({ hip: [0, -51], ribs: 1, flare: -8, marks: 'stars' }, SPENT),
    pose({ hip: [0, -48], ribs: 0.92, flare: -11, beat: 1, marks: 'stars' }, { ...SPENT, splay: 50, nod: 31 }),
  ],
  hurt: [
    pose(
      { hip: [-4, -61], lean: -11, ribs: 0.8, flare: 10 },
      { splay: 33, nod: -18, mood: 'wince', gaze: 1 },
      { hand: [128, -62] },
      { hand: [112, -160], elbow: 1, foot: [58, -14] },
    ),
  ],
  defeat: [
    pose(
      { hip: [0, -57], ribs: 1, flare: 20, marks: 'rays' },
      { splay: 40, hand: [146, -136], elbow: 1, gaze: 1, nod: -34, mood: 'wince' },
    ),
    pose(
      { hip: [0, -35], ribs: 1, flare: -14, beat: 1, marks: 'rays' },
      { ...SPENT, splay: 60, hand: [142, -44], foot: [64, 0], nod: 36 },
    ),
  ],
} satisfies Record<string, ConflictPose[]>;

/** In the resolved pose, the two halves lean together. */
export const RESOLVED_POSES = [0, 1].map((beat) =>
  pose(
    { hip: [0, -40 - beat * 2], ribs: 1, flare: beat * 3, beat, marks: 'rays' },
    { splay: 17, hand: [74, -56], grip: 'fist', foot: [54, 0], gaze: -1, nod: 12, mood: 'calm' },
  ),
);
