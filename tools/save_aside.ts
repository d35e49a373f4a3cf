import { createHash } from 'node:crypto';
import fs from 'node:fs';

/**
 * Copies a file that a generator is about to replace to a name that Godot and git pass over, and returns the copy.
 * The name comes from the contents, so a second edit never replaces the copy of the first.
 */
export function save_aside(file: string): string {
  const bytes = fs.readFileSync(file);
  const copy = `${file}.${createHash('sha256').update(bytes).digest('hex').slice(0, 8)}.bak`;
  fs.writeFileSync(copy, bytes);
  return copy;
}

export const describe_saved_edit = (file: string, copy: string): string =>
  `${file} was edited by hand. Your version is saved as ${copy}.`;
