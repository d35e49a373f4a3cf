// Where makers' masters are kept: assets-src/added/KIND/NAME/, or KIND/CAMPAIGN/NAME/.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../paths.ts';
import type { Slot } from './kind.ts';

export const ADDED_DIR = path.join(ROOT, 'assets-src', 'added');
export const SETTINGS_FILE = 'settings.json';

/** Windows cannot store a file under these names. */
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/;

export const is_plain_name = (name: string): boolean => /^[a-z][a-z0-9_]{0,63}$/.test(name) && !DEVICE_NAME.test(name);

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
