import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi, type TestContext } from 'vitest';
import { list_files } from '../../../tools/files.ts';
import { private_variables } from '../../../tools/godot/editor_folders.ts';
import { find_godot } from '../../../tools/godot/find.ts';
import { read_trace_end } from '../../../tools/godot/play.ts';
import { end_of } from '../../../tools/replay/index.ts';
import { on_node } from '../../replay/support.ts';
import { shared_folder, write_file } from '../../support/scratch.ts';
import { start_game } from './launcher.ts';

const WAIT = { timeout: 120_000, interval: 20 };
const runs_folder = shared_folder();

/** A person's run of the Runner, which scores with no input. A script around Godot stands in for the window. */
async function start_run({ onTestFinished }: TestContext, before_godot = '') {
  const folder = fs.mkdtempSync(path.join(runs_folder, 'run '));
  const file = (name: string) => path.join(folder, name);
  const godot = `'${(await find_godot()).path}'`;
  const script = `#!/bin/sh
[ "$2" = --version ] && exec ${godot} "$@"
${before_godot}
${godot} --headless "$@"
echo $? > '${file('exit_code')}'
`;
  const env = {
    GODOT: write_file(file('engine'), script),
    DISPLAY: 'none',
    ...private_variables(folder, process.platform),
  };
  const outputs = [`--record=${file('run.json')}`, `--trace=${file('trace.jsonl')}`];
  const read = (name: string) => (fs.existsSync(file(name)) ? fs.readFileSync(file(name), 'utf8') : '');
  return { ...start_game(['--mode=runner', '--seed=1', ...outputs], env, onTestFinished), folder, file, read };
}

type Run = Awaited<ReturnType<typeof start_run>>;

function press_ctrl_c_under_npm(run: Run) {
  run.press_ctrl_c();
  run.child.kill('SIGINT');
}

// Each game plays in real time, so they play side by side.
describe.skipIf(process.platform === 'win32')('a run that is stopped from outside (needs POSIX signals)', () => {
  test.concurrent.for([
    ['Ctrl+C, which npm repeats', press_ctrl_c_under_npm, 130],
    ['SIGTERM', (run: Run) => run.child.kill('SIGTERM'), 143],
    ['SIGHUP', (run: Run) => run.child.kill('SIGHUP'), 129],
    ["the launcher's death", (run: Run) => run.child.kill('SIGKILL'), null],
  ] as const)("by %s leaves its save, its replay and its trace's end", async ([_cause, stop, exit_code], context) => {
    const run = await start_run(context);
    await vi.waitUntil(() => run.read('trace.jsonl').includes('"coin"') || run.child.exitCode !== null, WAIT);
    stop(run);
    expect((await run.ended).exit_code).toBe(exit_code);
    expect(await vi.waitUntil(() => run.read('exit_code'), WAIT)).toBe('0\n');

    const end = read_trace_end(run.file('trace.jsonl'))!;
    expect(end.score).toBeGreaterThan(0);
    expect(end_of(on_node(run.file('run.json')))).toMatchObject(end);
    const [progress] = list_files(run.folder, /^progress\.json$/);
    expect(JSON.parse(run.read(progress)).records).toMatchObject([{ best_score: end.score }]);
  });

  test.concurrent.for(['SIGINT', 'SIGKILL'] as const)(
    'by %s while Godot is still starting, it ends too',
    async (signal, context) => {
      const run = await start_run(context, 'touch "${0%/*}/starting"; until [ -e "${0%/*}/go" ]; do sleep 0.05; done');
      await vi.waitUntil(() => fs.existsSync(run.file('starting')), WAIT);
      run.child.kill(signal);
      write_file(run.file('go'));
      expect((await run.ended).stderr).not.toMatch(/ERROR|WARNING/);
      expect(await vi.waitUntil(() => run.read('exit_code'), WAIT)).toMatch(signal === 'SIGINT' ? /^0$/m : /^\d+$/m);
    },
  );
});
