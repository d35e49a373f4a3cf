// The TypeScript that the build itself runs in Godot. It is converted with the game's sources, as `runtime/NAME.ts`.
import path from 'node:path';
import { ROOT } from '../paths.ts';
import { relative_path, type Folders } from './project.ts';

export const LIBRARY_CLASS = 'Js';
/** Written into the project only while a script calls it. */
export const LIBRARY_SOURCE = 'runtime/js.ts';
/** Never written into the project. */
export const LOAD_CHECK_SOURCE = 'runtime/load_check.ts';
export const OWN_SOURCES = [LIBRARY_SOURCE, LOAD_CHECK_SOURCE];

const OWN_FOLDER = 'tools/runtime/godot';

export function own_source_file(source: string): string {
  return path.join(ROOT, OWN_FOLDER, path.basename(source));
}

/** A source's path from the repository's root. */
export function source_path(folders: Folders, source: string): string {
  if (OWN_SOURCES.includes(source)) return `${OWN_FOLDER}/${path.basename(source)}`;
  return `${relative_path(folders.root, folders.sources)}/${source}`;
}

export function calls_library(script_text: string): boolean {
  return script_text.includes(`${LIBRARY_CLASS}.`);
}

export function library_call(method: string, ...values: string[]): string {
  return `${LIBRARY_CLASS}.${method}(${values.join(', ')})`;
}
