import { ts } from 'ts-morph';
import { describe, expect, test } from 'vitest';
import { run_godot } from '../../tools/godot/run.ts';
import { format_problem } from '../../tools/transpile/problems.ts';
import { ACCEPTED } from './cases/accepted.ts';
import { ENGINE } from './cases/engine.ts';
import { STOPPED } from './cases/stopped.ts';
import { SCENE, VIEW } from './cases/view.ts';
import { case_source, Sandbox } from './sandbox.ts';

const sandbox = new Sandbox({ 'shell/stage.ts': VIEW });
sandbox.write_project_file('stage.tscn', SCENE);
const kinds = Object.entries(ACCEPTED).map(([kind, texts], kind_index) => {
  const cases = texts.map((text, index) => ({ text, name: `Case${kind_index}x${index}` }));
  for (const { text, name } of cases) sandbox.write_source(`core/${name}.ts`, case_source(name, text));
  return { kind, cases };
});
const engine_cases = ENGINE.map(([text, result], index) => ({ text, result, name: `Engine${index}` }));
for (const { text, name } of engine_cases) sandbox.write_source(`shell/${name}.ts`, case_source(name, text, 'Node2D'));
const stopped_cases = STOPPED.map(([text, error], index) => ({ text, error, name: `Stopped${index}` }));
for (const { text, name } of stopped_cases) sandbox.write_source(`core/${name}.ts`, case_source(name, text));

const scripts_of = (folder: string, cases: { name: string }[]) => cases.map(({ name }) => `${folder}/${name}`);
const sound_scripts = [
  ...kinds.flatMap(({ cases }) => scripts_of('core', cases)),
  ...scripts_of('shell', engine_cases),
];
// Loading each case by itself keeps one that Godot refuses from hiding the others' results.
sandbox.write_source(
  'tests/all.ts',
  `import { Stage } from '../shell/stage';
  export class _All extends SceneTree {
    async _initialize(): Promise<void> {
      for (const script of OS.get_cmdline_user_args()) this.run_case(script);
      const stage = load<PackedScene>('res://stage.tscn').instantiate() as Stage;
      this.root.add_child(stage);
      await this.process_frame;
      print('Stage ', JSON.stringify(await stage.run()));
      this.quit();
    }
    run_case(script: string): void {
      const made = load<GDScript>(\`res://\${script}.gd\`).new() as GodotObject;
      print(script.get_file(), ' ', JSON.stringify(made.call('run'), '', true, true));
      if (made instanceof Node) made.free();
    }
  }`,
);
const problems = await sandbox.problems();
const run_scripts = (scripts: string[]) =>
  run_godot(['--script', 'res://tests/all.gd', '--', ...scripts], { root: sandbox.folders.root, timeout_seconds: 60 });
const run = await run_scripts(sound_scripts);
const stopped_run = await run_scripts(scripts_of('core', stopped_cases));

/** Through JSON, as Godot's result comes. */
function node_result(name: string, text: string) {
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
  const { outputText } = ts.transpileModule(case_source(name, text), { compilerOptions });
  return JSON.parse(JSON.stringify(new Function('exports', `${outputText}; return new ${name}().run();`)({})));
}

function godot_result(name: string) {
  const line = run.lines.find((printed) => printed.startsWith(`${name} `));
  return line && JSON.parse(line.slice(name.length), (_key, value) => (value === 0 ? 0 : value));
}

test('the guard accepts every safe case', () => {
  expect(problems.map(format_problem)).toEqual([]);
});

test('their scripts load and run with no error or warning', () => {
  expect(run).toMatchObject({ ok: true, problems: [] });
});

describe.each(kinds)("Godot gives Node's result for $kind", ({ cases }) => {
  test.each(cases)('$text', ({ name, text }) => {
    expect(godot_result(name)).toEqual(node_result(name, text));
  });
});

test.each(stopped_cases)('Godot reports an error at the line of $text', ({ name, error }) => {
  const own = stopped_run.problems.filter((problem) => problem.includes(`ts-src/core/${name}.ts:3`));
  expect(own[0]).toMatch(error);
});

test.each(engine_cases)('engine code gets what the typings promise: $text', ({ name, result }) => {
  expect(godot_result(name)).toEqual(result);
});

test.each([NaN, Infinity, 1e19])('Node refuses to make an int of %d, which Godot has none for', (value) => {
  for (const convert of [int, floori, ceili, roundi]) expect(() => convert(value)).toThrow('does not fit in an int');
});

test('view code may use nodes, vectors, signals and inexact maths', () => {
  expect(godot_result('Stage')).toEqual(['HELLO', 8, 6, 2, 1, ['a'], 0.5, true]);
});
