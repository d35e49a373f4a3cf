import { LaunchOptions } from '../../../core/launch/launch_options';
import { InputTrack } from '../../../core/replay/input_track';
import { Replay } from '../../../core/replay/replay';
import { RunKind } from '../../../core/saves/run_kind';
import { BrawlStageFlow } from '../../../modes/beatem_up/rules/flow/stage_flow';
import { Navigator } from '../../../shell/navigator';
import { ProgressStore } from '../../../shell/saves/progress_store';
import { Saves } from '../../../shell/saves/saves';
import { SettingsScreen } from '../../../shell/settings/settings_screen';
import { SaveSuite } from './save_suite';

/** Opens any screen by name, for a player who has unlocked every district and has both replays. */
export class StagedSuite extends SaveSuite {
  static readonly SETTINGS_PAGES: string[] = ['General', 'Keyboard', 'Controller', 'Touch', 'Accessibility'];

  /** Held, so that their pictures and music are read only once. */
  kept_scenes: PackedScene[] = [
    load<PackedScene>(Navigator.HUB_PATH),
    load<PackedScene>(SaveSuite.MENU_PATH),
    load<PackedScene>(SettingsScreen.SCENE_PATH),
  ];

  before_each(): void {
    super.before_each();
    const folder = this.on_disk();
    const record = ProgressStore.of(folder).progress.open_record(SaveSuite.MODE, 'normal');
    record.clear_stage('1', 'S');
    record.clear_stage('2', 'B');
    record.note_score(18250);
    const pair = new RunKind();
    pair.players = 2;
    ProgressStore.of(folder).progress.open_record(SaveSuite.MODE, 'normal', 'campaign', pair).note_score(26400);
    ProgressStore.of(folder).store_progress();
    // The first stays the best, since the second does not beat it.
    for (const run_seed of [22, 11]) ProgressStore.of(folder).replays.keep(this.idle_replay(run_seed));
  }

  /** `hub`, `menu`, `records`, `credits`, `pause`, `ask Leave`, `ask Quit`, a page of the settings, or a phase of the brawler. */
  async open_screen(screen: string): Promise<void> {
    this.paused = false;
    if (Saves.folder === null) this.launch();
    Navigator.next_options = new LaunchOptions();
    Saves.settings.menu_rows.length = 0;
    if (screen === 'pause') this.scene_arena().hands.flick(Key.KEY_ESCAPE);
    else if (screen.startsWith('ask ')) this.open_question(screen.trim_prefix('ask '));
    else if (BrawlStageFlow.PHASE_NAMES.includes(screen)) this.scene_in(screen).hold(screen === 'victory' ? 110 : 35);
    else await this.open_shell_screen(screen);
    await this.frames();
  }

  private open_question(button_name: string): void {
    const run = this.scene_arena();
    run.hands.flick(Key.KEY_ESCAPE);
    (run.game.pause_menu.find_child(button_name) as Button).grab_focus();
    run.hands.flick(Key.KEY_ENTER);
  }

  private async open_shell_screen(screen: string): Promise<void> {
    if (screen === 'menu' || screen === 'records') Navigator.open_menu(SaveSuite.MODE);
    else Navigator.open_hub();
    await this.scene_changed;
    if (screen === 'records') this.current_scene!.call('open_records');
    if (screen === 'credits') SettingsScreen.open(this.current_scene!).open_credits();
    const tab = StagedSuite.SETTINGS_PAGES.indexOf(screen);
    if (tab >= 0) SettingsScreen.open(this.current_scene!).tabs.current_tab = tab;
  }

  private idle_replay(run_seed: int): Replay {
    const track = new InputTrack();
    track.add(600, 0);
    const replay = new Replay();
    replay.setup.mode = SaveSuite.MODE;
    replay.setup.run_seed = run_seed;
    replay.tracks.push(track);
    return replay;
  }
}
