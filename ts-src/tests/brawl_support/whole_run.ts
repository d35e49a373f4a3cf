import { Bot } from '../../core/bot';
import { LaunchOptions } from '../../core/launch/launch_options';
import { BrawlBots } from '../../modes/beatem_up/bot/bots';
import { BrawlGame } from '../../modes/beatem_up/game';
import { Navigator } from '../../shell/navigator';
import { BrawlSceneRun } from './scene_run';
import { BrawlSuite } from './suite';

/** One whole run, from the hub and back, by a mortal bot whose every frame goes in as key or pad events. */
export class BrawlWholeRun extends BrawlSuite {
  private static readonly SPY_PATH: string = 'res://tests/support/load_spy.gd';
  /** Twenty minutes of play. */
  private static readonly TICK_LIMIT: int = 72000;
  /** So that what is only done when a frame is drawn is done too, all through the run. */
  private static readonly TICKS_PER_FRAME: int = 400;
  /** The longest that a sheet may take to load in the background. */
  private static readonly LOAD_TICKS: int = 12;
  private static readonly STILL_TICK: int = 700;

  private results: string[] = [];
  private altered_frames: int = 0;
  private loads: string[] = [];
  private loads_in_combat: string[] = [];
  /** The most enemies, shots, warnings and pickups that there were at once. */
  private peaks: int[] = [0, 0, 0, 0];

  /** Of the stretches of fighting, one in so many is shown. The rules get every tick's input all the same. */
  shown_one_in: int = 1;

  /** `folder` takes its stills. `bosses` and `last_scenery` are what the run must meet. */
  async play_through(folder: string, bosses: string[], last_scenery: string): Promise<void> {
    this.require_own_engine();
    const run = await this.start_from_the_hub();
    run.game.session.ended.connect((result: string) => {
      this.results.push(result);
    });
    const nodes = this.count_nodes(run);
    const spy = load<Script>(BrawlWholeRun.SPY_PATH).call('new') as ResourceFormatLoader;
    spy.set('paths', this.loads);
    ResourceLoader.add_resource_format_loader(spy, true);
    await this.play(run, folder);
    ResourceLoader.remove_resource_format_loader(spy);
    this.check_route(run, bosses);
    this.equal(this.altered_frames, 0, 'the frames that the devices changed on their way to the rules');
    this.equal(this.loads_in_combat, [], 'the files loaded in combat');
    this.check(
      this.loads.includes(`res://scenes/beatem_up/scenery/${last_scenery}.tscn`),
      'loads between fights were seen',
    );
    this.check_pools(run, nodes);
    run.hold(600);
    this.equal(this.results, ['victory'], 'the completions');
    await this.still(`${folder}/victory`);
    run.hands.flick_pad(JoyButton.JOY_BUTTON_A);
    await this.frames();
    this.check_in_menu();
  }

  private async start_from_the_hub(): Promise<BrawlSceneRun> {
    Navigator.next_options = new LaunchOptions();
    Navigator.next_options.has_seed = true;
    Navigator.open_hub();
    await this.frames(2);
    await this.tap_key(Key.KEY_ENTER);
    this.check_in_menu();
    await this.choose_campaign();
    this.devices.pad_button(JoyButton.JOY_BUTTON_A, true);
    this.devices.pad_button(JoyButton.JOY_BUTTON_A, false);
    // Before the scene's first tick, so that the run is the same each time.
    await this.scene_changed;
    return new BrawlSceneRun(this.current_scene as BrawlGame, this.devices);
  }

  /** The row that changes the game lies just above the one that plays it. */
  private async choose_campaign(): Promise<void> {
    for (const _turn of range(BrawlSuite.ROUTES.indexOf(this.route))) {
      for (const key of [Key.KEY_UP, Key.KEY_RIGHT, Key.KEY_DOWN]) await this.tap_key(key);
    }
  }

  private async play(run: BrawlSceneRun, folder: string): Promise<void> {
    const bot: Bot = BrawlBots.make(run.world, 'expert', 0, 1);
    const encounter = run.world.encounter;
    while (run.world.result() === 'unfinished' && run.world.tick < BrawlWholeRun.TICK_LIMIT) {
      const is_fighting = run.world.flow.is_fighting();
      const tick = run.world.tick;
      if (run.phase() === 'exit') run.hands.take_up(encounter.district_index === 0 ? 'd_pad' : 'stick');
      // Between fights nothing at all is pressed.
      this.play_tick(run, is_fighting ? bot.next_frame() : 0);
      if (!this.check(run.world.tick > tick, 'the game is not paused')) return;
      if (tick % BrawlWholeRun.TICKS_PER_FRAME === 0) await this.process_frame;
      if (is_fighting && encounter.room_index === 1 && encounter.clock === BrawlWholeRun.STILL_TICK)
        await this.still(`${folder}/district_${encounter.district_index + 1}`);
    }
  }

  private play_tick(run: BrawlSceneRun, frame: int): void {
    const world = run.world;
    const earlier_loads = this.loads.length;
    const stretch = Math.floor(world.tick / BrawlWholeRun.TICKS_PER_FRAME);
    if (!world.flow.is_fighting() || stretch % this.shown_one_in === 0 || this.is_rendered()) run.step(frame);
    else this.step_unseen(run, frame);
    // Ticks pass far faster here than in play, where a load has ended by now.
    if (world.tick % BrawlWholeRun.LOAD_TICKS === 0) run.game.art.loader.await_load();
    if (run.hero.controls.held !== frame) this.altered_frames += 1;
    if (world.flow.is_fighting()) this.loads_in_combat.push(...this.loads.slice(earlier_loads));
    this.peaks[0] = Math.max(this.peaks[0], world.crowd.enemies.length);
    this.peaks[1] = Math.max(this.peaks[1], world.threats.shots.length);
    this.peaks[2] = Math.max(this.peaks[2], world.threats.warnings.length);
    this.peaks[3] = Math.max(this.peaks[3], world.loot.pickups.length);
  }

  private step_unseen(run: BrawlSceneRun, frame: int): void {
    run.step_unseen(frame);
    run.game.art.follow(run.world);
  }

  private check_route(run: BrawlSceneRun, bosses: string[]): void {
    this.equal(run.values_of('encounter', 'district'), [1, 1, 1, 2, 2, 2, 3, 3, 3], 'the districts');
    this.equal(run.values_of('encounter', 'number'), [1, 2, 3, 1, 2, 3, 1, 2, 3], 'the encounters');
    const district = 'entry combat boss_down exit';
    const phases = `story ${district} ${district} entry combat force_merge celebration epilogue victory`;
    this.equal(
      PackedStringArray(run.values_of('phase', 'name') as string[]),
      PackedStringArray(phases.split(' ')),
      'the phases',
    );
    for (const boss of bosses) {
      this.equal(run.values_of('defeat', 'name').count(boss), 1, `the defeats of ${boss}`);
    }
  }

  private check_pools(run: BrawlSceneRun, nodes_at_start: int): void {
    const caps = [12, 32, 12, 24];
    for (const index of range(caps.length)) {
      this.check(this.peaks[index] > 0 && this.peaks[index] <= caps[index], `${this.peaks[index]} of ${caps[index]}`);
    }
    this.equal(this.count_nodes(run), nodes_at_start, 'the nodes, apart from the scenery');
  }

  private count_nodes(run: BrawlSceneRun): int {
    const all = run.game.find_children('*', '', true, false).length;
    return all - run.game.stage.district!.find_children('*', '', true, false).length;
  }
}
