import {
  type CellLayout,
  type DrawnFrame,
  type Frame,
  draw_frame,
  render_frame,
  render_whole_frames,
  scaled,
} from '../cell.ts';
import { texture_import } from '../godot_import.ts';
import { type Baked, type Job, name_from_path } from '../job.ts';
import { blank, paste, to_raster } from '../raster.ts';
import { type SheetEncoding, encode_sheet, is_encoded_as, shows_master } from '../sheet_encoding.ts';
import { GAME_ZOOM } from './sheet.ts';

export interface GridSheetSpec extends CellLayout, SheetEncoding {
  /** Ends in .png. */
  path: string;
  columns: number;
  /** In reading order. */
  frames: Frame[];
  /** Default: 1. */
  scale?: number;
}

/** Untrimmed cells in rows, for tools that slice a sheet by its grid. */
export function grid_sheet(spec: GridSheetSpec): Job {
  const scale = spec.scale ?? 1;
  const draw = (zoom: number): DrawnFrame[] =>
    spec.frames.map((frame, index) => draw_frame(`cell ${index}`, frame, spec, zoom));
  const name = `${name_from_path(spec.path)}_grid`;
  return {
    name,
    outputs: [{ path: spec.path, import_settings: texture_import({ mipmaps: true }) }],
    prepare() {
      const frames = draw(scale);
      return { inputs: [JSON.stringify([spec, frames])], bake: () => bake_grid(spec, frames, scale) };
    },
    async preview({ zoom = GAME_ZOOM }) {
      const rendered = await Promise.all(draw(zoom).map((frame) => render_frame(frame, zoom)));
      return rendered.map(({ raster, overflow }, index) => ({
        label: `${index}`,
        frames: [raster],
        warning: overflow,
      }));
    },
  };
}

async function bake_grid(spec: GridSheetSpec, frames: DrawnFrame[], scale: number): Promise<Baked> {
  const { cell, columns } = spec;
  const [width, height] = scaled(cell, scale);
  const grid = blank(width * columns, height * Math.ceil(frames.length / columns));
  for (const [index, raster] of (await render_whole_frames(frames, scale)).entries()) {
    paste(grid, raster, (index % columns) * width, Math.floor(index / columns) * height);
  }
  const encoded = await encode_sheet(grid, spec);
  return {
    contents: [encoded],
    matches: async ([old]) =>
      is_encoded_as(old, spec) && shows_master(await to_raster(old), await to_raster(encoded), grid, spec),
  };
}
