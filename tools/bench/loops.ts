// How long a maker waits: for the first start, a build, the tests of a change and a bake.
import path from 'node:path';
import type { Summary } from '../checks/stages.ts';
import { in_scratch_folder, step } from '../cli/index.ts';
import { find_godot } from '../godot/find.ts';
import { USER_DATA_VARIABLE } from '../godot/run.ts';
import { write_text } from '../text_file.ts';
import { measure_assets } from './assets.ts';
import { clone_into, edit_file, run_file, run_json, time_command } from './clone.ts';
import { measure_rebuild } from './rebuild.ts';
import type { Row } from './row.ts';

const FIRST_START_SECONDS = 56;
const CHANGED_SECONDS = 30;
const ONE_TICK = { format: 1, mode: 'runner', inputs: [[[1, '']]] };
/** The brawler's hero, whom the most tests play. */
const RULE = 'ts-src/modes/beatem_up/rules/hero/player.ts';

async function measure_first_start(root: string, home: string): Promise<Row> {
  const replay = path.join(home, 'one_tick.json');
  write_text(replay, JSON.stringify(ONE_TICK));
  const env = { GODOT: (await find_godot()).path, [USER_DATA_VARIABLE]: home };
  const { seconds } = await time_command(root, ['start', `--replay=${replay}`, '--quit-at-end'], env);
  const seen = 'packages, build, import and one tick of a replay';
  return { measure: 'npm start in a bare clone', seen, figure: seconds, unit: ' s', limit: FIRST_START_SECONDS };
}

async function measure_changed(root: string): Promise<Row> {
  const git = (...args: string[]): Promise<unknown> =>
    run_file('git', ['-c', 'user.name=Bench', '-c', 'user.email=', ...args], { cwd: root });
  await git('init');
  await git('add', '--all');
  await git('commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message=Before the edit');
  // The same result by other code, so that every chosen test runs to its end.
  edit_file(root, RULE, / \+= 1;/, ' -= -1;');
  const { seconds, passed } = await run_json<Summary>(root, ['test', '--changed']);
  const measure = 'npm test -- --changed after editing one rule';
  return { measure, seen: `${passed} passed`, figure: seconds, unit: ' s', limit: CHANGED_SECONDS };
}

export async function measure_loops(): Promise<Row[]> {
  const start_and_test = await in_scratch_folder(async (folder) => {
    const root = path.join(folder, 'clone');
    clone_into(root);
    return [
      await step('The first start', () => measure_first_start(root, path.join(folder, 'home'))),
      await step('Testing a change', () => measure_changed(root)),
    ];
  });
  return [...start_and_test, ...(await measure_rebuild()), ...(await step('Baking', measure_assets))];
}
