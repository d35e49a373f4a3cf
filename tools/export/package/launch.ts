// The installed package's `npm start`. Its scripts are built already, so it needs no transpiler.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { NpmCommand } from '../../cli/command.ts';
import { describe_error, note, UserError } from '../../cli/index.ts';
import { find_godot } from '../../godot/find.ts';
import { GAME_ARGUMENTS_HELP } from '../../godot/game_arguments.ts';
import { user_cache_dir } from '../../godot/host.ts';
import { copy_project } from './project_copy.ts';

const PACKAGE_DIR = path.resolve(fileURLToPath(import.meta.url), '..', '..', '..', '..');

async function launch(args: string[]): Promise<number> {
  const godot = await find_godot();
  note(`Godot ${godot.version} (${godot.path})`);
  const copy = await copy_into_cache();
  process.env.HOPPY_PROJECT_DIR = copy;
  // An npm script that started this program leaves its own folder here, which is not where file arguments start.
  delete process.env.INIT_CWD;
  // Imported late, since these modules read HOPPY_PROJECT_DIR as they load.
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

function print_version(): void {
  console.log(JSON.parse(fs.readFileSync(path.join(PACKAGE_DIR, 'package.json'), 'utf8')).version);
}

await new NpmCommand(
  'hoppys-arcade',
  'Finds or fetches Godot and opens the arcade. With no display, a bot plays it headless.',
  'hoppys-arcade',
)
  .pass_through('GAME ARGUMENTS')
  .option('--version', 'Show the version.')
  .notes(`${GAME_ARGUMENTS_HELP}\n\nMore about them: ${path.join(PACKAGE_DIR, 'docs', 'code', 'commands.md')}`)
  .action((args: string[]) => (args.includes('--version') ? print_version() : launch(args)))
  .run(process.argv.slice(2));
