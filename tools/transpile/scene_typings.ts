// Types `get_node()` and `preload()` from the project's scenes and assets, for the build and for editors.
import fs from 'node:fs';
import path from 'node:path';
import { read_generated, write_text } from '../text_file.ts';
import { is_pure } from './layers.ts';
import { OWN_SOURCES } from './library.ts';
import { digest, list_files, script_name, type Folders } from './project.ts';
import type { Outline } from './records.ts';

/** The files whose text the typings can depend on. Of the others, only the names count. */
const READ_FILES = /\.(tscn|tres|godot|uid|import)$/;
const STAMP_FILE = '.digest';

/** An engine script's class, and the engine's class that it comes from. */
export interface TypedScript {
  script: string;
  name: string;
  native: string;
}

/** Brings `.gd-typings/` up to date, and gives each file's text by its path below that folder. */
export async function refresh_scene_typings(
  folders: Folders,
  outlines: Map<string, Outline>,
  tool: string,
): Promise<Map<string, string>> {
  const read_all = (folder: string, names: string[]): Map<string, string> =>
    new Map(names.map((name) => [name, read_generated(path.join(folder, name))]));
  const names = list_files(folders.godot, /(?<!\.(gd|bak))$/).filter((name) => !name.startsWith('addons/'));
  const texts = read_all(
    folders.godot,
    names.filter((name) => READ_FILES.test(name)),
  );
  const scripts = typed_scripts(outlines);
  const inputs = digest(tool, ...names, ...texts.values(), JSON.stringify(scripts));
  const stamp_of = (typings: Map<string, string>): string => digest(inputs, ...[...typings].flat());
  const stamp_file = path.join(folders.typings, STAMP_FILE);
  const old = read_all(folders.typings, list_files(folders.typings, /\.d\.ts$/));
  if (fs.existsSync(stamp_file) && read_generated(stamp_file) === stamp_of(old)) return old;

  const { generate_typings } = await import('./scene_generator.ts');
  const made = generate_typings(folders, names, scripts);
  const typings = new Map([...made.keys()].toSorted().map((name) => [name, made.get(name)!]));
  for (const name of old.keys()) if (!typings.has(name)) fs.rmSync(path.join(folders.typings, name), { force: true });
  for (const [name, text] of typings) if (old.get(name) !== text) write_text(path.join(folders.typings, name), text);
  write_text(stamp_file, stamp_of(typings));
  return typings;
}

function typed_scripts(outlines: Map<string, Outline>): TypedScript[] {
  return [...outlines].flatMap(([source, { script_class }]) => {
    if (script_class === null || is_pure(source) || OWN_SOURCES.includes(source)) return [];
    const lineage = new Set([script_class]);
    for (const { base_source } of lineage) {
      const base = outlines.get(base_source ?? '')?.script_class;
      if (base) lineage.add(base);
    }
    return [{ script: script_name(source), name: script_class.name, native: [...lineage].at(-1)!.base }];
  });
}
