// Phones are ARM, where a compiler may fuse a multiplication with an addition, and so round differently.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { StagedProject } from '../../tools/export/staged_project.ts';
import { TARGETS } from '../../tools/export/targets.ts';
import { private_variables } from '../../tools/godot/editor_folders.ts';
import { run_godot } from '../../tools/godot/run.ts';
import { start_run } from '../../tools/modes.ts';
import { read_hashes } from '../../tools/replay/on_godot.ts';
import { play_on_node } from '../../tools/replay/on_node.ts';
import { end_of, first_difference } from '../../tools/replay/playback.ts';
import { read_replay_file } from '../../tools/replay/replay_file.ts';
import { run } from '../export/support.ts';
import { scratch_folder, shared_folder, write_file } from '../support/scratch.ts';
import { arm_command, has_arm_engine, QEMU } from './arm_engine.ts';
import { BOT_RUNS, CHANGED_RUN, outcome, SAVED_RUNS } from './support.ts';

const SETUP_LIMIT_MS = 1_200_000;
/** A short one of each game, since QEMU is slow. */
const REPLAYS = [
  'code_city_brawl-campaign-solo-loss.json',
  'heroes_vs_villains-campaign-solo-loss.json',
  'platformer-last-level-win.json',
  'runner-best-normal.json',
  'candy_survival-last.json',
];
const RUNS = REPLAYS.map((name) => [...BOT_RUNS, ...SAVED_RUNS].find((released) => released.name === name)!);

/** The Android preset's data. A release template ignores `--script`, so the replay's player is made the main loop. */
async function export_replay_pack(folder: string) {
  const project = new StagedProject(path.join(folder, 'project'));
  const { preset } = TARGETS.android;
  project.override('export_presets.cfg', project.preset_section(preset), {
    exclude_filter: 'tests/*, studio/*, editor/*, scenes/editor/*',
  });
  write_file(path.join(project.folder, 'empty.tscn'), '[gd_scene format=3]\n\n[node name="Empty" type="Node"]\n');
  project.override('project.godot', 'application', {
    'run/main_loop_type': 'HeadlessReplay',
    'run/main_scene': 'res://empty.tscn',
  });
  const pack = path.join(folder, 'replays.pck');
  const result = await run_godot(['--export-pack', preset, pack], {
    root: project.root,
    timeout_seconds: SETUP_LIMIT_MS / 1000,
  });
  expect(result.exit_code, result.lines.join('\n')).toBe(0);
  return pack;
}

async function find_lack() {
  if (!QEMU) return ' (needs apt-get install qemu-user-static)';
  return (await has_arm_engine()) ? '' : " (needs Debian's arm64 engine, which HOPPY_GODOT_SOURCE=debian fetches)";
}

const lack = await find_lack();

describe.skipIf(lack)(`on Debian's arm64 release template, under QEMU${lack}`, () => {
  const scratch = shared_folder();
  let command: string[];

  beforeAll(async () => {
    command = arm_command(await export_replay_pack(scratch));
  }, SETUP_LIMIT_MS);

  test.each(RUNS)('$name ends as it was recorded, and matches Node on every tick', async ({ file, end }) => {
    const folder = scratch_folder();
    const [trace, hashes] = ['trace.jsonl', 'hashes.txt'].map((name) => path.join(folder, name));
    const args = ['--headless', '--no-header', '--', `--replay=${file}`, `--trace=${trace}`, `--hashes=${hashes}`];
    const result = await run([...command, ...args], {
      ...private_variables(folder, 'linux'),
      GODOT_SILENCE_ROOT_WARNING: '1',
    });
    expect(result).toMatchObject({ exit_code: 0, output: '' });
    const on_arm = { trace: fs.readFileSync(trace, 'utf8'), hashes: read_hashes(hashes) };
    expect(outcome(end_of(on_arm)), CHANGED_RUN).toEqual(end);
    const { replay } = read_replay_file(file);
    expect(first_difference(play_on_node(replay, start_run(replay.setup).simulation, true), on_arm)).toBeNull();
  });
});
