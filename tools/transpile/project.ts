import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { PROJECT_DIR, ROOT, SOURCE_DIR } from '../paths.ts';
import { read_generated, read_text } from '../text_file.ts';

/** Where a build reads and writes. */
export interface Folders {
  root: string;
  sources: string;
  godot: string;
  typings: string;
  /** Committed. Godot passes over hidden folders. */
  digests: string;
}

export const TRANSPILER_DIR = path.join(ROOT, 'node_modules', 'typescript-to-gdscript');

/** The folders of a repository that is laid out like this one. */
export function folders_of(root: string = ROOT): Folders {
  const under_root = (folder: string): string => path.resolve(root, path.relative(ROOT, folder));
  return {
    root: path.resolve(root),
    sources: under_root(SOURCE_DIR),
    godot: under_root(PROJECT_DIR),
    typings: path.resolve(root, '.gd-typings'),
    digests: path.join(under_root(PROJECT_DIR), '.transpile'),
  };
}

/** A path from `folder`, with forward slashes on every system. */
export function relative_path(folder: string, file: string): string {
  return path.relative(folder, file).split(path.sep).join('/');
}

/** The files below `folder` as sorted relative paths, hidden ones aside. */
export function list_files(folder: string, wanted: RegExp): string[] {
  if (!fs.existsSync(folder)) return [];
  const found = fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith('.')) return [];
    if (!entry.isDirectory()) return wanted.test(entry.name) ? [entry.name] : [];
    return list_files(path.join(folder, entry.name), wanted).map((file) => `${entry.name}/${file}`);
  });
  return found.toSorted();
}

export function digest(...texts: string[]): string {
  return createHash('sha256').update(texts.join('\0')).digest('hex').slice(0, 16);
}

/** Every source's text, by its path below `ts-src/`. */
export function read_sources(folders: Folders): Map<string, string> {
  const names = list_files(folders.sources, /(?<!\.d)\.ts$/);
  return new Map(names.map((name) => [name, read_text(path.join(folders.sources, name))]));
}

export function script_name(source: string): string {
  return source.replace(/\.ts$/, '.gd');
}

export function source_name(script: string): string {
  return script.replace(/\.gd$/, '.ts');
}

/** The text of a source's script as it is on disk, if there is one. */
export function read_script(folders: Folders, source: string): string | null {
  const file = path.join(folders.godot, script_name(source));
  return fs.existsSync(file) ? read_generated(file) : null;
}
