import { expect, test } from 'vitest';
import { run_godot } from '../../tools/godot/run.ts';
import { format_problem } from '../../tools/transpile/problems.ts';
import { ENGINE } from './cases/engine.ts';
import { SCENE, VIEW } from './cases/view.ts';
import { case_source, Sandbox } from './sandbox.ts';

const sandbox = new Sandbox({ 'shell/stage.ts': VIEW });
sandbox.write_project_file('stage.tscn', SCENE);
const cases = ENGINE.map(([text, result], index) => ({ text, result, name: `Engine${index}` }));
for (const { text, name } of cases) sandbox.write_source(`shell/${name}.ts`, case_source(name, text, 'Node2D'));

// Loading each case by itself keeps one that Godot refuses from hiding the others' results.
sandbox.write_source(
  'tests/all.ts',
  `import { Stage } from '../shell/stage';
  export class _All extends SceneTree {
    async _initialize(): Promise<void> {
      for (const name of OS.get_cmdline_user_args()) this.run_case(name);
      const stage = load<PackedScene>('res://stage.tscn').instantiate() as Stage;
      this.root.add_child(stage);
      await this.process_frame;
      print('Stage ', JSON.stringify(await stage.run()));
      this.quit();
    }
    run_case(name: string): void {
      const made = load<GDScript>(\`res://shell/\${name}.gd\`).new() as Node;
      print(name, ' ', JSON.stringify(made.call('play'), '', true, true));
      made.free();
    }
  }`,
);
const problems = await sandbox.problems();
const run = await run_godot(['--script', 'res://tests/all.gd', '--', ...cases.map(({ name }) => name)], {
  root: sandbox.folders.root,
  timeout_seconds: 60,
});

function result_of(name: string) {
  const line = run.lines.find((printed) => printed.startsWith(`${name} `));
  return line && JSON.parse(line.slice(name.length));
}

test('engine code builds, loads and runs with no error or warning', () => {
  expect(problems.map(format_problem)).toEqual([]);
  expect(run).toMatchObject({ ok: true, problems: [] });
});

test.each(cases)('engine code gets what the typings promise: $text', ({ name, result }) => {
  expect(result_of(name)).toEqual(result);
});

test('view code may use nodes, vectors, signals and inexact maths', () => {
  expect(result_of('Stage')).toEqual(['HELLO', 8, 6, 2, 1, ['a'], 0.5, true]);
});
