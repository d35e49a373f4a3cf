export const EMBER = '#ff8a3d';
export const GOLD = '#ffd98a';
export const VIOLET = '#b47aff';
export const MINT = '#4fe0a0';
/** The two sides of the conflict. */
export const OURS = '#35e6ff';
export const THEIRS = '#ff4d6a';
/** The sky's light on the edge of a building. */
export const RIM = '#e0704f';
export const WALL = '#4a2547';
export const MARBLE = '#7a4c6e';
export const BRASS = '#a8703a';
export const TIMBER = '#6a3a38';
export const BOARD = '#1c0a24';
