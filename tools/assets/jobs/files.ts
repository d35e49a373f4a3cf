import { readFile } from 'node:fs/promises';
import { decode_text } from '../../text_file.ts';
import { type ImportSettings, font_import } from '../godot_import.ts';
import { type Job, name_from_path } from '../job.ts';
import { reads_the_same } from '../likeness.ts';

const NUMBER_TOLERANCE = 1e-9;

export function text_file(path: string, write: () => string | Promise<string>): Job {
  return {
    name: name_from_path(path),
    outputs: [{ path }],
    async prepare() {
      const text = await write();
      const matches = ([old]: Buffer[]): boolean => reads_the_same(decode_text(old), text, NUMBER_TOLERANCE);
      return { inputs: [text], bake: () => ({ contents: [Buffer.from(text)], matches }) };
    },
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
    async prepare() {
      const bytes = await readFile(source);
      return { inputs: [bytes], bake: () => ({ contents: [bytes] }) };
    },
  };
}
