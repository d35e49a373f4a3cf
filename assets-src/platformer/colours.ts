import type { Material } from '../kit/palette.ts';

export const GOBLIN: Required<Material> = ['#8fdc3c', '#3f9a45', '#d6ff7a'];
export const LEAF: Required<Material> = ['#5cc83c', '#2a8f4e', '#b6f25a'];
export const PINE: Required<Material> = ['#2fa56a', '#1b6a5e', '#7fdc84'];
export const WOOD: Required<Material> = ['#c9864a', '#83483a', '#f5c27a'];
export const ROCK: Required<Material> = ['#b4aed8', '#756bab', '#e6e2ff'];
export const IRON: Required<Material> = ['#6f6f9e', '#3d3968', '#b9bce6'];
export const PLUM: Required<Material> = ['#9a55e0', '#5a2aa6', '#d3a0ff'];
export const FLAME: Required<Material> = ['#ffa21f', '#f0481f', '#fff08a'];
export const CRYSTAL: Required<Material> = ['#3fe0ff', '#1f86e0', '#e2ffff'];
export const CARROT: Required<Material> = ['#ff8a1f', '#d9481f', '#ffc86a'];
/** The warm rim that sunlight and torches put on everything here. */
export const RIM = '#fff0b8';
