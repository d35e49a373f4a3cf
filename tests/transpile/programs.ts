// Runs whole modules, each with `export function run()`, on Node and in Godot.
import { ts } from 'ts-morph';
import { run_godot } from '../../tools/godot/run.ts';
import { format_problem } from '../../tools/transpile/problems.ts';
import { case_source, HELPER_SOURCES, HELPERS, Sandbox } from './sandbox.ts';

export type Outcome = { result: unknown } | { refused: string } | { unloadable: string } | { stopped: string };

/** Errors go to the same stream, so that each follows the name of its program. */
const RUNNER = `export class _Programs extends SceneTree {
  _initialize(): void {
    for (const name of FileAccess.get_file_as_string('res://programs.txt').split(',')) this.run_program(name);
    this.quit();
  }
  run_program(name: string): void {
    printerr('@start ', name);
    const result = load<GDScript>(\`res://core/\${name}.gd\`).call('run');
    printerr('@result ', JSON.stringify(result, '', false, true));
  }
}`;

/** A case of `case_source` as a whole module. */
export const case_program = (text: string, index: number) =>
  `${case_source(`Case${index}`, text)}\nexport function run(): unknown { return new Case${index}().play(); }`;

/** Godot's JSON keeps -0 and the build's mark for `undefined`, which Node's does not. */
const as_on_node = (_key: string, value: unknown) => (value === 0 ? 0 : value === '<undefined>' ? null : value);

/** Through JSON, as Godot's comes. `modules` are sources that the program may import. */
export function outcome_on_node(text: string, modules: Record<string, string> = {}): Outcome {
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
  const loaded = { ...HELPERS };
  const load = (source: string) => {
    const exports = {};
    const require = (specifier: string) => (loaded[specifier.slice(2)] ??= load(modules[specifier.slice(2)]));
    new Function('exports', 'require', ts.transpileModule(source, { compilerOptions }).outputText)(exports, require);
    return exports;
  };
  return { result: JSON.parse(JSON.stringify(load(text).run()) ?? 'null', as_on_node) };
}

export async function outcomes_in_godot(texts: string[], sandbox = new Sandbox()): Promise<Outcome[]> {
  const names = texts.map((_, index) => `program_${index}`);
  for (const [index, text] of texts.entries()) sandbox.write_source(`core/${names[index]}.ts`, text);
  sandbox.write_source('tests/programs.ts', RUNNER);
  for (const [source, text] of Object.entries(HELPER_SOURCES)) sandbox.write_source(source, text);
  const problems = await sandbox.problems();
  const foreign = problems.filter(({ file }) => !/\/program_\d+\.ts$/.test(file));
  if (foreign.length > 0) throw new Error(foreign.map(format_problem).join('\n'));
  const outcomes = new Map<string, Outcome>();
  for (const name of names) {
    const own = problems.filter(({ file }) => file === `ts-src/core/${name}.ts`);
    const text = own.map(format_problem).join('\n');
    if (own.length > 0)
      outcomes.set(name, /cannot load|transpiler failed/.test(text) ? { unloadable: text } : { refused: text });
  }
  const built = names.filter((name) => !outcomes.has(name));
  if (built.length === 0) return names.map((name) => outcomes.get(name)!);
  sandbox.write_project_file('programs.txt', built.join(','));
  const lines: string[] = [];
  await run_godot(['--script', 'res://tests/programs.gd'], {
    root: sandbox.folders.root,
    timeout_seconds: 120,
    on_line: (line) => lines.push(line),
  });
  for (const report of lines.join('\n').split('@start ').slice(1)) {
    const [, name, errors, result] = /^(\w+)\n?([^]*?)(?:@result (.*)[^]*)?$/.exec(report)!;
    outcomes.set(name, errors || !result ? { stopped: errors } : { result: JSON.parse(result, as_on_node) });
  }
  return names.map((name) => outcomes.get(name) ?? { unloadable: 'Godot ended before this program.' });
}
