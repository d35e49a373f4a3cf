// What a launch with no arguments has loaded when the hub opens. `npm run bench` measures how long that takes.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { find_on_path } from '../tools/godot/host.ts';
import { describe_failure, run_godot, USER_DATA_VARIABLE } from '../tools/godot/run.ts';
import { shared_folder } from './support/scratch.ts';

const home = shared_folder();
/** Each of these brings hundreds of lines with it. docs/code/shell.md#launch says how to leave one out. */
const LATE_SCRIPTS =
  /^(modes\/|shell\/session\/|runtime\/js_)|(game_arguments|input_devices|progress|replay_reader)\.gd$/;
const HUB_ASSETS = /^Assets\/(shell\/|fonts\/|Audio\/(menus\/|hub_theme))/;
let lines: string[];

const printed = (prefix: string): string[] =>
  lines.filter((line) => line.startsWith(prefix)).map((line) => line.slice(prefix.length));

beforeAll(async () => {
  const env = { [USER_DATA_VARIABLE]: home };
  // The first run only makes `user://`, whose place differs between systems.
  await run_godot(['--', '--help'], { env });
  const logs = fs.readdirSync(home, { recursive: true, encoding: 'utf8' }).find((entry) => entry.endsWith('logs'))!;
  const saves = path.join(home, path.dirname(logs), 'saves');
  fs.mkdirSync(saves);
  fs.writeFileSync(path.join(saves, 'progress.json'), '{"format": 3, "rec');
  // Only a launch with a window loads its pictures on a thread.
  const display = find_on_path('xvfb-run') ? 'rendered' : 'headless';
  const run = await run_godot(['--script', 'res://tests/shell/support/launch_probe.gd'], { env, display });
  if (!run.ok) throw new Error(describe_failure(run));
  lines = run.lines;
}, 120_000);

test('the hub opens before the games, the replays or the larger run-time helpers are compiled', () => {
  expect(printed('loaded ')).toContain('shell/hub/hub.gd');
  expect(printed('loaded ').filter((file) => LATE_SCRIPTS.test(file))).toEqual([]);
});

test("the hub loads none of a game's pictures or sounds", () => {
  const assets = printed('loaded ').filter((file) => file.startsWith('Assets/'));
  expect(assets).toContain('Assets/shell/hall.webp');
  expect(assets.filter((file) => !HUB_ASSETS.test(file))).toEqual([]);
});

test("the title font's printable ASCII is drawn already, on one texture", () => {
  expect(Number(printed('title glyphs ')[0])).toBeGreaterThanOrEqual(95);
  expect(printed('title textures ')).toEqual(['1']);
});

test('the hub still reports a damaged progress file', () => {
  expect(printed('Note: ')).toEqual([expect.stringContaining('progress.json is damaged')]);
  expect(lines).toContain('notice over Hub: true');
});
