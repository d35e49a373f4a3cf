import { type Material, RED, TEAL } from '../kit/palette.ts';

/** Everything that differs between one player's Hoppy and another's. */
export interface HoppyPalette {
  fur: Material;
  ear_lining: Material;
  iris: string;
  hoodie: Material;
  /** Cuffs, hem and goggle frames. */
  trim: Material;
  scarf: Material;
  shorts: Material;
  turn_ups: Material;
  gloves_and_shoes: Material;
}

export const HOPPY_PALETTE: HoppyPalette = {
  fur: ['#fff6e6', '#d9b8d4'],
  ear_lining: ['#ff9db4', '#e0608f'],
  iris: '#19b9d9',
  hoodie: ['#ff9420', '#d94f24', '#ffcb52'],
  trim: ['#ffc53d', '#e58422'],
  scarf: TEAL,
  shorts: ['#4f7bff', '#3339b0'],
  turn_ups: ['#9db4ff', '#5f6bd6'],
  gloves_and_shoes: RED,
};

export const WHITE: Material = ['#ffffff', '#bdb6e6'];
export const LEATHER: Material = ['#43397a', '#2a2052'];
