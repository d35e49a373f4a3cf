import { LaunchOptions } from '../../core/launch/launch_options';
import { MenuSounds } from '../audio/menu_sounds';
import { BrowserPlatform } from '../browser_platform';
import { MenuMemory } from '../menus/menu_memory';
import { Navigator } from '../navigator';
import { Platform } from '../platform';
import { FrameRateWatch } from './frame_rate_watch';
import { IdleDemo } from './idle_demo';
import { Lifeline } from './lifeline';
import { SaveKeeper } from './save_keeper';
import { TabKeeper } from './tab_keeper';
import { TitleFont } from './title_font';
import { WindowKeeper } from './window_keeper';

/** Adds the nodes that outlive every scene, then opens the hub or a game. */
export class ArcadeMain extends Node {
  _ready(): void {
    if (OS.has_feature('web')) Platform.current = new BrowserPlatform();
    // The tree cannot change scene while it is still adding this one.
    this.launch.call_deferred();
  }

  protected launch(): void {
    this.open(new LaunchOptions());
  }

  protected open(options: LaunchOptions): void {
    const tree = this.get_tree();
    TitleFont.use_prerendered();
    const keeper = new SaveKeeper(SaveKeeper.DEFAULT_FOLDER);
    tree.root.add_child(keeper);
    if (this.is_on_screen()) this.add_screen_keepers(keeper);
    if (Platform.current.is_browser()) tree.root.add_child(new TabKeeper());
    tree.root.add_child(new WindowKeeper());
    tree.root.add_child(new MenuSounds());
    this.add_lifeline();
    MenuMemory.recall_difficulty(options);
    Navigator.next_options = options;
    Navigator.bind_ip = options.bind_ip;
    if (options.setup.mode === '') Navigator.open_hub();
    else if (options.wants_lan()) Navigator.open_lobby(options.setup.mode);
    else Navigator.play(options.setup.mode);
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
