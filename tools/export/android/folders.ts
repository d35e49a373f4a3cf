import fs from 'node:fs';
import path from 'node:path';
import { user_path } from '../../cli/index.ts';

/** The path in a variable, without the spaces and quotes that a shell may have left around it. */
export function named_path(value: string | undefined): string | undefined {
  const name = value?.trim().replace(/^(["'])(.*)\1$/, '$2');
  return name ? user_path(name) : undefined;
}

/** Newest first, where the names are versions. */
export function subfolders(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  return fs
    .readdirSync(folder)
    .sort((first, second) => second.localeCompare(first, 'en', { numeric: true }))
    .map((name) => path.join(folder, name));
}
