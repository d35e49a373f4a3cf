import { LaunchOptions } from '../../core/launch/launch_options';
import { Replay } from '../../core/replay/replay';
import { BrawlGame } from '../../modes/beatem_up/game';
import { Navigator } from '../../shell/navigator';
import { InputBindings } from '../../shell/saves/input_bindings';
import { ProgressStore } from '../../shell/saves/progress_store';
import { SaveFolder } from '../../shell/saves/save_folder';
import { Saves } from '../../shell/saves/saves';
import { BrawlSceneRun } from '../brawl_support/scene_run';
import { SaveSuite } from './support/save_suite';

/** What is saved and when, and what happens to a file that is damaged, newer or cannot be written. */
export class _Saves extends SaveSuite {
  private static readonly LAST_RUN: string = 'code_city_brawl-last';
  private static readonly BEST_RUN: string = 'code_city_brawl-best-normal';

  async test_a_damaged_save_is_kept_and_the_hub_opens_on_its_backup_and_says_so(): Promise<void> {
    const whole = this.save_scores(100, 200);
    const zeros = PackedByteArray();
    zeros.resize(whole.size());
    const damages = [PackedByteArray(), whole.slice(0, 90), zeros, '{"format": 1, "records": 3}'.to_utf8_buffer()];
    for (const index of range(damages.length)) {
      this.put('progress.json', damages[index]);
      const keeper = this.launch();
      Navigator.open_hub();
      await this.frames(2);
      this.equal([String(this.current_scene!.name), this.best_score(this.folder())], ['Hub', 100], 'scene and score');
      this.check(keeper.board.visible && keeper.board.label.text.contains('Its backup was loaded'), 'it says so');
      this.equal(this.bytes_of(`progress.json.damaged-${index + 1}`), damages[index], 'the file that was kept');
    }
    this.equal(this.on_disk().notices, [], 'the notices of the next launch');
  }

  test_with_no_backup_it_starts_on_the_defaults_and_says_so(): void {
    this.put('settings.json', '[1, 2]'.to_utf8_buffer());
    const folder = this.on_disk();
    this.equal(folder.settings.value('master_volume'), 100, 'the volume');
    this.check(folder.notices[0].contains('kept as settings.json.damaged-1. There is no backup'), folder.notices[0]);
  }

  test_a_save_cut_at_every_length_loads_its_backup(): void {
    const whole = this.save_scores(100, 200);
    // Only its last line break can go unmissed.
    for (const length of range(whole.size() + 1)) {
      this.put('progress.json', whole.slice(0, length));
      this.equal(this.best_score(this.on_disk()), length < whole.size() - 1 ? 100 : 200, `the score, cut at ${length}`);
      DirAccess.remove_absolute(this.path_of('progress.json.damaged-1'));
    }
  }

  test_a_file_from_a_newer_version_is_never_overwritten(): void {
    const newer = '{"format": 4, "stars": 7}'.to_utf8_buffer();
    const folder = this.on_disk();
    this.put('progress.json', newer);
    this.check(!ProgressStore.of(folder).store_progress(), 'a game that was already running does not write');
    const later = this.on_disk();
    this.check(
      later.notices[0].contains('newer version') && !ProgressStore.of(later).store_progress(),
      'nor does one launched later',
    );
    this.equal(this.bytes_of('progress.json'), newer, 'the file');
  }

  test_a_file_over_its_limit_is_not_read(): void {
    const text = '{"format": 1, "settings": {"shake": 0}}';
    this.put('settings.json', text.rpad(65536).to_utf8_buffer());
    this.equal(this.on_disk().settings.value('shake'), 0, 'the setting, at 64 KB');
    this.put('settings.json', text.rpad(65537).to_utf8_buffer());
    this.check(this.on_disk().notices[0].contains('over the limit of 64 KB'), 'one byte more is refused');
  }

  test_an_engine_resource_in_a_save_is_not_loaded(): void {
    this.put('settings.json', '{"format": 1, "settings": {"shake": "Object(Node)"}}'.to_utf8_buffer());
    this.put('progress.json', '[gd_resource type="GDScript" format=3]'.to_utf8_buffer());
    const notices = this.on_disk().notices;
    this.check(notices[0].contains('is the text "Object(Node)"') && notices[1].contains('not valid JSON'), 'both fail');
  }

  test_a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on(): void {
    this.put('replays', PackedByteArray());
    this.launch();
    const run = this.scoring_run(1);
    for (const _time of range(2)) this.root.propagate_notification(Node.NOTIFICATION_APPLICATION_PAUSED);
    this.store().replays.finish();
    const notice = 'code_city_brawl-last.json was not saved: its folder cannot be made. You can play on.';
    this.equal(this.folder().notices, [notice], 'the notices');
    run.hands.flick(Key.KEY_ESCAPE);
    run.collect('token');
    this.equal(run.world.total_score(), 200, 'the score, playing on');
  }

  async test_a_score_a_key_and_a_replay_survive_a_restart(): Promise<void> {
    this.launch();
    const keys = InputBindings.in_force(Saves.settings, false);
    keys.bind(keys.first_slot_of('jump'), Key.KEY_P);
    Saves.settings.change_bindings(false, keys.codes);
    Saves.settings.change('extra_hearts', 1);
    this.store().progress.open_record(SaveSuite.MODE, 'normal').note_score(1500);
    const played = this.scene('1-1');
    while (played.world.total_score() === 0 && played.world.tick < 3000) played.tap('attack');
    const state = played.world.state_hash();
    await this.leave(played);
    Saves.settings.change('extra_hearts', 0);

    this.launch();
    this.current_scene!.call('open_records');
    this.equal((this.current_scene!.find_child('Score', true, false) as Label).text, '1500', 'the score');
    (this.current_scene!.find_child('WatchLast', true, false) as Button).grab_focus();
    const watched = await this.run_after_enter();
    watched.hold(played.world.tick - watched.world.tick);
    this.equal(watched.world.state_hash(), state, 'the hash at the end of the replay');
    await this.frames(2);
    this.check_in_menu();
    const run = this.scene_arena();
    run.hands.flick(Key.KEY_P);
    run.hold(2);
    this.equal(run.count('jump'), 1, 'the jumps from the new key');
  }

  async test_clearing_a_district_saves_its_rank_and_continue_runs_into_the_next(): Promise<void> {
    this.launch();
    const run = this.scene('1');
    run.until_phase('combat');
    run.world.encounter.begin_room(run.world, 2);
    run.empty_room();
    run.beat_boss();
    this.equal(
      ProgressStore.of(this.on_disk()).progress.record_of(SaveSuite.MODE, 'normal').ranks,
      ['A'],
      'the ranks, saved at once',
    );
    await this.leave(run);
    run.hands.flick(Key.KEY_DOWN);
    const continued = await this.run_after_enter();
    continued.hold(40);
    this.equal([continued.phase(), continued.banner().to_upper()], ['entry', 'SECURITY SECTOR'], 'where it goes on');
  }

  test_the_last_replay_follows_every_run_and_the_best_only_a_better_one(): void {
    this.launch();
    const ticks: int[] = [];
    for (const tokens of [2, 3, 1]) ticks.push(this.scoring_run(tokens).world.tick);
    this.scene('').game.free();
    const folder = this.on_disk();
    this.equal(
      ProgressStore.of(folder).replays.read(_Saves.LAST_RUN)!.total_ticks(),
      ticks[2],
      'the last run in which anything happened',
    );
    this.equal(ProgressStore.of(folder).replays.read(_Saves.BEST_RUN)!.total_ticks(), ticks[1], 'the best run');
    this.equal(this.best_score(folder), 300, 'the best score');
  }

  test_going_to_the_background_saves_the_run_and_the_settings(): void {
    this.launch();
    this.scoring_run(1);
    Saves.settings.change('rumble', 40);
    this.root.propagate_notification(Node.NOTIFICATION_APPLICATION_PAUSED);
    const folder = this.on_disk();
    this.equal([folder.settings.value('rumble'), this.best_score(folder)], [40, 100], 'the setting and the score');
    this.check(ProgressStore.of(folder).replays.read(_Saves.LAST_RUN) !== null, 'the replay is there');
  }

  test_a_bot_and_a_replay_save_nothing(): void {
    this.launch();
    this.scoring_run(1).game.free();
    const replay = this.store().replays.read(_Saves.LAST_RUN)!;
    // Its token came from no input, so it would stop short of its stored score.
    replay.ticks = Replay.UNKNOWN_TICKS;
    const saved = [this.bytes_of('progress.json'), this.bytes_of(`replays/${_Saves.LAST_RUN}.json`)];
    for (const is_bot of [true, false]) {
      Navigator.next_options = new LaunchOptions();
      Navigator.next_options.setup.start = '1-3';
      if (is_bot) Navigator.next_options.bot_name = 'expert';
      else Navigator.next_options.replay = replay;
      const run = new BrawlSceneRun(
        this.open_scene(`res://scenes/beatem_up/${this.route}.tscn`) as BrawlGame,
        this.devices,
      );
      run.empty_room();
      run.idle_boss('rest').hp = 1;
      run.until_event('rank', is_bot ? '' : 'attack');
      run.game.free();
      this.equal([this.bytes_of('progress.json'), this.bytes_of(`replays/${_Saves.LAST_RUN}.json`)], saved, 'files');
    }
  }

  /** The first goes to the backup. Gives the bytes of the second. */
  private save_scores(first: int, second: int): PackedByteArray {
    const folder = this.on_disk();
    for (const score of [first, second]) {
      ProgressStore.of(folder).progress.open_record(SaveSuite.MODE, 'normal').note_score(score);
      ProgressStore.of(folder).store_progress();
    }
    return this.bytes_of('progress.json');
  }

  private best_score(folder: SaveFolder): int {
    return ProgressStore.of(folder).progress.record_of(SaveSuite.MODE, 'normal').best_score;
  }

  /** A token is worth 100. */
  private scoring_run(tokens: int): BrawlSceneRun {
    const run = this.scene_arena();
    for (const _token of range(tokens)) run.collect('token');
    return run;
  }

  private async run_after_enter(): Promise<BrawlSceneRun> {
    this.devices.key(Key.KEY_ENTER, true);
    this.devices.key(Key.KEY_ENTER, false);
    await this.scene_changed;
    return new BrawlSceneRun(this.current_scene as BrawlGame, this.devices);
  }
}
