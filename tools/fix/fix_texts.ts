// Rewrites Godot's spellings as standard TypeScript. Types decide, so a class's own `size()` stays.
import { Project, type ts, type SourceFile } from 'ts-morph';
import { COMPILER_OPTIONS } from '../transpile/typed_project.ts';
import { ENGINE_FILE, engine_typings, STANDARD_FILE, standard_typings } from '../transpile/typings.ts';
import { classes_used_as_objects } from './base_class.ts';
import { saved_like } from './code_files.ts';
import { place_of } from './places.ts';
import { Rewriter } from './rewriter.ts';
import { Types } from './types.ts';

/** The run-time library implements the standard spellings, so it keeps Godot's. */
const RUNTIME_FOLDER = 'tools/runtime/';

/** Keeps the names of a file with no import or export to itself. ts-morph ignores `moduleDetection`. */
const MODULE_MARK = '\nexport {};';

export interface FixOptions {
  /** More files by path, which are read only for their types. */
  context?: Map<string, string>;
  /** Called with a message for each spelling that could not be fixed. */
  warn?: (message: string) => void;
}

const plain = (text: string): string => text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');

/**
 * Returns the texts that changed, unformatted. Paths are from the repository's root, with forward slashes. A file in
 * a folder named `ts-src` is pure or engine code by its layer, and any other runs on Node.
 */
export function fix_texts(texts: Map<string, string>, { context, warn }: FixOptions = {}): Map<string, string> {
  const all = new Map([...(context ?? []), ...texts].filter(([name]) => !name.startsWith(RUNTIME_FOLDER)));
  // A template's imports lead into the game's own `ts-src/`.
  const roots = new Set([...all.keys()].map((name) => `/${place_of(name).sources}`));
  const project = new Project({
    compilerOptions: { ...COMPILER_OPTIONS, rootDirs: [...roots] },
    skipLoadingLibFiles: true,
    useInMemoryFileSystem: true,
  });
  project.createSourceFile(STANDARD_FILE, standard_typings(true));
  project.createSourceFile(ENGINE_FILE, engine_typings());
  const parse = (name: string, text: string): SourceFile =>
    project.createSourceFile(`/${name}`, name.endsWith('.d.ts') ? text : text + MODULE_MARK);
  const files = new Map([...all].map(([name, text]) => [name, parse(name, plain(text))]));
  const names = [...texts.keys()].filter((name) => files.has(name) && !name.endsWith('.d.ts'));

  const fixed = new Map<string, string>();
  // An old spelling can hide the type of its result, so each round may find more.
  for (let is_first = true; ; is_first = false) {
    const { changes, warnings } = fix_round(project, files, names, is_first);
    if (changes.size === 0) {
      for (const warning of warnings) warn?.(warning);
      return fixed;
    }
    for (const [name, text] of changes) {
      fixed.set(name, saved_like(texts.get(name)!, text));
      project.removeSourceFile(files.get(name)!);
      files.set(name, parse(name, text));
    }
  }
}

function fix_round(
  project: Project,
  files: Map<string, SourceFile>,
  names: string[],
  is_first: boolean,
): { changes: Map<string, string>; warnings: Set<string> } {
  const program = project.getProgram().compilerObject;
  const types = new Types(project.getTypeChecker().compilerObject);
  const engine_files = [...files].filter(([name]) => place_of(name).is_engine).map(([, file]) => file.compilerNode);
  // Finding the classes that need their base takes as long as a type check, so only the first round does it.
  let objects: Set<ts.Node> | undefined;
  const needs_base = (owner: ts.Node): boolean =>
    !is_first || (objects ??= classes_used_as_objects(engine_files, types)).has(owner);

  const changes = new Map<string, string>();
  const warnings = new Set<string>();
  for (const name of names) {
    const file = files.get(name)!.compilerNode;
    if (program.getSyntacticDiagnostics(file).length > 0) {
      warnings.add(`${name} has a syntax error, so it was not fixed.`);
      continue;
    }
    const rewriter = new Rewriter(file, place_of(name), types, needs_base);
    const text = rewriter.fixed_text();
    if (text !== file.text) changes.set(name, text.replace(/\n?export \{\};$/, ''));
    for (const warning of rewriter.warnings) warnings.add(`${name}: ${warning}`);
  }
  return { changes, warnings };
}
