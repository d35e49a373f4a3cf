import fs from 'node:fs';
import { register } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { list_files, TRANSPILER_DIR } from './project.ts';

register(new URL('./one_typescript.mjs', import.meta.url));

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
    // These forbid members named like a Dictionary's methods, such as `sort`, which Godot itself allows.
    .replace(/^.*GodotObject is not a Dictionary.*\n/gm, '')
    .replace(/^[ \t]*\/\*\*[^]*?\*\/\n?|^\/\/\/ <reference.*\n/gm, '')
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
