// Renders frames into the cells of a grid.
import type { Baked, Recipe } from '../job.ts';
import { planned } from '../plan.ts';
import { blank, paste } from '../raster.ts';
import { type DrawnFrame, render_whole_frames } from './frames.ts';
import { type SheetEncoding, encode_sheet } from './sheet_encoding.ts';

interface GridPlan {
  frames: DrawnFrame[];
  columns: number;
  scale: number;
  encoding: SheetEncoding;
}

export const grid_recipe = (plan: GridPlan): Recipe => planned(import.meta.url, plan, bake_grid);

async function bake_grid({ frames, columns, scale, encoding }: GridPlan): Promise<Baked> {
  if (frames.length === 0) throw new Error('it has no frames');
  const rasters = await render_whole_frames(frames, scale);
  const [{ width, height }] = rasters;
  const grid = blank(width * columns, height * Math.ceil(frames.length / columns));
  for (const [index, raster] of rasters.entries()) {
    paste(grid, raster, (index % columns) * width, Math.floor(index / columns) * height);
  }
  return { contents: [await encode_sheet(grid, encoding)] };
}
