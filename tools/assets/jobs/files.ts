import { readFile } from 'node:fs/promises';
import { type ImportSettings, font_import } from '../godot_import.ts';
import { type Job, name_from_path } from '../job.ts';
import { bytes_recipe } from '../recipes/bytes.ts';

export function text_file(path: string, write: () => string | Promise<string>): Job {
  return {
    name: name_from_path(path),
    outputs: [{ path }],
    is_pure: true,
    prepare: async () => bytes_recipe(Buffer.from(await write())),
  };
}

export const json_file = (path: string, describe: () => unknown): Job =>
  text_file(path, async () => `${JSON.stringify(await describe(), null, 2)}\n`);

/** A file taken as it is from `source`, such as a font from its package. */
export function copied_file(path: string, source: string, import_settings?: ImportSettings): Job {
  const is_font = /\.(woff2?|[ot]tf)$/i.test(path);
  return {
    name: name_from_path(path),
    outputs: [{ path, import_settings: import_settings ?? (is_font ? font_import() : undefined) }],
    prepare: async () => bytes_recipe(await readFile(source)),
  };
}
