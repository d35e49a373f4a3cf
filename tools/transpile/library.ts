// The TypeScript that the build itself runs in Godot. It is converted with the game's sources, as `runtime/NAME.ts`.
import path from 'node:path';
import { list_files, relative_path } from '../files.ts';
import { ROOT } from '../paths.ts';
import type { Folders } from '../project/folders.ts';

const OWN_FOLDER = 'tools/runtime/godot';

/** These have no script: a call of one of their functions becomes a call of Godot's own. */
export const TWIN_SOURCES = ['core/lists.ts', 'core/math.ts', 'core/texts.ts'];
/** Never written into the project. */
export const LOAD_CHECK_SOURCE = 'runtime/load_check.ts';
export const OWN_SOURCES = list_files(path.join(ROOT, OWN_FOLDER), /\.ts$/).map((name) => `runtime/${name}`);
/** Each is written into the project only while a script uses it. */
export const LIBRARY_SOURCES = OWN_SOURCES.filter((source) => source !== LOAD_CHECK_SOURCE);

export function pascal_case(words: string): string {
  return words.replaceAll(/(?:^|[\W_]+)(\w?)/g, (_all, letter: string) => letter.toUpperCase());
}

const SOURCE_OF_CLASS = new Map(LIBRARY_SOURCES.map((source) => [pascal_case(path.basename(source, '.ts')), source]));

export function is_library_class(name: string): boolean {
  return SOURCE_OF_CLASS.has(name);
}

/** The sources of the library that a script names. */
export function library_used_by(script_text: string): string[] {
  const names = new Set(script_text.replaceAll(/^\s*#.*/gm, '').match(/\bJs\w*/g));
  return [...names].flatMap((name) => SOURCE_OF_CLASS.get(name) ?? []);
}

export function own_source_file(source: string): string {
  return path.join(ROOT, OWN_FOLDER, path.basename(source));
}

/** A source's path from the repository's root. */
export function source_path(folders: Folders, source: string): string {
  if (OWN_SOURCES.includes(source)) return `${OWN_FOLDER}/${path.basename(source)}`;
  return `${relative_path(folders.root, folders.sources)}/${source}`;
}
