// Types `get_node()` and `preload()` from the project's scenes and assets, for the build and for editors.
import fs from 'node:fs';
import path from 'node:path';
import { list_files } from '../files.ts';
import { digest } from '../project/digest.ts';
import type { Folders } from '../project/folders.ts';
import { is_pure } from '../project/layers.ts';
import { script_name } from '../project/sources.ts';
import { read_generated, write_text } from '../text_file.ts';
import { OWN_SOURCES } from './library.ts';
import type { Outline } from './records.ts';

/** A file's last line is a hash of its text and of what it was made from. */
const STAMP = /\n\/\/ (\w+)\n$/;

/** Only editors read this file. The build makes its own, quicker form of the globals. */
const EDITOR_TYPINGS = '_globals.d.ts';

export interface Resource {
  /** Its path below `res://`. */
  name: string;
  uid?: string;
  /** The class that a `.tres` file declares. */
  type?: string;
}

export interface TypedScript extends Resource {
  class_name: string;
  /** The engine's class that it comes from. */
  native: string;
}

interface Plan {
  /** All that the file's text depends on. */
  inputs: unknown;
  make(generator: typeof import('./scene_generator.ts')): string;
}

/** Brings `.gd-typings/` up to date, and gives each file's text by its path below that folder. */
export async function refresh_scene_typings(
  folders: Folders,
  outlines: Map<string, Outline>,
  tool: string,
): Promise<Map<string, string>> {
  const plans = plan_typings(folders, outlines);
  const present = new Set(list_files(folders.typings, /\.d\.ts$/));
  for (const name of present) if (!plans.has(name)) fs.rmSync(path.join(folders.typings, name), { force: true });
  const typings = new Map<string, string>();
  for (const [name, { inputs, make }] of plans) {
    const file = path.join(folders.typings, name);
    const stamp_of = (text: string): string => digest(tool, JSON.stringify(inputs), text);
    const [old_text, stamp] = present.has(name) ? read_generated(file).split(STAMP) : [''];
    const is_current = stamp === stamp_of(old_text);
    const text = is_current ? old_text : make(await import('./scene_generator.ts'));
    if (!is_current) write_text(file, `${text}\n// ${stamp_of(text)}\n`);
    if (name !== EDITOR_TYPINGS) typings.set(name, text);
  }
  return typings;
}

function plan_typings(folders: Folders, outlines: Map<string, Outline>): Map<string, Plan> {
  const names = new Set(list_files(folders.godot, /(?<!\.(gd|bak))$/).filter((name) => !name.startsWith('addons/')));
  const read = (name: string): string => (names.has(name) ? read_generated(path.join(folders.godot, name)) : '');
  const resource_of = (name: string): Resource => {
    const header = /\.(tscn|tres)$/.test(name) ? read(name).split('\n', 1)[0] : '';
    const uid = /uid:\/\/\w+/.exec(header || read(`${name}.uid`) || read(`${name}.import`))?.[0];
    return { name, uid, type: / type="(\w+)"/.exec(header)?.[1] };
  };
  const resources = [...names].filter((name) => !/\.(uid|import)$/.test(name)).map(resource_of);
  const plans = new Map<string, Plan>();
  plans.set('_resources.d.ts', { inputs: resources, make: (generator) => generator.resource_typings(resources) });
  plans.set(EDITOR_TYPINGS, { inputs: null, make: (generator) => generator.editor_typings() });
  const scripts = typed_scripts(outlines).map((script) => ({ ...script, ...resource_of(script.name) }));
  // An autoload may be named by its uid.
  const index_inputs = [read('project.godot'), resources, scripts];
  plans.set('_index.d.ts', { inputs: index_inputs, make: (generator) => generator.index_typings(folders) });
  for (const scene of resources.filter(({ name }) => name.endsWith('.tscn'))) {
    const inputs = read(scene.name);
    plans.set(`${scene.name}.d.ts`, { inputs, make: (generator) => generator.scene_typings(folders, scene) });
  }
  for (const script of scripts) {
    plans.set(`${script.name}.d.ts`, {
      inputs: script,
      make: (generator) => generator.script_typings(folders, script),
    });
  }
  return plans;
}

function typed_scripts(outlines: Map<string, Outline>): TypedScript[] {
  return [...outlines].flatMap(([source, { script_class }]) => {
    if (script_class === null || script_class.is_module || is_pure(source) || OWN_SOURCES.includes(source)) return [];
    const lineage = new Set([script_class]);
    for (const { base_source } of lineage) {
      const base = outlines.get(base_source ?? '')?.script_class;
      if (base) lineage.add(base);
    }
    return [{ name: script_name(source), class_name: script_class.name, native: [...lineage].at(-1)!.base }];
  });
}
