// What Brightwater Bay's things are made of.
import type { Figure } from '../../kit/figure.ts';
import { oval, times } from '../../kit/geometry.ts';
import type { Material } from '../../kit/palette.ts';

export const THING_LINE = 0.85;
/** The rim light out of doors. */
export const DAYLIGHT = '#e6fbff';

export const BRASS: Required<Material> = ['#ffc233', '#c9741c', '#fff3a8'];
export const TIN: Required<Material> = ['#c9d9ea', '#7583b8', '#ffffff'];
export const IRON: Required<Material> = ['#5b6494', '#343768', '#98a3d4'];
export const OAK: Required<Material> = ['#d98c45', '#94502f', '#ffc882'];
export const CRUST: Required<Material> = ['#f2a53c', '#bd5f28', '#ffe09a'];
export const PAPER: Material = ['#fffdf2', '#cfc4dc'];
export const WATER: Required<Material> = ['#4fd2ff', '#1f86e0', '#e0fbff'];
/** Nearer to orange than the cape's red, which marks the player. */
export const TOMATO: Required<Material> = ['#ff5324', '#c4341c', '#ffa070'];
export const BOTTLE_GREEN: Required<Material> = ['#22b884', '#127264', '#9af2c0'];
export const PLUM: Required<Material> = ['#8a48d8', '#4f2396', '#c99bff'];

/** Printer's dots over a box, fattest at its foot. Call it among a part's markings. */
export function halftone(figure: Figure, [x, y, width, height]: number[], colour: string, pitch = 3.2): void {
  times(Math.ceil(height / (pitch / 2)), (row, depth) =>
    times(Math.ceil(width / pitch), (column) =>
      figure.flat(
        oval(x + (column + (row % 2) / 2) * pitch, y + (row * pitch) / 2, pitch * (0.08 + depth * 0.24)),
        colour,
      ),
    ),
  );
}
