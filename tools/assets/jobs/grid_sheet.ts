import { type CellLayout, type Frame, draw_frame } from '../cell.ts';
import { type TextureOptions, texture_import } from '../godot_import.ts';
import { type Job, name_from_path } from '../job.ts';
import { type DrawnFrame, render_frame } from '../recipes/frames.ts';
import { grid_recipe } from '../recipes/grid_sheet.ts';
import { type SheetEncoding, encoding_of } from '../recipes/sheet_encoding.ts';
import { GAME_ZOOM } from './sheet.ts';

export interface GridSheetSpec extends CellLayout, SheetEncoding {
  /** Ends in .png. */
  path: string;
  columns: number;
  /** In reading order. */
  frames: Frame[];
  /** Default: 1. */
  scale?: number;
  /** How Godot imports it. Default: losslessly, with mipmaps. */
  texture?: TextureOptions;
}

/** Untrimmed cells in rows, for tools that slice a sheet by its grid. */
export function grid_sheet(spec: GridSheetSpec): Job {
  const scale = spec.scale ?? 1;
  const draw = (zoom: number): DrawnFrame[] =>
    spec.frames.map((frame, index) => draw_frame(`cell ${index}`, frame, spec, zoom));
  const name = `${name_from_path(spec.path)}_grid`;
  return {
    name,
    outputs: [{ path: spec.path, import_settings: texture_import(spec.texture ?? { mipmaps: true }) }],
    is_pure: true,
    prepare: () => grid_recipe({ frames: draw(scale), columns: spec.columns, scale, encoding: encoding_of(spec) }),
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
