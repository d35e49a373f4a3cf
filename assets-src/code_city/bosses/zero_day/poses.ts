import type { Point } from '../../../kit/geometry.ts';

export interface KnightPose {
  hip: Point;
  lean: number;
  nod: number;
  /** The heading of the hood's point, on the head. */
  peak: number;
  lance_hand: Point;
  lance_elbow: number;
  lance: number;
  free_hand: Point;
  back_foot: [x: number, y: number, tilt: number];
  front_foot: [x: number, y: number, tilt: number];
  /** The cloak is a fan between these two runs of headings, shoulder to hem. */
  cloak_back: number[];
  cloak_front: number[];
  cloak_length: number;
  visor: 'lit' | 'blazing' | 'broken' | 'dark';
  beat: number;
  marks?: 'dive' | 'impact' | 'charge' | 'speed' | 'stars' | 'glitch';
  /** Nothing is left but the cloak. */
  is_empty?: boolean;
}

const STAND: KnightPose = {
  hip: [0, -76],
  lean: 4,
  nod: 4,
  peak: -112,
  lance_hand: [-8, -80],
  lance_elbow: 1,
  lance: 22,
  free_hand: [48, -104],
  back_foot: [-18, 0, 0],
  front_foot: [22, 0, 0],
  cloak_back: [122, 112, 118, 146],
  cloak_front: [66, 76, 70, 46],
  cloak_length: 130,
  visor: 'lit',
  beat: 0,
};
const STRIDE: KnightPose = {
  ...STAND,
  lean: 13,
  peak: -136,
  lance: 8,
  lance_hand: [-4, -82],
  free_hand: [54, -98],
  cloak_back: [150, 124, 132, 165],
  cloak_front: [84, 92, 100, 112],
  cloak_length: 120,
};
const WINGED: KnightPose = {
  ...STAND,
  hip: [0, -80],
  lean: -6,
  nod: 12,
  peak: -100,
  lance_hand: [-52, -166],
  lance_elbow: -1,
  lance: -32,
  free_hand: [58, -150],
  back_foot: [-12, -13, 30],
  front_foot: [20, -38, 50],
  cloak_back: [232, 214, 192, 165],
  cloak_front: [-48, -34, -12, 15],
  cloak_length: 104,
  visor: 'blazing',
};
const COILED: KnightPose = {
  ...STAND,
  hip: [-26, -42],
  lean: 48,
  nod: -38,
  peak: -135,
  lance_hand: [-26, -48],
  lance_elbow: 1,
  lance: 0,
  free_hand: [46, -22],
  back_foot: [-78, -11, 26],
  front_foot: [12, 0, 0],
  cloak_back: [196, 178, 160, 178],
  cloak_front: [130, 140, 142, 160],
  cloak_length: 110,
  visor: 'blazing',
  marks: 'charge',
};
const LUNGE: KnightPose = {
  ...COILED,
  hip: [-42, -56],
  lean: 62,
  nod: -52,
  peak: -146,
  lance_hand: [22, -58],
  free_hand: [-20, -108],
  back_foot: [-108, -26, 80],
  front_foot: [-28, -21, 50],
  cloak_back: [204, 192, 178, 196],
  cloak_front: [150, 164, 176, 164],
  cloak_length: 140,
  marks: 'speed',
};

export const KNIGHT_POSES = {
  idle: [
    STAND,
    {
      ...STAND,
      hip: [0, -74],
      peak: -122,
      lance_hand: [-8, -78],
      lance: 21,
      free_hand: [49, -100],
      cloak_back: [122, 116, 128, 128],
      cloak_front: [66, 73, 66, 62],
      cloak_length: 128,
      beat: 1,
    },
  ],
  move: [
    {
      ...STRIDE,
      hip: [0, -72],
      back_foot: [-40, -13, 32],
      front_foot: [36, -2, -10],
    },
    {
      ...STRIDE,
      hip: [2, -78],
      lance_hand: [0, -87],
      peak: -128,
      back_foot: [2, 0, 0],
      front_foot: [-12, -20, 50],
      cloak_back: [144, 136, 146, 132],
      cloak_front: [84, 96, 104, 96],
      beat: 1,
    },
  ],
  windup: [
    WINGED,
    {
      ...WINGED,
      hip: [0, -83],
      lean: -9,
      lance_hand: [-58, -170],
      lance: -36,
      free_hand: [56, -160],
      cloak_back: [244, 226, 202, 178],
      cloak_front: [-62, -46, -22, 2],
      beat: 1,
    },
  ],
  leap: [
    {
      ...WINGED,
      hip: [-10, -84],
      lean: 20,
      nod: 6,
      peak: -96,
      lance_hand: [34, -104],
      lance_elbow: 1,
      lance: 58,
      free_hand: [66, -132],
      back_foot: [-44, -36, 70],
      front_foot: [-6, -40, 56],
      cloak_back: [262, 250, 240, 262],
      cloak_front: [130, 160, 186, 206],
      marks: 'dive',
    },
  ],
  attack: [
    {
      ...STAND,
      hip: [-14, -34],
      lean: 28,
      nod: -6,
      peak: -84,
      lance_hand: [62, -74],
      lance: 84,
      free_hand: [61, -88],
      back_foot: [-62, -16, 40],
      front_foot: [22, 0, 0],
      cloak_back: [214, 190, 186, 214],
      cloak_front: [-16, 8, 4, -26],
      cloak_length: 88,
      visor: 'blazing',
      marks: 'impact',
    },
  ],
  dash_windup: [
    COILED,
    {
      ...COILED,
      hip: [-30, -39],
      lance_hand: [-36, -46],
      cloak_back: [200, 172, 176, 160],
      cloak_front: [130, 146, 152, 146],
      beat: 1,
    },
  ],
  dash: [
    LUNGE,
    {
      ...LUNGE,
      lance_hand: [26, -57],
      peak: -138,
      cloak_back: [200, 182, 196, 176],
      cloak_front: [152, 172, 162, 180],
      back_foot: [-110, -32, 90],
      front_foot: [-34, -24, 60],
      beat: 1,
    },
  ],
  hurt: [
    {
      ...STAND,
      hip: [2, -72],
      lean: -22,
      nod: -16,
      peak: -80,
      lance_hand: [-52, -78],
      lance: 24,
      free_hand: [36, -134],
      back_foot: [-20, 0, 0],
      front_foot: [40, -14, -26],
      cloak_back: [120, 104, 92, 70],
      cloak_front: [50, 52, 40, 14],
      cloak_length: 114,
      visor: 'broken',
      marks: 'glitch',
    },
  ],
  reel: [
    {
      ...STAND,
      hip: [-10, -58],
      lean: 30,
      nod: 22,
      peak: -76,
      lance_hand: [2, -52],
      lance: 20,
      free_hand: [44, -56],
      back_foot: [-34, 0, 0],
      front_foot: [10, 0, 0],
      cloak_back: [150, 116, 104, 124],
      cloak_front: [92, 92, 92, 84],
      cloak_length: 104,
      visor: 'broken',
      marks: 'stars',
    },
  ],
  defeat: [
    {
      ...STAND,
      hip: [-4, -36],
      lean: -18,
      nod: -30,
      peak: -138,
      lance_hand: [-66, -66],
      lance: -112,
      free_hand: [34, -104],
      back_foot: [-48, -24, 80],
      front_foot: [-22, -24, 80],
      cloak_back: [150, 128, 140, 180],
      cloak_front: [40, 58, 44, 4],
      cloak_length: 96,
      visor: 'broken',
      marks: 'glitch',
    },
    {
      ...STAND,
      hip: [0, 22],
      lean: 0,
      nod: 16,
      peak: -138,
      lance_hand: [-84, -104],
      lance: 74,
      cloak_back: [150, 150, 172, 182],
      cloak_front: [30, 30, 8, -2],
      cloak_length: 62,
      visor: 'dark',
      is_empty: true,
    },
  ],
} satisfies Record<string, KnightPose[]>;
