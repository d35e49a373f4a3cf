// The global types. Pure code has the standard library alone. Engine code has it together with Godot's typings, and
// where both declare a name, this file removes one of the declarations.
import fs from 'node:fs';
import { register } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { list_files } from '../files.ts';
import { CACHE_DIR, ROOT } from '../paths.ts';

register(new URL('./one_typescript.mjs', import.meta.url));

export const STANDARD_FILE = path.join(CACHE_DIR, 'standard.d.ts');
export const ENGINE_FILE = path.join(CACHE_DIR, 'godot.d.ts');

const TRANSPILER_DIR = path.join(ROOT, 'node_modules', 'typescript-to-gdscript');
const STANDARD_FOLDER = path.join(ROOT, 'node_modules', 'typescript', 'lib');
const ENGINE_FOLDER = path.join(TRANSPILER_DIR, 'typings');
const COMMENTS = /^[ \t]*\/\*[^]*?\*\/\n?|^\/\/\/ <reference.*\n/gm;

/** The optional marks accept any number, but let the checker carry the difference through arrays, records and generics. */
const MARKED_NUMBERS = 'type int = number & { __int?: true };\ntype float = number & { __float?: true };\n';

const without_members = (text: string, names: string): string =>
  text.replaceAll(new RegExp(`^  (${names})(<\\w+>)?\\([^;]*;\\n`, 'gm'), '');

/** By file of Godot's typings: removes the declarations that clash with the standard library. */
const FITTINGS: Record<string, (text: string) => string> = {
  'globals/globals.d.ts': (text) =>
    /^type IsAny.*\n/m.exec(text) + text.slice(text.indexOf('interface GodotResources')),
  'globals/gd-helpers.d.ts': (text) => text.replaceAll(/^(declare function String\(|type (int|float) =).*\n/gm, ''),
  'classes/Array.d.ts': (text) =>
    without_members(text, 'fill|filter|find|map|reduce|reverse|slice|sort|\\[Symbol\\.iterator\\]').replaceAll(
      /^(declare var Array| {2}\[index: number\]| {2}<T>\((\)|\.\.\.items)).*\n/gm,
      '',
    ),
  'classes/String.d.ts': (text) =>
    without_members(text, 'length|repeat|replace|substr')
      .replace(' split(delimiter?: string, allow_empty?:', ' split(delimiter: string, allow_empty:')
      .replace(/^ {2}\[index: number\].*\n/m, ''),
  'classes/Dictionary.d.ts': (text) => text.replace(/^declare var Object.*\n/m, ''),
  // These forbid members named like a Dictionary's methods, such as `sort`, which Godot itself allows.
  'classes/Object.d.ts': (text) => text.replaceAll(/^.*GodotObject is not a Dictionary.*\n/gm, ''),
  'classes/_globals.d.ts': (text) =>
    `${text.replace('declare const enum Error {', 'declare enum GodotError {')}\n` +
    'type Error = GodotError;\ndeclare var Error: typeof GodotError & ErrorConstructor;\n',
};

const FITTED_FILES = Object.keys(FITTINGS);

/** One of the transpiler's own modules. Its index also loads parsers that a conversion has no use for. */
export function import_transpiler<Module>(module: string): Promise<Module> {
  return import(/* @vite-ignore */ pathToFileURL(path.join(TRANSPILER_DIR, 'dist', module)).href);
}

function read_standard_library(): string {
  const names = new Set(['es2023']);
  let all = '';
  for (const name of names) {
    const text = fs.readFileSync(path.join(STANDARD_FOLDER, `lib.${name}.d.ts`), 'utf8').replaceAll('\r\n', '\n');
    for (const [, other] of text.matchAll(/^\/\/\/ <reference lib="(.+)"/gm)) names.add(other);
    all += text.replaceAll(COMMENTS, '');
  }
  return all;
}

/** As one text without its documentation, which parses several times faster. */
export function standard_typings(is_for_engine: boolean): string {
  const text = read_standard_library().replace(
    /^(type Record<.*\n\s*\[P in )K\]/m,
    '$1K | (K extends number ? (number extends K ? number : never) : never)]',
  );
  if (!is_for_engine) return MARKED_NUMBERS + text;
  const fitted = text
    .replaceAll(/^interface (JSON|WeakRef|WeakRefConstructor|(Callable|Newable)?Function)\b[^]*?^\}\n/gm, '')
    .replaceAll(/^declare var (JSON|WeakRef|Error):.*\n/gm, '')
    .replaceAll(/\bError\b/g, 'StandardError');
  return MARKED_NUMBERS + fitted;
}

/** Some files of Godot's typings, fitted to the standard library, with their documentation. */
function fitted_typings(names: string[]): string {
  const texts = names.map((name) => {
    const text = fs.readFileSync(path.join(ENGINE_FOLDER, name), 'utf8');
    return FITTINGS[name]?.(text) ?? text;
  });
  return texts.join('\n');
}

/** For `ts-src/tsconfig.json`, which takes the files that need no fitting from the package itself. */
export function editor_typings(): string {
  return standard_typings(true).replace(MARKED_NUMBERS, '') + fitted_typings(FITTED_FILES);
}

/** All of Godot's typings, as one text without their documentation. */
export function engine_typings(): string {
  const typings = fitted_typings(list_files(ENGINE_FOLDER, /\.d\.ts$/)).replaceAll(COMMENTS, '');
  return without_backward_inference(typings);
}

/**
 * The checker would try to work out a node's path from the type that the node is assigned to, which takes it through
 * every scene and finds nothing. A deferred index type stops that search, and changes no result.
 */
function without_backward_inference(typings: string): string {
  return typings.replace(
    /^type (_GDGet(?:Node|NodeOrNull|RootNode|Child))<\s*Tree,\s*\w+ extends (string|number),?\s*>/gm,
    (head, name: string, key: string) =>
      `type ${name}<Tree, Key extends ${key}> = [${name}Now<Tree, Key>][Key extends unknown ? 0 : never];\n` +
      head.replace(name, `${name}Now`),
  );
}
