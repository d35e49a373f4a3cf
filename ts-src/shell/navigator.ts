import { LaunchOptions } from '../core/launch/launch_options';
import { Routes } from '../core/launch/routes';
import { Replay } from '../core/replay/replay';
import { RunSetup } from '../core/run_setup';
import { Manifests } from './files/manifests';
import { GamePacks } from './packs/game_packs';
import { Platform } from './platform';
import { RunKinds } from './saves/run_kinds';

/** Moves between the hub, the mode menus and the games, and carries a run's options to its scene. */
export class Navigator {
  static readonly HUB_PATH: string = 'res://scenes/shell/hub.tscn';
  private static readonly DOWNLOAD_PATH: string = 'res://scenes/shell/download_screen.tscn';
  /** Recent Android versions report one press of Back twice. A slow frame delays the second, so both limits must pass. */
  private static readonly BACK_ECHO_MS: int = 200;
  private static readonly BACK_ECHO_FRAMES: int = 6;
  /** The mixer releases a stopped sound on its own thread; quitting sooner reports the sound as leaked. */
  static readonly MIXER_RELEASE_MS: int = 200;

  /** For the next run: from the command line or a menu. */
  static next_options: LaunchOptions = new LaunchOptions();
  /** The route that was opened last, whose cabinet the hub returns to. */
  static last_route: string = '';
  /** The one local address that LAN play may use, for as long as the arcade runs; empty for all. */
  static bind_ip: string = '';
  /** The scene that was asked for last. The download screen opens it when its packs are there. */
  static awaited_scene: string = '';
  private static next_back_ms: int = 0;
  private static next_back_frame: int = 0;
  private static is_quitting: boolean = false;

  static open_hub(): void {
    Navigator.change_scene(Navigator.HUB_PATH);
  }

  /** The route's mode menu, or the hub when it has none. */
  static open_menu(route: string): void {
    const manifest = Manifests.load_routes().named(route);
    Navigator.last_route = route;
    Navigator.change_scene(manifest === null || manifest.menu_path === '' ? Navigator.HUB_PATH : manifest.menu_path);
  }

  /** Leaves a run for its game's menu, which opens on the same choices. */
  static return_from(setup: RunSetup): void {
    const routes = Manifests.load_routes();
    const manifest = routes.named(setup.mode);
    Navigator.next_options.setup.difficulty = setup.difficulty;
    if (manifest !== null && manifest.menu_path !== '') {
      Navigator.next_options.has_choices = true;
      Navigator.next_options.setup.variant = setup.variant;
      Navigator.next_options.setup.players = setup.players;
      if (setup.variant !== RunSetup.CAMPAIGN) Navigator.next_options.setup.start = setup.start;
    }
    Navigator.open_menu(setup.mode);
  }

  static play(route: string): void {
    const manifest = Manifests.load_routes().named(route);
    if (manifest === null || !manifest.is_playable()) push_error(`There is no playable route "${route}".`);
    else Navigator.change_scene(manifest.scene_path);
  }

  static open_lobby(route: string): void {
    const manifest = Manifests.load_routes().named(route);
    if (manifest === null || manifest.lobby_path === '') push_error(`The route "${route}" has no lobby.`);
    else Navigator.change_scene(manifest.lobby_path);
  }

  /** Starts a stage, counted from 1. */
  static play_from(route: string, stage: int): void {
    Navigator.next_options.setup.start = str(stage);
    Navigator.play(route);
  }

  /** Plays a replay, and then returns to its game's menu. */
  static watch(replay: Replay): void {
    Navigator.next_options.menu_setup = Navigator.next_options.setup;
    Navigator.next_options.setup.mode = replay.setup.mode;
    Navigator.next_options.setup = replay.setup;
    Navigator.next_options.replay = replay;
    Navigator.next_options.leaves_at_end = true;
    Navigator.play(replay.setup.mode);
  }

  /**
   * A game's scene calls this once, to learn what to play. Run straight from the editor, it gets the defaults.
   * Only the difficulty outlasts a run, so a second run never overwrites the files of the first.
   */
  static take_options(route: string): LaunchOptions {
    const options = Navigator.next_options;
    options.setup.mode = route;
    if (!options.has_seed && !options.is_hands_free()) options.setup.run_seed = randi_range(1, Routes.MAX_SEED);
    if (!options.is_hands_free()) {
      const kind = RunKinds.next(route, options.setup);
      options.setup.extra_hearts = kind.extra_hearts;
      options.setup.game_speed = kind.game_speed;
    }
    Navigator.last_route = route;
    Navigator.next_options = new LaunchOptions();
    Navigator.next_options.setup.difficulty = options.setup.difficulty;
    return options;
  }

  /** Whether a notification is a new press of Android's Back. Only the screen on top asks. */
  static is_back_press(what: int): boolean {
    if (what !== Node.NOTIFICATION_WM_GO_BACK_REQUEST) return false;
    if (Time.get_ticks_msec() < Navigator.next_back_ms) return false;
    if (Engine.get_process_frames() < Navigator.next_back_frame) return false;
    Navigator.next_back_frame = Engine.get_process_frames() + Navigator.BACK_ECHO_FRAMES;
    Navigator.next_back_ms = Time.get_ticks_msec() + Navigator.BACK_ECHO_MS;
    return true;
  }

  /** Frees every scene first, which closes a run's files and silences its sound. */
  static async quit(exit_code: int): Promise<void> {
    if (Navigator.is_quitting) return;
    Navigator.is_quitting = true;
    const tree = Navigator.tree();
    for (const child of tree.root.get_children()) child.queue_free();
    for (const _frame of range(2)) await tree.process_frame;
    OS.delay_msec(Navigator.MIXER_RELEASE_MS);
    for (const _frame of range(2)) await tree.process_frame;
    Platform.current.end_process(exit_code);
    Navigator.is_quitting = false;
  }

  /** A tap is two events, and the engine logs an error if the button has left the tree by the second. */
  static change_scene(path: string): void {
    Navigator.swap_scene.call_deferred(path);
  }

  private static swap_scene(path: string): void {
    const tree = Navigator.tree();
    tree.paused = false;
    Navigator.awaited_scene = path;
    const is_here = GamePacks.missing_for(path).length === 0;
    if (tree.change_scene_to_file(is_here ? path : Navigator.DOWNLOAD_PATH) === Error.OK) return;
    printerr(`Cannot open ${path}. Run "npm run build", then start again.`);
    Navigator.quit(1);
  }

  private static tree(): SceneTree {
    return Engine.get_main_loop() as SceneTree;
  }
}
