import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { run_godot } from '../../tools/godot/run.ts';
import { FIXTURES } from '../released/support.ts';
import { read_save, saves_in, start_player } from '../support/player.ts';
import { scratch_folder } from '../support/scratch.ts';
import { SHIPPED_FILES } from './text_levels.ts';

const LEVELS = 'scenes/platformer/levels';

/** A copy of the project made of links, with a real folder of the shipped levels that the test may change. */
function linked_project(root) {
  const project = path.join(root, path.basename(PROJECT_DIR));
  for (const folder of ['.', 'scenes', 'scenes/platformer', LEVELS]) {
    fs.rmSync(path.join(project, folder), { force: true });
    fs.mkdirSync(path.join(project, folder));
    for (const entry of fs.readdirSync(path.join(PROJECT_DIR, folder))) {
      if (folder === LEVELS && !SHIPPED_FILES.includes(path.basename(entry, '.tscn'))) continue;
      fs.symlinkSync(path.join(PROJECT_DIR, folder, entry), path.join(project, folder, entry));
    }
  }
  return project;
}

test.skipIf(process.platform === 'win32')(
  "a maker's extra levels leave the others' records and replays alone",
  async () => {
    const [root, home] = [scratch_folder(), scratch_folder()];
    const project = linked_project(root);
    const play = async (args, settings) => {
      const player = await start_player(home, ['--mode=platformer', ...args], { project, ...settings });
      await player.closed;
      expect(player.complaints).toEqual([]);
    };
    const watch = async (name) => {
      const replay = `--replay=${path.join(saves_in(home), 'replays', name)}`;
      const run = await run_godot(['--fixed-fps', '60', '--', replay, '--quit-at-end'], { root });
      expect([run.exit_code, run.problems]).toEqual([0, []]);
      return run.lines.find((line) => line.includes(' after '));
    };
    await play(['--difficulty=easy'], { ticks: 400 });
    fs.cpSync(path.join(FIXTURES, 'player/saves'), saves_in(home), { recursive: true });
    const keep = fs.readFileSync(path.join(PROJECT_DIR, LEVELS, '6_the_keep.tscn'), 'utf8');
    for (const name of ['0_try.tscn', '7_extra.tscn']) fs.writeFileSync(path.join(project, LEVELS, name), keep);

    await play([], { ticks: 3600 });
    const { records } = read_save(path.join(saves_in(home), 'progress.json'));
    expect(records.find(({ mode }) => mode === 'platformer')).toMatchObject({
      cleared: { clover_meadow: 'A', try: expect.any(String) },
      figures: { level_clover_meadow_ticks: 3048, level_try_ticks: expect.any(Number) },
    });
    expect(await watch('platformer-best-normal.json')).toBe('unfinished after 3501 ticks, score 750');

    await play(['--start=8', '--difficulty=hard', '--seed=3'], { bot: 'novice', runs: 2 });
    fs.rmSync(path.join(project, LEVELS, '0_try.tscn'));
    expect(await watch('platformer-last.json')).toMatch(/^defeat after/);
  },
);
