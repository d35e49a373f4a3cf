// Renders clips into a trimmed atlas, and writes the SpriteFrames that plays it.
import { pack_atlas } from '../atlas.ts';
import type { Baked, Recipe } from '../job.ts';
import { planned } from '../plan.ts';
import { painted_bounds } from '../raster.ts';
import { type SpriteFrames, format_sprite_frames } from '../sprite_frames.ts';
import { type DrawnFrame, render_whole_frames } from './frames.ts';
import { type SheetEncoding, encode_sheet } from './sheet_encoding.ts';

export interface DrawnClip {
  name: string;
  fps: number;
  loop: boolean;
  frames: DrawnFrame[];
}

interface SheetPlan extends Pick<SpriteFrames, 'texture_path' | 'cell' | 'pivot'> {
  clips: DrawnClip[];
  scale: number;
  /** How far down the cell the pivot lies, in rules pixels. */
  ground_y: number;
  height?: number;
  encoding: SheetEncoding;
}

/** Glows and smears do not count toward a figure's height. */
const SOLID_ALPHA = 200;

export const sheet_recipe = (plan: SheetPlan): Recipe => planned(import.meta.url, plan, bake_sheet);

async function bake_sheet({ clips, scale, ground_y, height, encoding, ...layout }: SheetPlan): Promise<Baked> {
  const frames = clips.flatMap((clip) => clip.frames);
  const rasters = await render_whole_frames(frames, scale);
  const { atlas, placements } = pack_atlas(rasters);
  const standing = (clips.find((clip) => clip.name === 'idle') ?? clips[0]).frames[0];
  const top = painted_bounds(rasters[frames.indexOf(standing)], SOLID_ALPHA)?.y;
  const resource = format_sprite_frames({
    ...layout,
    height: height ?? (top === undefined ? 0 : ground_y - top / scale),
    clips: clips.map((clip) => ({
      ...clip,
      frames: clip.frames.map((frame) => ({ anchors: frame.anchors, placement: placements[frames.indexOf(frame)] })),
    })),
  });
  return { contents: [await encode_sheet(atlas, encoding), Buffer.from(resource)] };
}
