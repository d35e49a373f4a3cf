// The installed package's `npm start`. Its scripts are built already, so it needs no transpiler.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe_error, note, stop_with_npm, UserError } from '../../cli/index.ts';
import { find_godot } from '../../godot/find.ts';
import { user_cache_dir } from '../../godot/host.ts';
import { copy_project } from './project_copy.ts';

const PACKAGE_DIR = path.resolve(fileURLToPath(import.meta.url), '..', '..', '..', '..');
const HELP = `Usage: hoppys-arcade [GAME ARGUMENTS]

Finds or fetches Godot and opens the arcade. With no display, a bot plays it headless.

  --mode=code_city_brawl         Skip the hub.
  --difficulty=easy|normal|hard
  --autoplay                     Let a bot play.
  --record=FILE, --replay=FILE   Save this run as a replay, or play one.
  --version                      Show the version.
  --help                         Show this text.

All game arguments: ${path.join(PACKAGE_DIR, 'docs', 'replays.md')}`;

async function launch(args: string[]): Promise<number> {
  stop_with_npm();
  const godot = await find_godot();
  note(`Godot ${godot.version} (${godot.path})`);
  const copy = await copy_into_cache();
  process.env.HOPPY_PROJECT_DIR = copy;
  // Left by npm for whichever script started this, and not where its file arguments begin.
  delete process.env.INIT_CWD;
  // These read the project's folder as they load.
  const { import_project } = await import('../../godot/import.ts');
  const { play } = await import('../../godot/play.ts');
  await import_project();
  return play(args);
}

async function copy_into_cache(): Promise<string> {
  try {
    return await copy_project(path.join(PACKAGE_DIR, 'hoppys-adventure-arcade'), path.join(user_cache_dir(), 'games'));
  } catch (error) {
    const remedy = 'Set HOPPY_CACHE_DIR to a folder that can be written.';
    throw new UserError(`The game could not be copied into the cache: ${describe_error(error)}\n${remedy}`);
  }
}

const args = process.argv.slice(2);
try {
  if (args.includes('--help') || args.includes('-h')) {
    console.log(HELP);
  } else if (args.includes('--version')) {
    console.log(JSON.parse(fs.readFileSync(path.join(PACKAGE_DIR, 'package.json'), 'utf8')).version);
  } else {
    process.exitCode = await launch(args);
  }
} catch (error) {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = error instanceof UserError ? error.exit_code : 1;
}
