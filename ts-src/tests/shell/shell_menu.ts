import { Bot } from '../../core/bot';
import { GameArguments } from '../../core/launch/game_arguments';
import { LaunchOptions } from '../../core/launch/launch_options';
import { MenuMemory } from '../../shell/menus/menu_memory';
import { Navigator } from '../../shell/navigator';
import { PlaySession } from '../../shell/session/play_session';
import { FrameLog } from './support/frame_log';
import { SaveSuite } from './support/save_suite';
import { StagedManifests } from './support/staged_manifests';

/** The menu behind a cabinet offers what the manifests list, and each variant keeps its own records. */
export class _ShellMenu extends SaveSuite {
  private manifests: StagedManifests | null = null;

  before_each(): void {
    super.before_each();
    this.manifests = new StagedManifests();
    Navigator.next_options = new LaunchOptions();
    this.launch();
  }

  after_each(): void {
    super.after_each();
    this.manifests!.put_away();
  }

  async test_each_game_offers_what_its_manifest_lists(): Promise<void> {
    await this.open_menu();
    const first = 'Game: Code City Brawl|Play Code City Brawl|Difficulty: Normal|Mode: Campaign|Players: 1';
    this.equal(this.rows(), `${first}|Records and replays|Back`, 'the rows');
    this.equal(this.round_of('Mode'), ['Survival', 'Boss Rush', 'Training', 'Campaign'], 'the variants');
    for (const row of ['Mode', 'Players', 'Game']) this.press_on(row, Key.KEY_RIGHT);
    const second = 'Game: Heroes vs. Villains|Play Heroes vs. Villains|Difficulty: Normal|Mode: Campaign';
    this.equal(this.rows(), `${second}|Records and replays|Back`, 'the rows of a game for one, with no Survival');
    this.equal(this.round_of('Mode'), ['Boss Rush', 'Campaign', 'Boss Rush', 'Campaign'], 'its variants');
    this.press_on('Mode', Key.KEY_LEFT);
    this.press_on('Play', Key.KEY_ENTER);
    await this.scene_changed;
    const setup = Navigator.next_options.setup;
    this.equal([String(this.current_scene!.name), setup.variant, setup.players], ['KeyCap', 'boss_rush', 1], 'the run');
  }

  async test_continue_offers_every_unlocked_district_of_the_chosen_campaign(): Promise<void> {
    this.store().progress.open_record('heroes_vs_villains', 'easy').clear_stage('2', 'A');
    await this.open_menu();
    this.check(!this.rows().contains('Continue'), 'the other campaign has none');
    this.press_on('Game', Key.KEY_RIGHT);
    this.equal(this.round_of('Continue'), ['District 1', 'District 2', 'District 3', 'District 1'], 'the districts');
    for (const key of [Key.KEY_RIGHT, Key.KEY_ENTER]) this.press_on('Continue', key);
    await this.scene_changed;
    this.equal(Navigator.next_options.setup.start, '2', 'the start');
  }

  async test_survival_is_played_in_the_chosen_arena_which_the_next_variant_forgets(): Promise<void> {
    await this.open_menu();
    this.press_on('Mode', Key.KEY_RIGHT);
    this.press_on('Arena', Key.KEY_LEFT);
    this.equal(
      [this.row('Arena').text, Navigator.next_options.setup.start],
      ['Arena: Git Repository HQ', '3'],
      'Survival',
    );
    this.press_on('Mode', Key.KEY_RIGHT);
    this.equal([this.row('Arena').visible, Navigator.next_options.setup.start], [false, ''], 'Boss Rush');
  }

  async test_the_menu_reopens_on_the_last_runs_choices_and_the_hub_forgets_them(): Promise<void> {
    const session = this.play('survival', 1);
    session.options.setup.players = 2;
    session.options.setup.start = '2';
    session.leave_to_menu();
    await this.scene_changed;
    this.check(
      this.rows().contains('Play Survival|Difficulty: Normal|Mode: Survival|Arena: Security Sector|Players: 2'),
      this.rows(),
    );
    this.press_on('Back', Key.KEY_ENTER);
    await this.scene_changed;
    this.equal([Navigator.next_options.setup.variant, Navigator.next_options.setup.players], ['campaign', 1], 'next');
  }

  async test_the_choices_are_there_at_the_next_launch_unless_arguments_give_others(): Promise<void> {
    await this.open_menu();
    for (const row of ['Difficulty', 'Mode', 'Arena', 'Players']) this.press_on(row, Key.KEY_RIGHT);
    const chosen = this.rows();
    this.check(chosen.contains('Difficulty: Hard|Mode: Survival|Arena: Security Sector|Players: 2'), chosen);
    this.press_on('Back', Key.KEY_ENTER);
    await this.scene_changed;
    await this.relaunch([]);
    this.equal(this.rows(), chosen, 'the menu');
    await this.relaunch(['--difficulty=normal', '--players=1']);
    this.check(this.rows().contains('Difficulty: Normal|Mode: Campaign|Players: 1'), this.rows());
    await this.relaunch([]);
    this.equal(this.rows(), chosen, 'the menu after that');
    this.press_on('Game', Key.KEY_RIGHT);
    await this.relaunch([]);
    this.check(this.rows().startsWith('Game: Heroes vs. Villains'), this.rows());
  }

  async test_survival_keeps_its_best_wave_apart_from_the_campaign(): Promise<void> {
    for (const waves of [7, 12, 3]) this.play('survival', waves).free();
    this.launch();
    await this.open_menu();
    this.equal(await this.records(), ['Best score: Normal, Solo', '0', 'no replay'], "the campaign's records");
    this.press_on('Mode', Key.KEY_RIGHT);
    this.equal(await this.records(), ['Best wave: Normal, Solo', '12', 'replay'], "Survival's records");
  }

  async test_training_records_nothing(): Promise<void> {
    const session = this.play('training', 5);
    session.clear_stage(1, 'S');
    session.free();
    const folder = this.path_of('');
    this.equal(DirAccess.get_files_at(folder).size() + DirAccess.get_directories_at(folder).size(), 0, 'the files');
    await this.open_menu();
    this.press_on('Mode', Key.KEY_LEFT);
    this.check(this.row('Records').disabled, 'it has no records to open');
  }

  test_players_who_share_the_keyboard_or_lack_a_device_are_told_once(): void {
    for (const players of [1, 2, 3]) this.play('training', 3, players).free();
    const told = ['Player 1: WASD. Player 2: Arrows. Pause to see your keys.', 'Player 3 needs a controller.'];
    this.equal(this.folder().notices, told, 'the notices');
  }

  private async open_menu(): Promise<void> {
    Navigator.open_menu(SaveSuite.MODE);
    await this.scene_changed;
  }

  private async relaunch(words: string[]): Promise<void> {
    this.current_scene!.free();
    this.launch();
    Navigator.next_options = new GameArguments(words).options;
    MenuMemory.recall_difficulty(Navigator.next_options);
    await this.open_menu();
  }

  /** A run of so many ticks, each of which is a wave. */
  private play(variant: string, ticks: int, players: int = 1): PlaySession {
    const options = new LaunchOptions();
    options.setup.mode = SaveSuite.MODE;
    options.setup.variant = variant;
    options.setup.players = players;
    const session = new PlaySession();
    const no_bots: Bot[] = [];
    this.root.add_child(session);
    session.begin(options, new FrameLog(), no_bots);
    for (const _tick of range(ticks)) session.step();
    return session;
  }

  private row(row_name: string): Button {
    return this.current_scene!.get_node(`%${row_name}`) as Button;
  }

  private rows(): string {
    const texts: string[] = [];
    for (const row of this.current_scene!.get_node('%Buttons')!.get_children()) {
      if (row instanceof Button && row.visible) texts.push(row.text);
    }
    return texts.join('|');
  }

  private press_on(row_name: string, key: Key): void {
    this.row(row_name).grab_focus();
    for (const is_down of [true, false]) this.devices.key(key, is_down);
  }

  /** What four presses of right choose. */
  private round_of(row_name: string): string[] {
    const choices: string[] = [];
    for (const _press of range(4)) {
      this.press_on(row_name, Key.KEY_RIGHT);
      choices.push(this.row(row_name).text.get_slice(': ', 1));
    }
    return choices;
  }

  private async records(): Promise<string[]> {
    this.press_on('Records', Key.KEY_ENTER);
    const shown: string[] = [];
    for (const label of ['ScoreTitle', 'Score']) {
      shown.push((this.current_scene!.find_child(label, true, false) as Label).text);
    }
    shown.push((this.current_scene!.find_child('WatchBest', true, false) as Button).disabled ? 'no replay' : 'replay');
    await this.tap_key(Key.KEY_ESCAPE);
    return shown;
  }
}
