// Where makers' masters are kept: assets-src/added/KIND/NAME/, or KIND/CAMPAIGN/NAME/.
import fs from 'node:fs';
import path from 'node:path';
import type { ZodType } from 'zod';
import { UserError, describe_error } from '../cli/errors.ts';
import { ROOT, show_path } from '../paths.ts';
import { read_text } from '../text_file.ts';
import type { Slot } from './kind.ts';
import { is_plain_name } from './names.ts';

export const ADDED_DIR = path.join(ROOT, 'assets-src', 'added');
export const SETTINGS_FILE = 'settings.json';

export const master_folder = (kind: string, { campaign, name }: Slot): string =>
  path.join(ADDED_DIR, kind, campaign, name);

function folders_in(folder: string): string[] {
  const entries = fs.existsSync(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  return entries.flatMap((entry) => (entry.isDirectory() && is_plain_name(entry.name) ? entry.name : [])).toSorted();
}

/** git leaves a folder behind if a hidden file is all that remains in it, so such a folder is no master. */
const has_files = (folder: string): boolean => fs.readdirSync(folder).some((name) => !name.startsWith('.'));

export function list_slots(kind: string, is_per_campaign: boolean): Slot[] {
  return (is_per_campaign ? folders_in(path.join(ADDED_DIR, kind)) : [''])
    .flatMap((campaign) => folders_in(path.join(ADDED_DIR, kind, campaign)).map((name) => ({ campaign, name })))
    .filter((slot) => has_files(master_folder(kind, slot)));
}

export function read_settings<Settings>(schema: ZodType<Settings>, folder: string): Settings {
  const file = path.join(folder, SETTINGS_FILE);
  const text = fs.existsSync(file) ? read_text(file) : '{}';
  try {
    const { data, error } = schema.safeParse(JSON.parse(text));
    if (error) throw new Error(error.issues.map((issue) => [...issue.path, issue.message].join(': ')).join('; '));
    return data;
  } catch (error) {
    throw new UserError(`${show_path(file)}: ${describe_error(error)}`);
  }
}
