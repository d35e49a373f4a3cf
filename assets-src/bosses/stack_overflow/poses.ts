import type { Point } from '../../kit/geometry.ts';

export type Placement = [x: number, y: number, turn: number];

export interface StackPose {
  hip: Point;
  /** The tilt of the lowest call frame, and what each one above adds to it. */
  lean: number;
  bend: number;
  /** Air between call frames: the tower is an accordion. */
  gap: number;
  gape: number;
  /** How far the loose frames on top slide and lift. */
  spill: Point;
  /** Back, then front. */
  fists: [Point, Point];
  elbows: [number, number];
  feet: [Placement, Placement];
  eyes: 'glare' | 'wince' | 'dizzy' | 'dead';
  fire: number;
  beat: number;
  marks?: 'rise' | 'impact' | 'steam' | 'speed' | 'stars';
  /** Where each call frame lies once the tower has come down, lowest first. */
  rubble?: Placement[];
}

const STAND: StackPose = {
  hip: [0, -26],
  lean: -2,
  bend: 1.6,
  gap: 0,
  gape: 3,
  spill: [1, 0],
  fists: [
    [-76, -50],
    [84, -84],
  ],
  elbows: [1, 1],
  feet: [
    [-31, 0, 0],
    [31, 0, 0],
  ],
  eyes: 'glare',
  fire: 1,
  beat: 0,
};
const REARED: StackPose = {
  ...STAND,
  hip: [0, -29],
  lean: -2,
  bend: -1.4,
  gap: 5,
  gape: 16,
  spill: [-1, 2],
  fists: [
    [-76, -166],
    [66, -178],
  ],
  elbows: [-1, 1],
  feet: [
    [-38, 0, 0],
    [38, 0, 0],
  ],
  fire: 1.3,
};
const CROUCHED: StackPose = {
  ...STAND,
  hip: [-34, -25],
  lean: 20,
  bend: 6,
  gap: -3,
  gape: -6,
  spill: [-7, -2],
  fists: [
    [-84, -78],
    [70, -36],
  ],
  elbows: [1, -1],
  feet: [
    [-78, -11, 30],
    [-2, 0, 0],
  ],
  marks: 'steam',
  fire: 1.2,
};
const CHARGING: StackPose = {
  ...STAND,
  hip: [-34, -36],
  lean: 24,
  bend: 1,
  gap: 1,
  gape: 15,
  spill: [-19, -5],
  fists: [
    [-78, -92],
    [84, -66],
  ],
  elbows: [1, 1],
  feet: [
    [-84, -22, 60],
    [4, -6, -18],
  ],
  marks: 'speed',
  fire: 1.4,
};

export const STACK_POSES = {
  idle: [
    STAND,
    {
      ...STAND,
      hip: [0, -24],
      lean: 1,
      bend: -0.5,
      gape: -1,
      spill: [-3, 1],
      fists: [
        [-78, -46],
        [86, -78],
      ],
      beat: 1,
    },
  ],
  move: [
    {
      ...STAND,
      hip: [0, -30],
      lean: -4,
      bend: 2.4,
      spill: [-4, 2],
      fists: [
        [-82, -66],
        [80, -58],
      ],
      elbows: [1, -1],
      feet: [
        [-24, 0, 0],
        [42, -15, -24],
      ],
    },
    {
      ...STAND,
      hip: [2, -27],
      lean: 9,
      bend: -1.4,
      spill: [3, 0],
      fists: [
        [-62, -46],
        [90, -86],
      ],
      feet: [
        [-36, -15, 28],
        [22, 0, 0],
      ],
      beat: 1,
    },
  ],
  windup: [
    REARED,
    {
      ...REARED,
      bend: -2.2,
      gap: 7,
      gape: 21,
      spill: [1, 3],
      fists: [
        [-84, -174],
        [58, -190],
      ],
      beat: 1,
    },
  ],
  leap: [
    {
      ...REARED,
      hip: [0, -32],
      lean: 6,
      bend: 1.5,
      gap: 4,
      spill: [-7, 5],
      fists: [
        [-56, -172],
        [94, -156],
      ],
      feet: [
        [-30, -14, 40],
        [34, -18, -30],
      ],
      marks: 'rise',
    },
  ],
  attack: [
    {
      ...STAND,
      hip: [0, -15],
      lean: 3,
      bend: 0.6,
      gap: -5,
      gape: -9,
      spill: [2, 10],
      fists: [
        [-82, -34],
        [88, -34],
      ],
      elbows: [1, -1],
      feet: [
        [-42, 0, 0],
        [42, 0, 0],
      ],
      fire: 1.5,
      marks: 'impact',
    },
  ],
  dash_windup: [
    CROUCHED,
    {
      ...CROUCHED,
      hip: [-38, -24],
      bend: 7,
      fists: [
        [-92, -84],
        [70, -35],
      ],
      feet: [
        [-58, 0, 0],
        [-2, 0, 0],
      ],
      beat: 1,
    },
  ],
  dash: [
    CHARGING,
    {
      ...CHARGING,
      hip: [-32, -31],
      spill: [-22, -3],
      gape: 8,
      fists: [
        [-80, -82],
        [88, -60],
      ],
      feet: [
        [-20, 0, 0],
        [-62, -20, 50],
      ],
      beat: 1,
    },
  ],
  hurt: [
    {
      ...STAND,
      hip: [6, -27],
      lean: -8,
      bend: -3,
      gap: 2,
      gape: 9,
      spill: [7, 4],
      fists: [
        [-84, -48],
        [72, -122],
      ],
      feet: [
        [-26, 0, 0],
        [44, -10, -26],
      ],
      eyes: 'wince',
      fire: 0.7,
    },
  ],
  reel: [
    {
      ...STAND,
      hip: [10, -23],
      lean: -24,
      bend: 10,
      gap: 3,
      gape: 12,
      spill: [5, 0],
      fists: [
        [-78, -37],
        [66, -39],
      ],
      elbows: [1, -1],
      feet: [
        [-20, 0, 0],
        [50, -6, -40],
      ],
      eyes: 'dizzy',
      fire: 0,
      marks: 'stars',
    },
  ],
  defeat: [
    {
      ...STAND,
      hip: [8, -22],
      lean: 14,
      bend: -11,
      gap: 10,
      gape: 18,
      spill: [-6, 5],
      fists: [
        [-86, -108],
        [92, -112],
      ],
      elbows: [-1, 1],
      feet: [
        [-34, 0, 0],
        [50, -12, -44],
      ],
      eyes: 'wince',
      fire: 0,
    },
    {
      ...STAND,
      hip: [30, -10],
      fists: [
        [-100, -30],
        [78, -44],
      ],
      elbows: [1, -1],
      feet: [
        [58, -16, -80],
        [80, -14, -66],
      ],
      eyes: 'dead',
      fire: 0,
      rubble: [
        [42, -2, -4],
        [-52, -1, 2],
        [-2, -17, 3],
        [-8, -38, -11],
        [-62, -42, -30],
        [-6, -76, -4],
        [4, -95, 12],
      ],
    },
  ],
} satisfies Record<string, StackPose[]>;
