// Printer's colours, a step paler than the fighters' so that they stay behind them.
import { mix } from '../../../kit/palette.ts';

export const PEN = '#30225c';
export const SHADE = '#3d2a8f';

/** Whatever stands in front of the fighters. */
export const SILHOUETTE = '#2b2468';

export const PAPER = '#fff8e4';
export const CREAM = '#fbe3b4';
export const YELLOW = '#ffd75a';
export const BRASS = '#f0b24a';
export const ORANGE = '#f99a52';
export const TOMATO = '#ec6257';
export const PINK = '#f9a3bb';
export const PLUM = '#8c5cc0';
export const LILAC = '#b9a8e6';
export const NAVY = '#42489c';
export const BLUE = '#5596e6';
export const GLASS = '#aee4f7';
export const TEAL = '#3fb8b0';
export const MINT = '#9fe0bd';
export const GREEN = '#62bd62';
export const WOOD = '#c58a58';
export const IRON = '#6669a3';
export const STONE = '#dcd5e8';

export const shaded = (colour: string, share = 0.3): string => mix(colour, SHADE, share);
export const sunlit = (colour: string, share = 0.4): string => mix(colour, '#fffbe0', share);
