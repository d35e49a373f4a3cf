import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../cli/index.ts';
import type { Godot } from '../../godot/version.ts';
import { load_routes } from '../../routes.ts';
import { open_export } from '../boot.ts';
import { siblings_of } from './file_users.ts';
import type { Pack } from './packs.ts';
import { zip_of, type ZipEntry } from './zip_entries.ts';

const FRAMES = 30;
const REMEDY = 'If a file is missing there, add it to "assets" in the manifest of the game that loads it.';

/** Starts the hub with no other pack, and each game with only its own. */
export async function check_packs(hub: ZipEntry[], packs: Pack[], godot: Godot, scratch: string): Promise<void> {
  const start = async (route: string, runs: string[][]): Promise<void> => {
    const own = packs.filter(({ routes }) => routes.includes(route)).flatMap(({ entries }) => entries);
    const file = path.join(scratch, 'check.zip');
    fs.writeFileSync(file, zip_of([...hub, ...own]));
    const game = await open_export(file, 'web', godot, scratch);
    for (const args of runs) {
      await game.play(['--quit-after', String(FRAMES), '--', ...args]).catch((error: Error) => {
        throw new UserError(`${error.message}\n${REMEDY}`);
      });
    }
  };
  await start('', [[]]);
  const games = load_routes().manifests.filter((manifest) => manifest.is_playable());
  for (const game of games) {
    const bot_run = [`--mode=${game.id}`, '--seed=1', '--autoplay'];
    // Any stage may borrow a file that only a sibling lists.
    const stages = siblings_of(game, games).length > 0 ? game.stages : [];
    await start(game.id, [bot_run, ...stages.slice(1).map((_title, index) => [...bot_run, `--start=${index + 2}`])]);
  }
}
