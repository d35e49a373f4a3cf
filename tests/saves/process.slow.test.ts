import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { find_godot } from '../../tools/godot/find.ts';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { range } from '../../ts-src/core/math.ts';
import { shared_folder } from '../support/scratch.ts';

const scratch = shared_folder();
const FIXTURES = path.join(import.meta.dirname, 'fixtures', 'format_1');

/** Runs `ts-src/tests/shell/support/save_probe.ts`, and may kill it some time after its first save. */
async function probe(folder, saves, { kill_after_ms = -1, wrapper = [] as string[] } = {}) {
  const godot = await find_godot();
  const engine = [godot.path, '--headless', '--path', PROJECT_DIR, '--log-file', path.join(scratch, 'godot.log')];
  const [command, ...args] = [
    ...wrapper,
    ...engine,
    '--script',
    'res://tests/shell/support/save_probe.gd',
    '--',
    folder,
  ];
  const child = spawn(command, [...args, String(saves)], { stdio: ['ignore', 'ignore', 'pipe'], timeout: 120_000 });
  const run = { loaded: Array(3), saved: 0, notices: [] as string[] };
  createInterface({ input: child.stderr }).on('line', (line) => {
    if (line.startsWith('loaded ')) run.loaded = JSON.parse(line.slice(7)).map((text) => JSON.parse(text));
    if (line.startsWith('Note: ')) run.notices.push(line.slice(6));
    if (!line.startsWith('saved ')) return;
    if (run.saved === 0 && kill_after_ms >= 0) setTimeout(() => child.kill('SIGKILL'), kill_after_ms);
    run.saved = Number(line.slice(6));
  });
  await once(child, 'close');
  return run;
}

function copy_of_fixtures(name) {
  const folder = path.join(scratch, name);
  fs.cpSync(FIXTURES, folder, { recursive: true });
  return folder;
}

test('Godot reads the fixtures, and would write them back with the same values', async () => {
  const names = ['settings.json', 'progress.json', 'replays/code_city_brawl-last.json'];
  const { loaded, notices } = await probe(copy_of_fixtures('read'), 0);
  const [settings, , replay] = names.map((name) => JSON.parse(fs.readFileSync(path.join(FIXTURES, name), 'utf8')));
  const { records } = JSON.parse(fs.readFileSync(path.join(FIXTURES, '../format_3/progress.json'), 'utf8'));
  const migrated = { format: 3, records: [records[0]] };
  // A setting that is newer than the file is written with its default.
  settings.settings.quality = 1;
  expect(loaded).toEqual([settings, migrated, replay]);
  expect(notices).toEqual([]);
});

test('twenty kills at random moments of saving lose nothing', async () => {
  const folder = path.join(scratch, 'killed');
  let { saved } = await probe(folder, 1);
  for (const kill_after_ms of [...fc.sample(fc.nat(80), { seed: 5, numRuns: 20, unbiased: true }), -1]) {
    const run = await probe(folder, kill_after_ms < 0 ? 1 : 10_000_000, { kill_after_ms });
    const [{ settings }, { records }, { inputs }] = run.loaded;
    // The save that was under way may have got through, too.
    expect([saved, saved + 1]).toContain(records[0].best_score);
    expect([saved, saved + 1]).toContain(inputs[0][0][0]);
    expect([saved % 100, (saved + 1) % 100]).toContain(settings.master_volume);
    expect(run.notices).toEqual([]);
    expect(run.saved).toBeGreaterThan(saved);
    saved = run.saved;
  }
}, 600_000);

test('three processes that do nothing but save on one folder count every save once', async () => {
  const folder = path.join(scratch, 'crowded');
  const runs = await Promise.all(range(3).map(() => probe(folder, 300)));
  const { loaded, notices } = await probe(folder, 0);
  expect([...runs.flatMap((run) => run.notices), ...notices]).toEqual([]);
  expect(loaded[1].records[0].figures).toEqual({ saves: 900 });
});

test.skipIf(process.platform === 'win32')(
  'a disk that takes no more bytes is reported, and loses nothing',
  async () => {
    const folder = copy_of_fixtures('full');
    const full = await probe(folder, 3, { wrapper: ['sh', '-c', 'trap "" XFSZ; ulimit -f 0; exec "$@"', 'sh'] });
    expect(full.notices).toEqual([
      'code_city_brawl-last.json was not saved: the disk is full or failing. You can play on.',
    ]);
    expect([full.saved, (await probe(folder, 0)).loaded]).toEqual([0, full.loaded]);
  },
);
