// What the Baron wears in each phase.
import { GOLD, type Material } from '../../../kit/palette.ts';
import type { EyeLook } from '../faces.ts';

export type Phase = 1 | 2 | 3;

export interface Look {
  coat: Material;
  lining: Material;
  skin: Material;
  hat: Material;
  /** The umbrella's panels alternate between these. */
  panels: [Material, Material];
  /** What his umbrella is when he carries it open. */
  canopy: 'dome' | 'blown' | 'eclipse';
  back: 'tails' | 'cape' | 'wings';
  eye: EyeLook;
}

export const PLUMAGE: Material = ['#4b3f8a', '#2c2358', '#8479cf'];
export const NIGHT: Material = ['#382a70', '#1f1547', '#6f5cc4'];
export const PLUM: Material = ['#8f45e0', '#5526a3', '#c994ff'];
const MINT: Material = ['#3fe0c0', '#1693a0', '#b5ffe6'];
const OILSKIN: Material = ['#ffd52e', '#e08a1e', '#fff7b0'];
const STORM: Material = ['#3f7be0', '#2a429e', '#94c4ff'];
const EMBER: Material = ['#ff5a3d', '#b81a55', '#ffab6a'];
export const DOWN: Material = ['#fffbef', '#c3b5dd'];

export const LOOKS: Record<Phase, Look> = {
  1: {
    coat: PLUM,
    lining: MINT,
    skin: ['#ffa9a8', '#d1648f', '#ffdccb'],
    hat: PLUMAGE,
    panels: [PLUM, MINT],
    canopy: 'dome',
    back: 'tails',
    eye: { white: '#ffffff', iris: '#1693a0', line: '#2c2358' },
  },
  2: {
    coat: STORM,
    lining: OILSKIN,
    skin: ['#ff8f94', '#c94a7c', '#ffcdb8'],
    hat: PLUMAGE,
    panels: [STORM, OILSKIN],
    canopy: 'blown',
    back: 'cape',
    eye: { white: '#fff7b0', iris: '#3f7be0', line: '#2c2358' },
  },
  3: {
    coat: NIGHT,
    lining: GOLD,
    skin: ['#d9c4f5', '#8f6cc9', '#fff0ff'],
    hat: NIGHT,
    panels: [NIGHT, EMBER],
    canopy: 'eclipse',
    back: 'wings',
    eye: { white: '#ffe14d', iris: '#ff2d4d', line: '#1f1547' },
  },
};
