import { LaunchOptions } from '../../core/launch/launch_options';
import { TabKeeper } from '../../shell/app/tab_keeper';
import { InputGlyphs } from '../../shell/input/input_glyphs';
import { Navigator } from '../../shell/navigator';
import { Saves } from '../../shell/saves/saves';
import { GameScene } from '../../shell/session/game_scene';
import { SettingsScreen } from '../../shell/settings/settings_screen';
import { FakePlatform } from '../support/fake_platform';
import { SaveSuite } from './support/save_suite';

/** What differs in a browser. */
export class _ShellBrowser extends SaveSuite {
  before_each(): void {
    super.before_each();
    FakePlatform.use().is_a_browser = true;
    Navigator.next_options = new LaunchOptions();
    Navigator.last_route = '';
  }

  after_each(): void {
    super.after_each();
    InputGlyphs.device = InputGlyphs.KEYBOARD;
  }

  async test_the_hub_has_no_quit_and_settings_only_what_works(): Promise<void> {
    FakePlatform.use().has_rumble = false;
    const hub = this.open_scene(Navigator.HUB_PATH);
    this.check(!(hub.get_node('%Quit') as Control).visible, 'Quit is hidden');
    await this.tap_key(Key.KEY_ESCAPE);
    await this.tap_key(Key.KEY_ENTER);
    const settings = hub.get_child(-1) as SettingsScreen;
    const shown = ['Fullscreen', 'Vsync', 'Rumble'].filter((row) => (settings.find_child(row) as Control).visible);
    this.equal(shown, ['Fullscreen'], 'the rows');
  }

  async test_candy_survival_has_no_lan_play(): Promise<void> {
    this.open_scene('res://scenes/candy_survival/menu.tscn');
    const names = await this.names_going_down();
    this.check(names.includes('HowToPlay') && !names.includes('Lan'), `the rows are ${names.join()}`);
  }

  async test_a_hidden_tab_is_silent_and_pauses_on_a_menu_with_no_quit(): Promise<void> {
    this.root.add_child(new TabKeeper());
    this.open_scene('res://scenes/runner/runner.tscn');
    FakePlatform.use().hidden_changed.emit(true);
    this.equal([this.paused, AudioServer.is_bus_mute(0)], [true, true], 'paused and muted');
    FakePlatform.use().hidden_changed.emit(false);
    this.equal([this.paused, AudioServer.is_bus_mute(0)], [true, false], 'once it shows again');
    this.equal(await this.names_going_down(), ['Resume', 'Leave', 'Settings'], 'the buttons');
  }

  test_a_click_outside_its_frame_pauses(): void {
    this.root.add_child(new TabKeeper());
    const game = this.open_scene('res://scenes/runner/runner.tscn') as GameScene;
    this.root.focus_exited.emit();
    this.check(game.pause_menu.visible, 'the pause menu is up');
  }

  async test_the_player_is_told_only_when_saves_will_not_last(): Promise<void> {
    for (const keeps_saves of [true, false]) {
      FakePlatform.use().is_storing = keeps_saves;
      const keeper = this.launch();
      this.root.add_child(new TabKeeper());
      await this.frames();
      this.equal(keeper.board.visible && keeper.board.label.text.includes('will be lost'), !keeps_saves, 'the notice');
    }
  }

  test_a_phone_starts_with_touch_controls_and_no_page_in_fullscreen(): void {
    FakePlatform.use().is_a_phone = true;
    this.launch();
    Saves.settings.change('fullscreen', 1);
    this.root.add_child(new TabKeeper());
    this.equal([InputGlyphs.device, Saves.settings.is_on('fullscreen')], [InputGlyphs.TOUCH, false], 'at the start');
  }

  /** The buttons that Down visits before it comes round. */
  private async names_going_down(): Promise<string[]> {
    const names: string[] = [];
    await this.frames();
    while (!names.includes(str(this.root.gui_get_focus_owner()!.name))) {
      names.push(str(this.root.gui_get_focus_owner()!.name));
      await this.tap_key(Key.KEY_DOWN);
    }
    return names;
  }
}
