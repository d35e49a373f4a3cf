import { LaunchOptions } from '../../core/launch/launch_options';
import { RecordedRun } from '../../core/replay/recorded_run';
import { Replay } from '../../core/replay/replay';
import { RunKind } from '../../core/saves/run_kind';
import { BrawlDrawnMatch } from '../../modes/beatem_up/drawn_match';
import { BrawlGame } from '../../modes/beatem_up/game';
import { ChoiceButton } from '../../shell/menus/choice_button';
import { Navigator } from '../../shell/navigator';
import { ProgressStore } from '../../shell/saves/progress_store';
import { Saves } from '../../shell/saves/saves';
import { GameScene } from '../../shell/session/game_scene';
import { BrawlSceneRun } from '../brawl_support/scene_run';
import { SaveSuite } from './support/save_suite';

/** Which record a run counts towards, and which run the best replay is. */
export class _SavesRecords extends SaveSuite {
  private static readonly BEST_RUN: string = 'code_city_brawl-best-normal';

  async test_company_extra_hearts_and_a_slower_game_each_have_a_record_of_their_own(): Promise<void> {
    this.launch();
    this.score_and_leave(this.scene_arena(), 1);
    const joined = this.scene_arena();
    joined.hands.flick(Key.KEY_BACKSPACE);
    this.score_and_leave(joined, 2);
    Saves.settings.change('extra_hearts', 2);
    this.score_and_leave(this.scene_arena(), 3);
    Saves.settings.change('extra_hearts', 0);
    const slowed = this.scene_arena();
    Saves.settings.change('game_speed', 70);
    slowed.hold(1);
    Saves.settings.change('game_speed', 100);
    this.score_and_leave(slowed, 4);

    this.launch();
    Navigator.open_menu(SaveSuite.MODE);
    await this.scene_changed;
    this.current_scene!.call('open_records');
    const choice: ChoiceButton = this.current_scene!.find_child('Kind', true, false) as ChoiceButton;
    const shown: string[] = [];
    const replay_scores: int[] = [];
    choice.grab_focus();
    for (const record of this.store().progress.records_of(SaveSuite.MODE, 'normal', 'campaign')) {
      shown.push(`${this.text_of('ScoreTitle')} ${this.text_of('Score')}`.trim_prefix('Best score: Normal, '));
      replay_scores.push(this.store().replays.read(this.store().replays.find_best(record))!.score);
      await this.tap_key(Key.KEY_RIGHT);
    }
    this.equal(shown, ['Solo 100', '2 players 200', 'Solo, +2 hearts 300', 'Solo, 70% speed 400'], 'the records');
    this.equal(replay_scores, [100, 200, 300, 400], 'their replays');
  }

  async test_another_try_at_survival_is_a_run_of_its_own(): Promise<void> {
    this.launch();
    const first = this.scene('1', 'survival');
    Saves.settings.change('game_speed', 70);
    first.until_phase('game_over');
    Saves.settings.change('game_speed', 100);
    first.hold(40);
    await this.frames();
    first.hands.flick(Key.KEY_ENTER);
    const second = new BrawlSceneRun(first.game, this.devices);
    second.fight_until((): boolean => second.world.total_score() > 0);
    this.check(!second.game.results.visible, 'the menu has gone');
    const end = [second.world.tick, second.world.state_hash()];
    second.game.free();
    const watched = this.play_out(
      ProgressStore.of(this.on_disk()).replays.read('code_city_brawl-survival-best-normal')!,
    ).simulation;
    this.equal([watched.tick, watched.state_hash()], end, 'how the best replay at full speed ends');
  }

  test_the_results_name_a_kind_of_run_that_is_not_the_plain_one(): void {
    this.launch();
    const game: GameScene = this.open_scene('res://scenes/runner/runner.tscn') as GameScene;
    game.set_physics_process(false);
    Saves.settings.change('game_speed', 80);
    while (!game.results.visible) game.step();
    this.equal(game.results.kind_label.text, 'Solo, 80% speed', 'the kind');
    const kind = new RunKind();
    kind.game_speed = 80;
    const progress = ProgressStore.of(this.on_disk()).progress;
    this.check(progress.record_of('runner', 'normal').is_blank(), 'the plain record has nothing');
    this.check(
      progress.record_of('runner', 'normal', 'campaign', kind).figures.amount('best_metres') > 0,
      'its own has',
    );
  }

  test_the_runners_coins_are_one_bank_and_a_game_with_no_hearts_has_no_such_assist(): void {
    this.launch();
    this.store().progress.open_record('runner', 'normal').figures.add('coins', 96);
    Saves.settings.change('extra_hearts', 2);
    const menu = this.open_scene('res://scenes/runner/menu.tscn');
    this.equal((menu.get_node('%Bests') as Label).text, 'Best 0 m · 96 coins\nSolo, +2 hearts', "the Runner's menu");
    this.equal(Navigator.take_options('candy_survival').setup.extra_hearts, 0, "Candy Survival's extra hearts");
  }

  test_a_best_replay_outlasts_weak_runs_whatever_the_progress_holds(): void {
    this.launch();
    this.score_and_leave(this.scene_arena(), 3);
    this.on_disk();
    const best = this.bytes_of(`replays/${_SavesRecords.BEST_RUN}.json`);
    for (const progress of ['damaged', '{"format": 99}']) {
      for (const file_name of ['progress.json', 'progress.json.bak']) this.put(file_name, progress.to_utf8_buffer());
      this.launch();
      for (const tokens of [1, 2]) this.score_and_leave(this.scene_arena(), tokens);
      this.on_disk();
      this.equal(this.bytes_of(`replays/${_SavesRecords.BEST_RUN}.json`), best, `the replay, beside ${progress}`);
    }
  }

  async test_the_best_replay_goes_on_through_a_retry(): Promise<void> {
    this.launch();
    const run = this.scene('1-1');
    run.until_phase('game_over');
    run.hold(40);
    await this.frames();
    run.hands.flick(Key.KEY_ENTER);
    run.until_phase('combat');
    run.fight_until((): boolean => run.world.total_score() >= 300);
    const end = [run.world.tick, run.world.total_score(), run.world.state_hash()];
    run.game.free();
    const folder = this.on_disk();
    const replay = ProgressStore.of(folder).replays.read(_SavesRecords.BEST_RUN)!;
    const watched = this.play_out(replay).simulation;
    this.equal([watched.tick, watched.total_score(), watched.state_hash()], end, 'how the replay ends');
    this.equal(
      ProgressStore.of(folder).progress.record_of(SaveSuite.MODE, 'normal').best_score,
      replay.score,
      'the best score',
    );
  }

  async test_a_replay_that_the_game_no_longer_matches_stops_says_so_and_is_kept(): Promise<void> {
    this.launch();
    const played = this.scene('1-1');
    played.fight_until((): boolean => played.world.tick >= 700);
    const score = played.world.total_score();
    played.game.free();
    const replay = ProgressStore.of(this.on_disk()).replays.read(_SavesRecords.BEST_RUN)!;
    Navigator.next_options.setup.difficulty = 'hard';
    Navigator.watch(replay);
    await this.scene_changed;
    const watched = new BrawlSceneRun(this.current_scene as BrawlGame, this.devices);
    // As if a maker had moved the start.
    watched.hero.x += 200.0;
    this.folder().notices.length = 0;
    watched.hold(600 - watched.world.tick);
    const notice = `The game has changed since this replay, so it stops at 0:10. It was left with ${score} points, after 0:11.`;
    this.equal(this.folder().notices, [notice], 'the notice');
    await this.frames(2);
    this.check_in_menu();
    this.equal(Navigator.next_options.setup.difficulty, 'hard', "the menu's own difficulty");
    this.equal(ProgressStore.of(this.on_disk()).replays.read(_SavesRecords.BEST_RUN)!.score, score, 'the file');
  }

  test_a_saved_replay_that_the_game_cannot_play_now_is_not_called_damaged(): void {
    const text = '{"format": 1, "mode": "platformer", "levels": ["0_try", "1_clover_meadow"], "inputs": [[]]}';
    DirAccess.make_dir_absolute(this.path_of('replays'));
    this.put('replays/platformer-last.json', text.to_utf8_buffer());
    const folder = this.on_disk();
    this.check(ProgressStore.of(folder).replays.read('platformer-last') === null, 'it is refused');
    this.check(folder.notices[0].contains('it starts in "0_try", which Platformer does not have'), folder.notices[0]);
    this.equal(this.bytes_of('replays/platformer-last.json'), text.to_utf8_buffer(), 'the file');
  }

  test_the_tick_that_ends_a_run_leaves_its_replay_to_a_worker(): void {
    this.launch();
    const run = this.scene_arena();
    run.collect('token');
    run.fall();
    run.until_phase('game_over');
    this.check(!this.store().replays.writes.is_idle(), 'the job has not been waited for');
    this.equal(
      ProgressStore.of(this.on_disk()).replays.read(_SavesRecords.BEST_RUN)!.result,
      'defeat',
      'what it writes',
    );
  }

  /** A token is worth 100. */
  private score_and_leave(run: BrawlSceneRun, tokens: int): void {
    for (const _token of range(tokens)) run.collect('token');
    run.game.free();
    Navigator.next_options = new LaunchOptions();
  }

  private play_out(replay: Replay): RecordedRun {
    const run = new RecordedRun(new BrawlDrawnMatch(replay.setup), replay.setup);
    run.play_back(replay);
    while (!run.is_over()) run.step(run.bot_frames());
    return run;
  }

  private text_of(label: string): string {
    return (this.current_scene!.find_child(label, true, false) as Label).text;
  }
}
