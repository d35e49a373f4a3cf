// A maker's frames, as every kind of source gives them, and the settings that say how to read and place them.
import { z } from 'zod';
import type { Raster } from '../../assets/raster.ts';
import { is_plain_name } from '../names.ts';
import { STYLE } from '../pixel_art.ts';

export const MOST_FRAMES = 512;
/** For a sheet's picture, and for all the frames together. */
export const MOST_MEGAPIXELS = 64;

export const FACING = z.enum(['left', 'right']);

export const SHEET_SETTINGS = z.strictObject({
  cell: z.tuple([z.int().positive(), z.int().positive()]).optional(),
  clips: z.string().optional(),
  fps: z.number().positive().optional(),
  pivot: z.tuple([z.number(), z.number()]).optional(),
  height: z.number().positive().optional(),
  faces: FACING.optional(),
  style: STYLE.optional(),
  /** About how tall it stands with no `height`, in rules pixels. */
  usual_height: z.number().positive().optional(),
  /** The actor's sheets, if it has more than the one of its name. */
  sheets: z.array(z.string().refine(is_plain_name)).optional(),
});
export type SheetSettings = z.infer<typeof SHEET_SETTINGS>;

/** A master's files, by their paths in its folder. */
export type Files = Map<string, Uint8Array>;

export interface Frame {
  raster: Raster;
  /** In frames at the sheet's rate. */
  duration: number;
}

export interface Drawings {
  /** In reading order. */
  frames: Frame[];
  /** By the maker's names. A grid has rows instead. */
  clips: Map<string, Frame[]>;
  rows?: Frame[][];
  pivot?: [number, number];
  notes: string[];
}

/** Call it before the frames are made. */
export function check_amount(frames: number, pixels: number): void {
  if (frames > MOST_FRAMES) throw new Error(`it has ${frames} frames, which is over the limit of ${MOST_FRAMES}`);
  if (pixels > MOST_MEGAPIXELS * 1e6)
    throw new Error(`its frames are over the limit of ${MOST_MEGAPIXELS} megapixels in all`);
}
