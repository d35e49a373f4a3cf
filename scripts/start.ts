import { NpmCommand } from '../tools/cli/command.ts';
import { GAME_ARGUMENTS_HELP } from '../tools/godot/game_arguments.ts';
import { play } from '../tools/godot/play.ts';
import { prepare_project } from '../tools/workflow/prepare.ts';

export default new NpmCommand(
  'start',
  'Finds or fetches Godot, builds the game and opens it. With no display, a bot plays it headless.',
)
  .pass_through('GAME ARGUMENTS')
  .notes(GAME_ARGUMENTS_HELP)
  .action(async (args: string[]) => {
    await prepare_project();
    return play(args);
  });
