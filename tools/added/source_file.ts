import fs from 'node:fs';
import { UserError } from '../cli/errors.ts';
import { show_path } from '../paths.ts';

export const refusal = (file: string, cause: string): UserError => new UserError(`${show_path(file)}: ${cause}.`);

/** The contents of a maker's file. Its size is checked before it is read. */
export function read_source(file: string, most_megabytes: number): Buffer {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) throw refusal(file, 'there is no such file');
  if (!stats.isFile()) throw refusal(file, stats.isDirectory() ? 'it is a folder, not a file' : 'it is not a file');
  if (stats.size === 0) throw refusal(file, 'the file is empty');
  if (stats.size > most_megabytes * 2 ** 20) throw refusal(file, `the file is over the limit of ${most_megabytes} MB`);
  return fs.readFileSync(file);
}
