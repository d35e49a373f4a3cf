// A source is a TypeScript file, named by its path below `ts-src/`. Its script is the GDScript at that path below `res://`.
import fs from 'node:fs';
import path from 'node:path';
import { list_files } from '../files.ts';
import { read_generated, read_text } from '../text_file.ts';
import type { Folders } from './folders.ts';

/** Every source's text, by its name. */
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

/** The source that an import names. */
export function imported_source(importer: string, specifier: string): string {
  return `${path.posix.join(path.posix.dirname(importer), specifier).replace(/\.[jt]s$/, '')}.ts`;
}

/** The text of a source's script as it is on disk, if there is one. */
export function read_script(folders: Folders, source: string): string | null {
  const file = path.join(folders.godot, script_name(source));
  return fs.existsSync(file) ? read_generated(file) : null;
}
