import { GameArguments } from '../../core/launch/game_arguments';
import { Manifests } from '../files/manifests';
import { CommandLine } from './command_line';
import { ArcadeMain } from './main';

/** Starts the arcade as the game arguments say. A launch without any never compiles their parser. */
export class _ArgumentsMain extends ArcadeMain {
  protected launch(): void {
    const parsed = CommandLine.read(OS.get_cmdline_user_args(), Manifests.load_routes());
    if (parsed.problem !== '') {
      printerr(parsed.problem);
      this.get_tree().quit(CommandLine.BAD_ARGUMENT_EXIT_CODE);
    } else if (parsed.wants_help) {
      print('Game arguments, after "--":\n  ' + GameArguments.USAGE.join('\n  '));
      this.get_tree().quit();
    } else {
      this.open(parsed.options);
    }
  }
}
