import type { ImportSettings } from './godot_import.ts';
import type { SheetSpec } from './jobs/sheet.ts';
import type { Raster } from './raster.ts';

/** One piece of baking. Its files are replaced together or not at all. Any kind of asset can implement this. */
export interface Job {
  /** What follows the group in `npm run assets -- GROUP/NAME`. */
  name: string;
  outputs: Output[];
  /** `prepare` reads no file, so it need not run while the group's code stays the same. */
  is_pure?: boolean;
  /** For a sheet, so that another job can draw its frames. */
  sheet_spec?: SheetSpec;
  /** Reads the masters. Unless the job is pure, this runs even when nothing has changed. */
  prepare(): Recipe | Promise<Recipe>;
  /** Renders what a contact sheet shows of this job. */
  preview?(options: PreviewOptions): Promise<PreviewStrip[]>;
}

export interface Output {
  /** Relative to the Assets folder, with forward slashes. */
  path: string;
  import_settings?: ImportSettings;
}

export interface Recipe {
  /** Everything that decides the result. While these, the tool and the files stay the same, `bake` is skipped. */
  inputs: (string | Uint8Array)[];
  /** The URL of the module that holds `bake`. Default: the job's whole group. */
  tool?: string;
  bake(): Baked | Promise<Baked>;
}

export interface Baked {
  /** One for each of the job's outputs, in order. */
  contents: Uint8Array[];
  /** Whether the files of an earlier bake may stay: their bytes differ, but the asset is the same. */
  matches?(existing: Buffer[]): boolean | Promise<boolean>;
}

export interface PreviewOptions {
  /** Preview pixels for each pixel of the drawing. */
  zoom?: number;
  /** Names of clips, where `*` stands for any letters. */
  clips?: string[];
}

export interface PreviewStrip {
  label: string;
  frames: Raster[];
  /** Where the pivot lies in each frame. */
  pivot?: [number, number];
  warning?: string;
}

/** A job's name from its path: the file's name without folder or extension. */
export const name_from_path = (file: string): string => file.replace(/^.*\//, '').replace(/\.\w+$/, '');

export function matches_pattern(name: string, pattern: string): boolean {
  const parts = pattern.trim().split('*');
  return new RegExp(`^${parts.map((part) => part.replaceAll(/\W/g, '\\$&')).join('.*')}$`, 'i').test(name);
}
