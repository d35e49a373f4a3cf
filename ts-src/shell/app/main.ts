import { GameArguments } from '../../core/launch/game_arguments';
import { MenuSounds } from '../audio/menu_sounds';
import { BrowserPlatform } from '../browser_platform';
import { Manifests } from '../files/manifests';
import { MenuMemory } from '../menus/menu_memory';
import { Navigator } from '../navigator';
import { Platform } from '../platform';
import { CommandLine } from './command_line';
import { FrameRateWatch } from './frame_rate_watch';
import { IdleDemo } from './idle_demo';
import { Lifeline } from './lifeline';
import { SaveKeeper } from './save_keeper';
import { TabKeeper } from './tab_keeper';
import { WindowKeeper } from './window_keeper';

/** The first scene: reads the game arguments, then opens the hub or a game. */
export class ArcadeMain extends Node {
  _ready(): void {
    if (OS.has_feature('web')) Platform.current = new BrowserPlatform();
    // The tree cannot change scene while it is still adding this one.
    this.launch.call_deferred();
  }

  private launch(): void {
    const tree = this.get_tree();
    const parsed = CommandLine.read(OS.get_cmdline_user_args(), Manifests.load_routes());
    if (parsed.problem !== '') {
      printerr(parsed.problem);
      tree.quit(CommandLine.BAD_ARGUMENT_EXIT_CODE);
    } else if (parsed.wants_help) {
      print('Game arguments, after "--":\n  ' + GameArguments.USAGE.join('\n  '));
      tree.quit();
    } else {
      const keeper = new SaveKeeper(SaveKeeper.DEFAULT_FOLDER);
      tree.root.add_child(keeper);
      if (this.is_on_screen()) this.add_screen_keepers(keeper);
      if (Platform.current.is_browser()) tree.root.add_child(new TabKeeper());
      tree.root.add_child(new WindowKeeper());
      tree.root.add_child(new MenuSounds());
      this.add_lifeline();
      MenuMemory.recall_difficulty(parsed.options);
      Navigator.next_options = parsed.options;
      Navigator.bind_ip = parsed.options.bind_ip;
      if (parsed.options.setup.mode === '') Navigator.open_hub();
      else if (parsed.options.wants_lan()) Navigator.open_lobby(parsed.options.setup.mode);
      else Navigator.play(parsed.options.setup.mode);
    }
  }

  private add_lifeline(): void {
    const port = OS.get_environment(Lifeline.PORT_VARIABLE);
    if (port !== '') this.get_tree().root.add_child(new Lifeline(port.to_int()));
  }

  /** Whether the game has a window, and is not run by a `--script`. */
  private is_on_screen(): boolean {
    return DisplayServer.get_name() !== 'headless' && this.get_tree().get_script() === null;
  }

  private add_screen_keepers(keeper: SaveKeeper): void {
    const tree = this.get_tree();
    // A movie's frame rate is the one that was asked for.
    if (!OS.has_feature('movie')) tree.root.add_child(new FrameRateWatch());
    const demo: IdleDemo = load<PackedScene>(IdleDemo.SCENE_PATH).instantiate() as IdleDemo;
    demo.keeper = keeper;
    tree.root.add_child(demo);
  }
}
