import fs from 'node:fs';
import { register } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { read_text, write_text } from '../text_file.ts';
import type { BuildCache } from './cache.ts';
import { is_pure } from './layers.ts';
import { OWN_SOURCES } from './library.ts';
import { digest, list_files, TRANSPILER_DIR, type Folders } from './project.ts';

/** One of the transpiler's own modules. Its index also loads parsers that a conversion has no use for. */
export function import_transpiler<Module>(module: string): Promise<Module> {
  return import(/* @vite-ignore */ pathToFileURL(path.join(TRANSPILER_DIR, 'dist', module)).href);
}

/**
 * Godot's typings as one text without their documentation, which parses several times faster. `int` and `float` each
 * get a mark that refuses no number, but lets the checker carry the difference through arrays, records and generics.
 */
export function engine_typings(): string {
  const folder = path.join(TRANSPILER_DIR, 'typings');
  const typings = list_files(folder, /\.d\.ts$/)
    .map((name) => fs.readFileSync(path.join(folder, name), 'utf8'))
    .join('\n')
    .replace(/^[ \t]*\/\*\*[^]*?\*\/\s*?\n|^\/\/\/ <reference.*\n/gm, '')
    .replace(/^type (int|float) = number;/gm, 'type $1 = number & { __$1?: true };')
    .replace(/^(type Record<.*\[P in )K\]/m, '$1(K extends number ? (number extends K ? number : K) : K)]');
  return without_backward_inference(typings);
}

/**
 * The checker would try to work out a node's path from the type that the node is assigned to, which takes it through
 * every scene and finds nothing. An index that waits for the path stops that, and leaves each result as it was.
 */
function without_backward_inference(typings: string): string {
  return typings.replace(
    /^type (_GDGet(?:Node|NodeOrNull|RootNode|Child))<\s*Tree,\s*\w+ extends (string|number),?\s*>/gm,
    (head, name: string, key: string) =>
      `type ${name}<Tree, Key extends ${key}> = [${name}Now<Tree, Key>][Key extends unknown ? 0 : never];\n` +
      head.replace(name, `${name}Now`),
  );
}

/** Types `get_node()` and `preload()` from the project's scenes and assets. */
export async function refresh_scene_typings(folders: Folders, cache: BuildCache): Promise<void> {
  const scripted = Object.keys(cache.outlines)
    .filter(
      (source) => !is_pure(source) && !OWN_SOURCES.includes(source) && cache.outlines[source].script_class !== null,
    )
    .toSorted();
  const resources = list_files(folders.godot, /(?<!\.(gd|uid|import|bak))$/);
  const scenes = resources.filter((name) => /\.(tscn|godot)$/.test(name));
  const inputs = digest(
    ...resources,
    ...scenes.map((name) => read_text(path.join(folders.godot, name))),
    ...scripted.map((source) => JSON.stringify([source, { ...cache.outlines[source].script_class, line: 0 }])),
  );
  if (inputs === cache.typings.inputs && fs.existsSync(folders.typings)) return;
  if (scripted.length === 0) fs.mkdirSync(folders.typings, { recursive: true });
  const written = new Set(scripted.length > 0 ? await generate_typings(folders, scripted) : []);
  for (const name of list_files(folders.typings, /\.d\.ts$/)) {
    const file = path.join(folders.typings, name);
    if (!written.has(file)) fs.rmSync(file);
  }
  cache.typings = { inputs, content: digest(...[...written].toSorted().map(read_text)) };
}

async function generate_typings(folders: Folders, sources: string[]): Promise<string[]> {
  if (!('globSync' in fs)) register(new URL('./without_glob_sync.mjs', import.meta.url));
  const { generateTypings } = await import_transpiler<typeof import('typescript-to-gdscript')>('typings/scenes.js');
  const files = sources.map((source) => path.join(folders.sources, source));
  // It only follows `extends` clauses, so a program without Godot's typings will do.
  const config = path.join(folders.cache, 'scene_typings.json');
  const compilerOptions = { noLib: true, types: [], module: 'esnext', moduleResolution: 'bundler' };
  write_text(config, JSON.stringify({ compilerOptions, files }));
  return generateTypings({
    rootDir: folders.godot,
    tsDir: folders.sources,
    gdDir: folders.godot,
    scenesDir: folders.godot,
    outputDir: folders.typings,
    tsConfigPath: config,
    files,
  });
}
