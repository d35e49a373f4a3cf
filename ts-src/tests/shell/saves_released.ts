import { GameRecord } from '../../core/saves/game_record';
import { LanProfile } from '../../shell/lan/profile';
import { Navigator } from '../../shell/navigator';
import { ProgressStore } from '../../shell/saves/progress_store';
import { SaveFolder } from '../../shell/saves/save_folder';
import { GameScene } from '../../shell/session/game_scene';
import { SaveSuite } from './support/save_suite';

/** A player's files as release 7d55fdc wrote them, opened by today's game. */
export class _SavesReleased extends SaveSuite {
  private static readonly FIXTURES: string = '../tests/released/fixtures/player';
  /** Each record's key, score, cleared districts, ranks and figures. */
  private static readonly RECORDS: string[] = [
    'runner campaign normal  837 [] [] {"best_metres": 402, "best_coins": 87, "coins": 96}',
    'platformer campaign normal  750 ["clover_meadow"] ["A"] {"level_clover_meadow_ticks": 3048}',
    'candy_survival campaign normal  229 [] [] {}',
    'code_city_brawl survival normal -2p-2hearts 900 [] [] {"wave": 2}',
    'heroes_vs_villains campaign easy  4480 [] [] {}',
    'code_city_brawl campaign easy  25815 ["1"] ["S"] {}',
  ];

  before_each(): void {
    super.before_each();
    DirAccess.make_dir_absolute(this.path_of('replays'));
    for (const folder of ['', 'replays']) {
      const source = this.fixture('saves').path_join(folder);
      for (const file_name of DirAccess.get_files_at(source)) {
        DirAccess.copy_absolute(source.path_join(file_name), this.path_of(folder.path_join(file_name)));
      }
    }
  }

  test_every_record_setting_and_replay_is_whole_before_and_after_saving(): void {
    this.check_whole(this.launch().folder);
    this.equal(this.bytes_of('progress.json'), this.released('progress.json'), 'the file, after opening alone');
    this.check(this.store().store_progress() && this.folder().store_settings(), 'it saves');
    this.check_whole(this.on_disk());
  }

  test_the_lan_profile_is_whole(): void {
    const profile = new LanProfile(this.fixture('lan.json'));
    this.equal([profile.player_name, profile.address, profile.token], ['Hoppy', '127.0.0.1:36522', 240164661602], 'it');
  }

  async test_the_screens_show_the_records_and_play_the_best_run(): Promise<void> {
    this.launch();
    Navigator.open_menu('platformer');
    await this.scene_changed;
    this.equal((this.current_scene!.get_node('%Continue') as Button).text, 'Continue: Level 2', 'the menu');
    this.current_scene!.call('open_records');
    const shown = ['Score', 'Rank', 'Time'].map((label: string): string => this.text_of(label));
    this.equal(shown, ['750', 'A', '0:50.80'], "the Platformer's records");
    Navigator.open_menu('runner');
    await this.scene_changed;
    this.current_scene!.call('open_records');
    (this.current_scene!.find_child('WatchBest', true, false) as Button).grab_focus();
    for (const is_down of [true, false]) this.devices.key(Key.KEY_ENTER, is_down);
    await this.scene_changed;
    const simulation = this.run_to_the_end(this.current_scene as GameScene).simulation!;
    this.equal([simulation.tick, simulation.total_score()], [2639, 837], "the Runner's best run");
  }

  test_the_best_replay_of_an_assisted_pair_makes_room_for_a_solo_one(): void {
    this.launch();
    const run = this.scene('1', 'survival');
    run.fight_until((): boolean => run.world.total_score() > 0);
    run.game.free();
    const folder = this.on_disk();
    const best_runs: string[] = [];
    for (const record of ProgressStore.of(folder).progress.records_of(SaveSuite.MODE, 'normal', 'survival')) {
      best_runs.push(ProgressStore.of(folder).replays.find_best(record).trim_prefix('code_city_brawl-survival-best-'));
    }
    this.equal(best_runs, ['normal-2p-2hearts', 'normal'], 'the best runs');
    this.check(
      !FileAccess.file_exists(this.path_of('replays/code_city_brawl-survival-best-normal.json.bak')),
      'its backup went too',
    );
    const old = this.released('replays/code_city_brawl-survival-best-normal.json');
    this.equal(this.bytes_of('replays/code_city_brawl-survival-best-normal-2p-2hearts.json'), old, 'the old one');
  }

  test_a_best_replay_with_no_score_of_its_own_is_played_before_anything_replaces_it(): void {
    for (const file_name of ['progress.json', 'progress.json.bak']) this.put(file_name, PackedByteArray());
    this.launch();
    const game = this.run_to_the_end(this.open_scene('res://scenes/runner/runner.tscn') as GameScene);
    const folder = this.on_disk();
    const best = 'replays/runner-best-normal.json';
    this.equal(this.bytes_of(best), this.released(best), 'the replay, after a weak run');
    const better = ProgressStore.of(folder).replays.read('runner-last')!;
    this.equal(better.score, game.simulation!.total_score(), "the last run's score");
    better.score = 838;
    ProgressStore.of(folder).replays.keep(better);
    this.equal(
      ProgressStore.of(folder).replays.read('runner-best-normal')!.score,
      838,
      'the best score, after a better one',
    );
  }

  test_a_backup_of_the_progress_does_not_say_what_a_best_replay_is_worth(): void {
    const earlier = this.released('progress.json').get_string_from_utf8().replaceAll('837', '5');
    this.put('progress.json.bak', earlier.to_utf8_buffer());
    this.put('progress.json', PackedByteArray());
    this.launch();
    this.run_to_the_end(this.open_scene('res://scenes/runner/runner.tscn') as GameScene);
    this.on_disk();
    const best = 'replays/runner-best-normal.json';
    this.equal(this.bytes_of(best), this.released(best), 'the replay, after a weak run');
  }

  private check_whole(folder: SaveFolder): void {
    this.equal(
      ProgressStore.of(folder).progress.records.map((record: GameRecord): string => this.describe(record)),
      _SavesReleased.RECORDS,
      'the records',
    );
    const chosen = ['music_volume', 'shake', 'text_size', 'left_handed', 'touch_opacity'];
    this.equal(
      chosen.map((setting: string): int => folder.settings.value(setting)),
      [60, 50, 110, 1, 70],
      'the settings',
    );
    for (const record of ProgressStore.of(folder).progress.records) {
      const best = ProgressStore.of(folder).replays.read(ProgressStore.of(folder).replays.find_best(record));
      const last = ProgressStore.of(folder).replays.read(
        ProgressStore.of(folder).replays.find_last(record.mode, record.variant),
      );
      this.check(best !== null && last !== null && best.total_ticks() > 1000, `${record.key()} has both replays`);
    }
    this.equal(folder.notices, [], 'the notices');
  }

  private describe(record: GameRecord): string {
    const districts = `${JSON.stringify(record.cleared)} ${JSON.stringify(record.ranks)}`;
    return `${record.key()} ${record.best_score} ${districts} ${record.figures.to_text()}`;
  }

  private run_to_the_end(game: GameScene): GameScene {
    game.set_physics_process(false);
    while (game.simulation!.result() === 'unfinished') game.step();
    return game;
  }

  private text_of(label: string): string {
    return (this.current_scene!.find_child(label, true, false) as Label).text;
  }

  private released(file_name: string): PackedByteArray {
    return FileAccess.get_file_as_bytes(this.fixture('saves').path_join(file_name));
  }

  private fixture(file_name: string): string {
    return ProjectSettings.globalize_path('res://')
      .path_join(_SavesReleased.FIXTURES)
      .path_join(file_name)
      .simplify_path();
  }
}
