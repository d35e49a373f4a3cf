// The colours that more than one drawing shares. Shadows shift toward violet, highlights toward yellow.

export type Material = [base: string, shade: string, light?: string];

/** Every outline. Nothing is drawn in black. */
export const INK = '#170c2b';
export const CAST_SHADOW = '#3a1470';
export const RIM_LIGHT = '#7df3ff';
/** On the ground, this red means danger and nothing else. */
export const DANGER = '#ff2d4d';
export const SMEAR = '#2fe6ff';
export const HIT_YELLOW = '#ffd93b';
export const HIT_RED = '#ff4d3d';

export const STEEL: Required<Material> = ['#c3d2f7', '#6f78c2', '#ffffff'];
export const GUNMETAL: Required<Material> = ['#6a66bd', '#3c3485', '#a3a0ec'];
export const GOLD: Required<Material> = ['#ffd52e', '#e08a1e', '#fff7b0'];
export const BONE: Material = ['#fffbe8', '#cbb5c9'];
export const RED: Required<Material> = ['#ff3d55', '#b81a55', '#ff8f8a'];
export const TEAL: Required<Material> = ['#1fe0c4', '#0e93a8', '#a5ffe6'];
export const CARDBOARD: Required<Material> = ['#d9965a', '#96563f', '#ffd098'];

/** Blends two #rrggbb colours: `share` 0 is all `from`, 1 is all `to`. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, start: number): number => parseInt(colour.slice(start, start + 2), 16);
  const channels = [1, 3, 5].map((start) => channel(from, start) * (1 - share) + channel(to, start) * share);
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

/** A material that takes no shadow: screens, labels, anything lit from within. */
export const unshaded = (colour: string): Material => [colour, colour];

/** A material one step darker, for the limbs on the far side of a body. */
export const farther = ([base, shade]: Material): Material => [mix(base, shade, 0.4), mix(shade, INK, 0.12)];

/** A whole material from its base colour. */
export const material_of = (base: string): Material => [base, mix(base, '#2a0e66', 0.5), mix(base, '#fff3c4', 0.55)];
