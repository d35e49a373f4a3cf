import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from 'vitest';
import { dense_replay } from '../../tools/bench/replay_files.ts';
import { find_godot } from '../../tools/godot/find.ts';
import { read_trace_end } from '../../tools/godot/play.ts';
import { USER_DATA_VARIABLE } from '../../tools/godot/run.ts';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { read_replay_file } from '../../tools/replay/index.ts';
import { shared_folder } from '../support/scratch.ts';
import { save } from './support.ts';

const folder = shared_folder();

/** With 2 GB of address space, which is a stricter cap than 2 GB of memory. */
async function play_under_cap(text, ...args) {
  const engine = [(await find_godot()).path, '--headless', '--path', PROJECT_DIR];
  const game = ['--script', 'res://shell/app/headless_replay.gd', '--', `--replay=${save(folder, 'big.json', text)}`];
  const env = { ...process.env, [USER_DATA_VARIABLE]: folder };
  const capped = ['-c', `ulimit -v ${2 * 2 ** 20}; exec "$@"`, 'sh', ...engine, ...game, ...args];
  return spawnSync('sh', capped, { env, encoding: 'utf8' });
}

const on_linux = test.runIf(process.platform === 'linux');

on_linux('the longest replay plays to its end under a 2 GB cap, and its recording can be read', async () => {
  const [trace, record] = ['trace.jsonl', 'again.json'].map((name) => path.join(folder, name));
  const { status, stderr } = await play_under_cap(dense_replay(2_000_000), `--trace=${trace}`, `--record=${record}`);
  expect([status, stderr]).toEqual([0, expect.not.stringContaining('ERROR')]);
  expect([read_trace_end(trace).tick, read_replay_file(record).replay.ticks]).toEqual([2_000_000, 2_000_000]);
});

on_linux.each([
  ['past its limit of 2,000,000 ticks', () => dense_replay(2_000_001)],
  ['not built for 5000000 players', () => dense_replay(1, 5_000_000)],
  ['not built for 5000000 players', () => dense_replay(0, 5_000_000).replaceAll('[]', '{}')],
])('under that cap, the fullest files are refused by name: %s', async (cause, text) => {
  expect(await play_under_cap(text())).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
