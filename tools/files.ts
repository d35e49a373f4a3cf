import fs from 'node:fs';
import path from 'node:path';

/** A path from `folder`, with forward slashes on every system. */
export function relative_path(folder: string, file: string): string {
  return path.relative(folder, file).split(path.sep).join('/');
}

/** Godot's order of names. JavaScript sorts by UTF-16 units, which differs for emoji. */
export const by_code_point = (first: string, second: string): number =>
  Buffer.compare(Buffer.from(first), Buffer.from(second));

/** The files below `folder` whose names match, as sorted relative paths. Hidden files and folders are left out. */
export function list_files(folder: string, wanted: RegExp): string[] {
  if (!fs.existsSync(folder)) return [];
  const found = fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith('.')) return [];
    if (!entry.isDirectory()) return wanted.test(entry.name) ? [entry.name] : [];
    return list_files(path.join(folder, entry.name), wanted).map((file) => `${entry.name}/${file}`);
  });
  return found.toSorted(by_code_point);
}
