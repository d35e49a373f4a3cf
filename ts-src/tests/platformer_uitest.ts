import { Buttons } from '../core/buttons';
import { RunSetup } from '../core/run_setup';
import { PlatformerGame } from '../modes/platformer/game';
import { PlatformerRecords } from '../modes/platformer/view/records';
import { SaveKeeper } from '../shell/app/save_keeper';
import { ResultScreen } from '../shell/menus/result_screen';
import { ProgressStore } from '../shell/saves/progress_store';
import { SaveFolder } from '../shell/saves/save_folder';
import { ModeRun } from './mode_support/run';
import { ModeUitest } from './mode_support/uitest';

export class _PlatformerUitest extends ModeUitest {
  private static readonly MOST_FALLS: int = 10;

  route(): string {
    return 'platformer';
  }

  /** The menus list every level in the folder, so a maker's own levels follow the shipped ones here. */
  setup_for(run_seed: int, start: string): RunSetup {
    const setup = super.setup_for(run_seed, start);
    setup.levels = this.manifest().levels.by_number();
    return setup;
  }

  /** Drops Hoppy below the level until no life is left. */
  reach_end(run: ModeRun): void {
    for (const _fall of range(_PlatformerUitest.MOST_FALLS)) {
      if (run.is_over()) return;
      const course = this.game_of(run).world!.course;
      course.hero.place(course.hero.x, course.level.tiles.bottom() + 200.0);
      run.hold(57);
    }
  }

  test_the_hud_and_the_sounds_follow_a_coin_and_a_hit(): void {
    const run = this.scene();
    const game = this.game_of(run);
    while (run.count('coin') === 0) run.step(Buttons.RIGHT);
    this.equal(
      [game.hud.score.text, game.hud.coins.text, game.hud.title.text],
      ['00010', '1', 'Clover Meadow'],
      'the HUD',
    );
    this.equal([game.sound.effects.count('coin'), game.sound.music.track], [1, 'meadow_march'], 'the sounds');

    game.world!.course.hero.place(2500.0, 576.0);
    while (run.count('hurt') === 0 && run.simulation.tick < 900) run.step(0);
    this.equal([game.hud.hearts.count, game.hud.lives.text], [2, '5'], 'the hearts and the lives');
    this.check(game.stage.camera.shake > 0.0, 'the camera shakes');
    const opacities: float[] = [];
    for (const _tick of range(20)) {
      run.step(Buttons.LEFT);
      if (!opacities.includes(game.stage.hero.modulate.a)) opacities.push(game.stage.hero.modulate.a);
    }
    this.equal(opacities.length, 2, 'the opacities that he blinks between');
  }

  test_the_camera_looks_ahead_and_stays_inside_the_level(): void {
    const run = this.scene();
    const game = this.game_of(run);
    const course = game.world!.course;
    run.hold(40, Buttons.LEFT);
    this.equal(game.stage.camera.position, Vector2(640.0, 344.0), 'the camera at the left wall');
    run.hold(200, Buttons.RIGHT);
    this.check(game.stage.camera.position.x > course.hero.x + 120.0, 'the camera is ahead of him');
    course.hero.place(course.level.tiles.right() - 40.0, 576.0);
    run.hold(2);
    this.equal(game.stage.camera.position.x, course.level.tiles.right() - 640.0, 'the camera at the right wall');
  }

  async test_a_retry_starts_the_level_that_was_lost(): Promise<void> {
    const run = this.scene(1, '3');
    this.finish_level(run, 0);
    run.hold(270);
    this.reach_end(run);
    run.hold(run.game!.result_delay_ticks + ResultScreen.GUARD_TICKS);
    await this.frames();
    run.hands!.click(run.game!.results.retry_button);
    run.hold(1);
    const game = this.game_of(run);
    this.equal(
      [game.hud.title.text, game.hud.lives.text, game.sound.music.track],
      ['The Cellars', '5', 'goblin_keep'],
      'the new run',
    );
  }

  async test_a_best_time_is_kept_only_when_beaten_and_shows_in_the_records(): Promise<void> {
    const scratch = DirAccess.create_temp('hoppy saves')!;
    const keeper = new SaveKeeper(scratch.get_current_dir());
    this.root.add_child(keeper);
    const notes: string[] = [];
    for (const wait_ticks of [119, 179, 59]) {
      const run = this.scene();
      this.finish_level(run, wait_ticks);
      notes.push(this.game_of(run).hud.card.best.text);
    }
    this.equal(notes, ['NEW BEST', 'Best 0:02.00', 'NEW BEST'], 'the notes on the card');
    const on_disk = new SaveFolder(scratch.get_current_dir());
    this.equal(
      ProgressStore.of(on_disk).progress.record_of('platformer', 'normal').figures.amount('level_clover_meadow_ticks'),
      60,
      'the saved time',
    );

    this.close_scene();
    const menu = this.open_scene(this.manifest().menu_path);
    this.equal((menu.get_node('%Continue') as Button).text, 'Continue: Level 2', 'the menu');
    await this.frames();
    this.devices.click((menu.get_node('%Records') as Control).get_global_rect().get_center());
    await this.frames();
    const times = this.root.find_children('Time', 'Label', true, false);
    this.equal(
      [(times[0] as Label).text, (times[1] as Label).text],
      ['0:01.00', '-:--.--'],
      'the times in the records',
    );
    this.close_scene();
    keeper.free();
  }

  async test_clearing_the_last_level_alone_unlocks_no_other(): Promise<void> {
    const scratch = DirAccess.create_temp('hoppy saves')!;
    const keeper = new SaveKeeper(scratch.get_current_dir());
    this.root.add_child(keeper);
    const level_count = this.manifest().levels.files.length;
    this.finish_level(this.scene(1, str(level_count)), 10);
    this.close_scene();
    const menu = this.open_scene(this.manifest().menu_path);
    this.check(!(menu.get_node('%Continue') as Button).visible, 'there is nothing to continue');
    menu.call('open_records');
    await this.frames();
    const locked: boolean[] = [];
    for (const card of this.root.find_children('Stage?', 'Button', true, false)) locked.push((card as Button).disabled);
    const expected = range(level_count).map((index) => index > 0 && index < level_count - 1);
    this.equal(locked, expected, 'the locked levels');
    this.close_scene();
    keeper.free();
  }

  test_a_run_through_other_levels_has_a_best_time_of_its_own(): void {
    const levels = this.manifest().levels;
    levels.files = levels.numbered;
    const whole = PlatformerRecords.best_run_figure(levels);
    levels.files = levels.files.slice(0, 1);
    this.equal(
      [whole, PlatformerRecords.best_run_figure(levels)],
      ['run_ticks', 'run_ticks clover_meadow'],
      'the figures',
    );
  }

  private game_of(run: ModeRun): PlatformerGame {
    return run.game as PlatformerGame;
  }

  private finish_level(run: ModeRun, wait_ticks: int): void {
    run.hold(wait_ticks);
    const course = this.game_of(run).world!.course;
    const flag = course.level.things[course.level.goal_index];
    course.hero.place(flag.x, flag.y);
    run.hold(1);
  }
}
