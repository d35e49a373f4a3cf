import type { Point } from '../../../kit/geometry.ts';

export type Placement = [x: number, y: number, turn: number];

export interface StackPose {
  hip: Point;
  /** The tilt of the lowest call frame, and what each one above adds to it. */
  lean: number;
  bend: number;
  /** The gap between call frames. */
  gap: number;
  gape: number;
  /** How far the loose frames on top slide and lift. */
  spill: Point;
  back_fist: Point;
  front_fist: Point;
  /** The side each bends to: back, then front. */
  elbows: [number, number];
  back_foot: Placement;
  front_foot: Placement;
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
  back_fist: [-76, -50],
  front_fist: [84, -84],
  elbows: [1, 1],
  back_foot: [-31, 0, 0],
  front_foot: [31, 0, 0],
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
  back_fist: [-76, -166],
  front_fist: [66, -178],
  elbows: [-1, 1],
  back_foot: [-38, 0, 0],
  front_foot: [38, 0, 0],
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
  back_fist: [-84, -78],
  front_fist: [70, -36],
  elbows: [1, -1],
  back_foot: [-78, -11, 30],
  front_foot: [-2, 0, 0],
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
  back_fist: [-78, -92],
  front_fist: [84, -66],
  elbows: [1, 1],
  back_foot: [-84, -22, 60],
  front_foot: [4, -6, -18],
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
      back_fist: [-78, -46],
      front_fist: [86, -78],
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
      back_fist: [-82, -66],
      front_fist: [80, -58],
      elbows: [1, -1],
      back_foot: [-24, 0, 0],
      front_foot: [42, -15, -24],
    },
    {
      ...STAND,
      hip: [2, -27],
      lean: 9,
      bend: -1.4,
      spill: [3, 0],
      back_fist: [-62, -46],
      front_fist: [90, -86],
      back_foot: [-36, -15, 28],
      front_foot: [22, 0, 0],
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
      back_fist: [-84, -174],
      front_fist: [58, -190],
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
      back_fist: [-56, -172],
      front_fist: [94, -156],
      back_foot: [-30, -14, 40],
      front_foot: [34, -18, -30],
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
      back_fist: [-82, -34],
      front_fist: [88, -34],
      elbows: [1, -1],
      back_foot: [-42, 0, 0],
      front_foot: [42, 0, 0],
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
      back_fist: [-92, -84],
      front_fist: [70, -35],
      back_foot: [-58, 0, 0],
      front_foot: [-2, 0, 0],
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
      back_fist: [-80, -82],
      front_fist: [88, -60],
      back_foot: [-20, 0, 0],
      front_foot: [-62, -20, 50],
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
      back_fist: [-84, -48],
      front_fist: [72, -122],
      back_foot: [-26, 0, 0],
      front_foot: [44, -10, -26],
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
      back_fist: [-78, -37],
      front_fist: [66, -39],
      elbows: [1, -1],
      back_foot: [-20, 0, 0],
      front_foot: [50, -6, -40],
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
      back_fist: [-86, -108],
      front_fist: [92, -112],
      elbows: [-1, 1],
      back_foot: [-34, 0, 0],
      front_foot: [50, -12, -44],
      eyes: 'wince',
      fire: 0,
    },
    {
      ...STAND,
      hip: [30, -10],
      back_fist: [-100, -30],
      front_fist: [78, -44],
      elbows: [1, -1],
      back_foot: [58, -16, -80],
      front_foot: [80, -14, -66],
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
