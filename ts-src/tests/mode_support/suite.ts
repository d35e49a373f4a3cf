import { Bot } from '../../core/bot';
import { LaunchOptions } from '../../core/launch/launch_options';
import { ModeManifest } from '../../core/launch/mode_manifest';
import { RunSetup } from '../../core/run_setup';
import { Manifests } from '../../shell/files/manifests';
import { InputGlyphs } from '../../shell/input/input_glyphs';
import { Navigator } from '../../shell/navigator';
import { GameScene } from '../../shell/session/game_scene';
import { BrawlTestHands } from '../brawl_support/hands';
import { TestPointer } from '../support/pointer';
import { TestSuite } from '../support/suite';
import { ModeRun } from './run';

/** The base of a game's suites. The scene and the rules are found through the manifest of `route()`. */
export abstract class ModeSuite extends TestSuite {
  /** Keeps the scene loaded between cases, because loading its art takes longer than any case. */
  protected kept_scene: PackedScene | null = null;

  abstract route(): string;

  after_each(): void {
    this.close_scene();
    InputGlyphs.device = InputGlyphs.KEYBOARD;
    Navigator.next_options = new LaunchOptions();
  }

  manifest(): ModeManifest {
    return Manifests.load_routes().named(this.route())!;
  }

  /** A set-up with the game's first variant and its fewest players. */
  setup_for(run_seed: int, start: string): RunSetup {
    const manifest = this.manifest();
    const setup = new RunSetup();
    setup.mode = manifest.id;
    setup.variant = manifest.variants[0];
    setup.players = manifest.player_counts[0];
    // Where levels are files, the cases play the shipped ones, so that a maker's own do not affect them.
    setup.levels = manifest.levels.numbered;
    setup.run_seed = run_seed;
    setup.start = start;
    return setup;
  }

  /** The rules alone, with no scene. */
  rules(run_seed: int = 1, start: string = ''): ModeRun {
    const setup = this.setup_for(run_seed, start);
    return new ModeRun(setup, Manifests.start_rules(this.manifest(), setup));
  }

  /** The game's scene, in place of whatever was on the screen. The case steps its ticks. */
  scene(run_seed: int = 1, start: string = ''): ModeRun {
    this.close_scene();
    const setup = this.setup_for(run_seed, start);
    Navigator.next_options = new LaunchOptions();
    Navigator.next_options.has_seed = true;
    Navigator.next_options.setup = setup;
    const path = this.manifest().scene_path;
    this.kept_scene = load<PackedScene>(path);
    const game: GameScene = this.open_scene(path) as GameScene;
    game.set_physics_process(false);
    const run = new ModeRun(setup, game.simulation!);
    run.game = game;
    run.hands = new BrawlTestHands(this.devices);
    if (game.session.devices.is_pointing) run.pointer = new TestPointer(this.devices, game.picture_size());
    return run;
  }

  /** A bot for player 1's seat. */
  bot_for(run: ModeRun, bot_name: string = 'expert'): Bot {
    const path: string = `res://modes/${this.manifest().rules_path.get_slice('/', 3)}/bot/bots.gd`;
    return load<GDScript>(path).call('make', run.simulation, bot_name, 0, run.setup.run_seed) as Bot;
  }

  close_scene(): void {
    this.devices.release_all();
    if (this.current_scene !== null) this.current_scene.free();
  }
}
