import { Buttons } from '../core/buttons';
import { Figures } from '../core/saves/figures';
import { RunnerBiomes } from '../modes/runner/content/biomes';
import { RunnerGame } from '../modes/runner/game';
import { RunnerTrack } from '../modes/runner/rules/track';
import { SaveKeeper } from '../shell/app/save_keeper';
import { Overlay } from '../shell/menus/overlay';
import { RecordsScreen } from '../shell/menus/records_screen';
import { ResultScreen } from '../shell/menus/result_screen';
import { Navigator } from '../shell/navigator';
import { ProgressStore } from '../shell/saves/progress_store';
import { ReplayFiles } from '../shell/saves/replay_files';
import { SaveFolder } from '../shell/saves/save_folder';
import { Saves } from '../shell/saves/saves';
import { ModeRun } from './mode_support/run';
import { ModeUitest } from './mode_support/uitest';

export class _RunnerUitest extends ModeUitest {
  route(): string {
    return 'runner';
  }

  test_a_press_shows_and_sounds_on_the_next_tick(): void {
    const run = this.scene();
    const game: RunnerGame = run.game as RunnerGame;
    run.hold(1, Buttons.DOWN);
    this.equal([str(game.stage.hero.sprite.animation), game.sound.effects.count('slide')], ['slide', 1], 'a slide');
    run.hold(1, Buttons.JUMP);
    this.equal([str(game.stage.hero.sprite.animation), game.sound.effects.count('jump')], ['jump', 1], 'a jump');
  }

  async test_anywhere_on_the_right_jumps_and_anywhere_on_the_left_slides(): Promise<void> {
    const run = this.scene();
    await this.frames();
    for (const x of [700.0, 100.0, 700.0]) {
      this.devices.finger(0, Vector2(x, 330.0), true);
      this.devices.finger(0, Vector2(x, 330.0), false);
      run.hold(2);
    }
    this.equal([run.count('slide'), run.count('jump')], [1, 1], 'the moves, of which the first touch makes none');
  }

  test_the_first_obstacles_are_prompted_with_their_keys(): void {
    const run = this.scene();
    const hud = (run.game as RunnerGame).hud;
    run.hold(100);
    this.equal([hud.prompt.visible, hud.prompt_key.text], [true, 'Space'], 'the first prompt');
    run.hold(120);
    this.equal([hud.prompt.visible, hud.prompt_key.text], [true, 'S'], 'the second');
  }

  test_the_hud_shows_the_distance_the_coins_and_a_lost_heart(): void {
    const run = this.scene();
    const game: RunnerGame = run.game as RunnerGame;
    run.play(game.make_bot('expert', 0, 1), 900);
    while (run.count('hurt') === 0 && !run.is_over()) run.hold(1);
    const world = game.world;
    this.check(world.coins > world.full_hearts && world.metres() > world.coins, 'the figures differ');
    this.equal([game.hud.distance.text, game.hud.coins.text], [`${world.metres()} m`, str(world.coins)], 'the figures');
    this.equal([game.hud.hearts.count, game.hud.hearts.total], [1, 2], 'the hearts');
  }

  test_each_gate_brings_the_next_biome_and_its_name(): void {
    const run = this.scene();
    const game: RunnerGame = run.game as RunnerGame;
    for (const gate of range(1, RunnerBiomes.ALL.length + 1)) {
      const seen: string[] = [];
      game.world.track = new RunnerTrack();
      game.world.body.x = gate * 25000.0 - 20.0;
      game.world.layer.cursor = game.world.body.x + 5000.0;
      run.hold(5);
      for (const biome of game.stage.biomes.get_children()) {
        if ((biome as Node2D).visible) seen.push(`${biome.name}: ${game.hud.banner.text}`);
      }
      const expected = RunnerBiomes.ALL[gate % RunnerBiomes.ALL.length];
      this.equal(seen, [`${expected.name.capitalize()}: ${expected.title}`], `the biome after gate ${gate}`);
    }
  }

  async test_bests_and_coins_are_saved_once_and_a_replay_earns_none(): Promise<void> {
    const scratch = DirAccess.create_temp('hoppy runner')!;
    const keeper = new SaveKeeper(scratch.get_current_dir());
    this.root.add_child(keeper);
    const run = this.scene_at_results();
    const game: RunnerGame = run.game as RunnerGame;
    const metres = game.world.metres();
    const coins = game.world.coins;
    this.check(coins > 0 && game.results.lines[0].best_mark.visible, 'the first run has coins, and is a new best');
    this.check_saved(scratch, metres, coins, 'after one run');

    this.play_again(run);
    this.equal(game.hud.best.text, `Best ${metres} m`, 'the best on show');
    this.reach_end(run);
    run.hold(game.result_delay_ticks);
    this.check(!game.results.lines[0].best_mark.visible, 'a tie is no new best');
    this.check_saved(scratch, metres, 2 * coins, 'after two');

    this.play_again(run);
    run.hold(140);
    const coins_in_all = 2 * coins + game.world.coins;
    // Quitting may close the saves before the game.
    Saves.folder = null;
    this.close_scene();
    Saves.folder = keeper.folder;
    this.check(coins_in_all > 2 * coins, 'the third run has coins too');
    this.check_saved(scratch, metres, coins_in_all, 'after leaving a third');

    Navigator.watch(ProgressStore.of(keeper.folder).replays.read(ReplayFiles.best_run('runner', 'normal'))!);
    await this.frames(2);
    const watched: RunnerGame = this.current_scene as RunnerGame;
    watched.set_physics_process(false);
    while (watched.world.hearts > 0 && watched.world.tick < 1000) watched.step();
    this.equal(watched.world.metres(), metres, "the replay's distance");
    await this.frames(3);
    this.check_saved(scratch, metres, coins_in_all, 'after watching the replay');
    keeper.free();
  }

  async test_the_menu_starts_a_run_on_hard_and_opens_the_records(): Promise<void> {
    Navigator.open_menu('runner');
    await this.frames(2);
    for (const key of [Key.KEY_DOWN, Key.KEY_RIGHT, Key.KEY_DOWN, Key.KEY_ENTER]) await this.tap_key(key);
    this.check(Overlay.current instanceof RecordsScreen, 'the records are up');
    for (const key of [Key.KEY_ESCAPE, Key.KEY_UP, Key.KEY_UP, Key.KEY_ENTER]) await this.tap_key(key);
    await this.frames(2);
    this.equal((this.current_scene as RunnerGame).world.full_hearts, 1, 'the hearts on Hard');
  }

  async test_the_menu_drops_choices_that_were_made_for_another_game(): Promise<void> {
    Navigator.next_options.setup.players = 3;
    Navigator.next_options.setup.variant = 'survival';
    Navigator.open_menu('runner');
    await this.frames(2);
    await this.tap_key(Key.KEY_ENTER);
    await this.frames(2);
    const setup = (this.current_scene as RunnerGame).session.options.setup;
    this.equal([setup.players, setup.variant], [1, 'campaign'], 'the players and the variant');
  }

  private play_again(run: ModeRun): void {
    run.hold(ResultScreen.GUARD_TICKS);
    run.hands!.flick(Key.KEY_SPACE);
    run.hold(1);
    this.equal([run.simulation.tick, (run.game as RunnerGame).world.body.y], [1.0, 0.0], 'the new run, after Space');
  }

  private check_saved(scratch: DirAccess, metres: int, coins: int, moment: string): void {
    const figures: Figures = ProgressStore.of(new SaveFolder(scratch.get_current_dir())).progress.record_of(
      'runner',
      'normal',
    ).figures;
    this.equal([figures.amount('best_metres'), figures.amount('coins')], [metres, coins], `the file ${moment}`);
  }
}
