import { LaunchOptions } from '../../core/launch/launch_options';
import { RunSetup } from '../../core/run_setup';
import { BrawlGame } from '../../modes/beatem_up/game';
import { BrawlWorld } from '../../modes/beatem_up/rules/world';
import { InputGlyphs } from '../../shell/input/input_glyphs';
import { Navigator } from '../../shell/navigator';
import { UiQuestions } from '../shell/support/questions';
import { TestSuite } from '../support/suite';
import { BrawlArena } from './arena';
import { BrawlTestCampaigns } from './campaigns';
import { BrawlSceneRun } from './scene_run';

/** The base of the suites that play a campaign. A `start` is `DISTRICT-ENCOUNTER`, or empty for the opening. */
export class BrawlSuite extends TestSuite {
  static readonly ROUTES: string[] = ['code_city_brawl', 'heroes_vs_villains'];
  static readonly MENU_PATH: string = 'res://scenes/beatem_up/menu.tscn';

  /** The campaign that is played. It is Code City again after each case. */
  route: string = BrawlSuite.ROUTES[0];

  /** Held from one scene to the next, since reading the art takes longer than any case. */
  private kept_art: RefCounted[] = [];

  after_each(): void {
    this.close_scene();
    this.route = BrawlSuite.ROUTES[0];
    InputGlyphs.device = InputGlyphs.KEYBOARD;
    Navigator.next_options = new LaunchOptions();
  }

  /** The rules alone, with no scene. */
  rules(start: string): BrawlArena {
    const setup = new RunSetup();
    setup.mode = this.route;
    setup.start = start;
    return new BrawlArena(new BrawlWorld(setup, BrawlTestCampaigns.of(setup.mode)));
  }

  /** The rules alone, in an empty room. */
  arena(start: string = '1-1'): BrawlArena {
    const run = this.rules(start);
    run.empty_room();
    return run;
  }

  /** The game's scene on seed 1, in place of whatever was on the screen. */
  scene(start: string, variant: string = 'campaign'): BrawlSceneRun {
    this.close_scene();
    Navigator.next_options = new LaunchOptions();
    Navigator.next_options.has_seed = true;
    Navigator.next_options.setup.start = start;
    Navigator.next_options.setup.variant = variant;
    const path = `res://scenes/beatem_up/${this.route}.tscn`;
    this.kept_art.push(load(path) as PackedScene);
    const run = new BrawlSceneRun(this.open_scene(path) as BrawlGame, this.devices);
    this.keep_art(run.game);
    return run;
  }

  /** The game's scene, in an empty room. */
  scene_arena(start: string = '1-1'): BrawlSceneRun {
    const run = this.scene(start);
    run.empty_room();
    run.hold(1);
    return run;
  }

  /** The game's scene, on the first tick of a phase. */
  scene_in(phase: string): BrawlSceneRun {
    const start = BrawlSceneRun.start_for(phase);
    const run = start === '' ? this.scene(start, BrawlSceneRun.variant_for(phase)) : this.scene_arena(start);
    run.reach(phase);
    return run;
  }

  /** Pauses with Escape, lets ticks and frames go by, and resumes. Nothing may have moved or sounded meanwhile. */
  async check_pause_freezes(run: BrawlSceneRun): Promise<void> {
    const phase = run.phase();
    await this.frames();
    run.hands.flick(Key.KEY_ESCAPE);
    const state = run.world.state_hash();
    const picture = run.picture();
    const level = run.ears.level();
    run.hold(30);
    await this.ticks(2);
    this.check(this.paused && run.game.pause_menu.visible, `the pause menu is up in ${phase}`);
    this.equal(run.world.state_hash(), state, `the rules while paused in ${phase}`);
    this.check(hash(run.picture()) === hash(picture), `the picture stands still while paused in ${phase}`);
    this.check(!run.ears.is_sounding(), `nothing sounds while paused in ${phase}`);
    run.hands.flick(Key.KEY_ESCAPE);
    this.check(!this.paused && !run.game.pause_menu.visible, `play resumes in ${phase}`);
    this.equal(run.ears.level(), level, `the music's level on resuming in ${phase}`);
  }

  /** Through the pause menu, or the results when they are up. */
  async leave(run: BrawlSceneRun): Promise<void> {
    const game = run.game;
    if (game.results.visible) {
      run.hold(108);
      await this.frames();
      run.hands.click(game.results.leave_button);
    } else {
      run.hands.flick(Key.KEY_ESCAPE);
      await this.frames();
      run.hands.click(game.pause_menu.get_node('%Leave') as Control);
      if (game.session.options.setup.variant !== 'training') UiQuestions.agree(this);
    }
    await this.frames();
    this.check_in_menu();
  }

  check_in_menu(): void {
    this.equal(this.current_scene!.scene_file_path, BrawlSuite.MENU_PATH, 'the scene');
    this.equal([this.paused, Engine.time_scale], [false, 1.0], 'the pause and the speed, in the menu');
    this.equal(this.root.canvas_transform, Transform2D.IDENTITY, 'the camera, in the menu');
  }

  private keep_art(game: BrawlGame): void {
    this.kept_art.push(...game.art.loader.held.values());
    this.kept_art.push(game.art);
    const district = game.stage.district;
    if (district !== null) this.kept_art.push(load<PackedScene>(district.get_node('Scenery')!.scene_file_path));
  }

  private close_scene(): void {
    const scene = this.current_scene;
    if (scene === null) return;
    if (scene instanceof BrawlGame) this.keep_art(scene);
    this.devices.release_all();
    scene.free();
  }
}
