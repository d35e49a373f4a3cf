import { WindowKeeper } from '../../shell/app/window_keeper';
import { Overlay } from '../../shell/menus/overlay';
import { Navigator } from '../../shell/navigator';
import { Saves } from '../../shell/saves/saves';
import { SettingsScreen } from '../../shell/settings/settings_screen';
import { BrawlSceneRun } from '../brawl_support/scene_run';
import { FakePlatform } from '../support/fake_platform';
import { UiQuestions } from './support/questions';
import { SaveSuite } from './support/save_suite';

/** Each setting does what it says. `uitest` covers the controls that change them. */
export class _Settings extends SaveSuite {
  before_each(): void {
    super.before_each();
    this.launch();
  }

  async test_volumes_scale_their_buses_and_keep_the_mix(): Promise<void> {
    const settings = ['master_volume', 'music_volume', 'effects_volume'];
    for (const bus of range(settings.length)) {
      const plain = AudioServer.get_bus_volume_linear(bus);
      for (const volume of [50, 0, 100]) {
        await this.choose(settings[bus], volume);
        this.near(AudioServer.get_bus_volume_linear(bus), (plain * volume * volume) / 10000, 0.001, settings[bus]);
      }
    }
  }

  async test_f11_switches_fullscreen_and_is_remembered(): Promise<void> {
    this.root.add_child(new WindowKeeper());
    await this.tap_key(Key.KEY_F11);
    if (this.is_rendered()) this.equal(this.root.mode, Window.MODE_FULLSCREEN, 'the window');
    this.launch();
    this.check(Saves.settings.is_on('fullscreen'), 'it is on after a restart');
  }

  async test_a_stick_within_the_dead_zone_does_not_walk(): Promise<void> {
    const run = this.scene_arena();
    for (const dead_zone of [30, 60]) {
      await this.choose('dead_zone', dead_zone);
      const before = run.hero.x;
      this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 0.55);
      run.hold(5);
      this.equal(run.hero.x > before, dead_zone === 30, `whether he walks, at ${dead_zone}`);
      this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 0.0);
      run.hold(30);
    }
  }

  test_rumble_shake_and_flash_are_scaled_each_by_its_own_setting(): void {
    const full = this.force_of_a_hit();
    const settings = ['rumble', 'shake', 'flash'];
    for (const lowered of range(settings.length)) {
      Saves.settings.change(settings[lowered], 50);
      const force = this.force_of_a_hit();
      for (const index of range(settings.length)) {
        this.near(force[index] / full[index], index === lowered ? 0.5 : 1.0, 0.01, settings[index]);
      }
      Saves.settings.change(settings[lowered], 100);
    }
  }

  test_on_a_phone_rumble_scales_the_phones_own_motor_for_touch_and_for_a_pad(): void {
    FakePlatform.use().is_a_phone = true;
    const session = this.scene_arena().game.session;
    for (const device of ['touch', 'pad 0']) {
      session.seating.note_press(device);
      for (const rumble of [100, 50, 0]) {
        Saves.settings.change('rumble', rumble);
        session.rumble(1.0, 0.2);
      }
    }
    this.equal(FakePlatform.use().vibrations, [1.0, 0.5, 1.0, 0.5], 'what the motor was asked for');
  }

  async test_a_phone_is_not_offered_fullscreen_or_v_sync(): Promise<void> {
    FakePlatform.use().is_a_phone = true;
    SettingsScreen.open(this.open_scene(Navigator.HUB_PATH));
    await this.frames();
    const rows: string[] = [];
    for (const _row of range(5)) {
      await this.tap_key(Key.KEY_DOWN);
      rows.push(String(this.root.gui_get_focus_owner()!.name));
    }
    this.equal(rows, ['MasterVolume', 'MusicVolume', 'EffectsVolume', 'Quality', 'Back'], 'the rows');
  }

  async test_game_speed_slows_the_ticks_changes_none_and_ends_with_the_run(): Promise<void> {
    const hashes: int[] = [];
    for (const speed of [100, 50]) {
      Saves.settings.change('game_speed', speed);
      const run = this.scene('1-1');
      run.hold(90, 'right');
      hashes.push(run.world.state_hash());
      this.equal(Engine.physics_ticks_per_second, speed === 50 ? 30 : 60, 'the ticks in a second');
      await this.leave(run);
      this.equal(Engine.physics_ticks_per_second, 60, 'the ticks in a second, in the menu');
    }
    this.equal(hashes[0], hashes[1], 'the state');
  }

  test_extra_hearts_are_played_shown_and_healed(): void {
    Saves.settings.change('extra_hearts', 5);
    const run = this.scene_arena();
    const hearts = run.game.hud.player_panel.hearts;
    run.take_a_hit();
    this.equal([run.hero.hp, hearts.count, hearts.total], [7, 7, 8], 'his HP and the HUD');
    run.collect('coffee');
    this.equal(run.hero.hp, 8, 'his HP after a coffee');
  }

  test_hold_to_attack_chains_the_combo(): void {
    for (const is_on of [0, 1]) {
      Saves.settings.change('hold_to_attack', is_on);
      const run = this.scene_arena();
      run.hold(55, 'attack');
      this.equal(run.values_of('swing', 'step').slice(0, 3), [1, 2, 3].slice(0, is_on === 1 ? 3 : 1), 'the steps');
    }
  }

  async test_text_size_enlarges_the_small_print_and_every_menu_still_fits(): Promise<void> {
    const run = this.scene_arena();
    await this.choose('text_size', 130);
    run.hold(1);
    this.equal(run.game.story.caption.get_theme_font_size('font_size'), 31, "the story's captions");
    this.equal(run.game.hud.hints.get_theme_font_size('normal_font_size'), 20, 'the hints');
    const font = run.game.story.caption.get_theme_font('font')!;
    for (const pages of [run.world.campaign.story, run.world.campaign.ending]) {
      for (const page of pages) this.check(font.get_string_size(page.caption, 0, -1, 31).x < 1280, page.caption);
    }
    run.hands.flick(Key.KEY_ESCAPE);
    await this.check_fit(run.game.pause_menu);
    const screen = SettingsScreen.open(run.game.pause_menu);
    for (const tab of range(screen.tabs.get_tab_count())) {
      screen.tabs.current_tab = tab;
      await this.check_fit(screen);
    }
  }

  test_touch_settings_changed_in_a_pause_show_on_resuming(): void {
    const run = this.scene_arena();
    const attack = run.game.touch.button_for('attack');
    run.hands.touch(run.game.hud.minimap);
    run.hold(1);
    const plain_scale = attack.global_scale.x;
    run.game.pause_menu.open('');
    Saves.settings.change('touch_size', 140);
    Saves.settings.change('touch_opacity', 30);
    Saves.settings.change('left_handed', 1);
    run.game.pause_menu.resume();
    run.hold(1);
    this.check(attack.global_scale.x > plain_scale && attack.global_position.x < 640, 'attack is larger, on the left');
    this.near(attack.modulate.a, 0.3, 0.01, 'its opacity');
  }

  async test_a_key_in_use_is_swapped_at_once_and_the_hints_follow(): Promise<void> {
    const run = this.scene_arena();
    const screen = await this.rebind(run, 'JumpKey');
    run.hands.flick(Key.KEY_J);
    this.equal(screen.help.text, 'Jump is now J. Attack had it, and gets Space.', 'the message');
    await this.resume(run);
    for (const key of [Key.KEY_J, Key.KEY_SPACE]) {
      run.events.length = 0;
      run.hands.flick(key);
      run.hold(70);
      this.equal([run.count('jump'), run.count('swing')], key === Key.KEY_J ? [1, 0] : [0, 1], 'jumps and swings');
    }
    this.check(run.game.hud.hints.get_parsed_text().contains('J Jump'), 'the hint names J');
  }

  async test_no_action_loses_its_last_key_and_escape_only_cancels(): Promise<void> {
    const run = this.scene_arena();
    const screen = await this.rebind(run, 'JumpSecondKey');
    run.hands.flick(Key.KEY_L);
    this.equal(screen.help.text, 'L is the only key for Special. Give Special another first.', 'the message');
    for (const key of [Key.KEY_F11, Key.KEY_VOLUMEUP, Key.KEY_ESCAPE]) {
      run.hands.flick(Key.KEY_ENTER);
      run.hands.flick(key);
    }
    this.equal([screen.visible, this.paused, Saves.settings.revision], [true, true, 0], 'screen, pause and changes');
  }

  async test_a_trigger_can_be_bound_and_the_stick_still_moves(): Promise<void> {
    const run = this.scene_arena();
    await this.rebind(run, 'JumpButton');
    for (const pull of [1.0, 0.0]) this.devices.pad_axis(JoyAxis.JOY_AXIS_TRIGGER_RIGHT, pull, 2);
    await this.resume(run);
    run.hands.flick_pad(JoyButton.JOY_BUTTON_A);
    run.hold(5);
    this.equal(run.count('jump'), 0, 'the jumps from A');
    this.devices.pad_axis(JoyAxis.JOY_AXIS_TRIGGER_RIGHT, 1.0);
    this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 1.0);
    run.hold(5);
    this.check(run.count('jump') === 1 && run.hero.x > 600.0, 'he jumps forward');
  }

  async test_back_closes_the_settings_and_leaves_the_pause_menu_up(): Promise<void> {
    const run = this.scene_arena();
    await this.rebind(run, 'JumpKey');
    for (const _echo of range(2)) this.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST);
    await this.frames(2);
    this.equal([Overlay.current !== null, this.paused], [false, true], 'the settings and the pause');
    this.check(this.root.gui_get_focus_owner()!.is_visible_in_tree(), 'the focus is back');
  }

  async test_escape_and_back_close_only_the_question_before_a_reset(): Promise<void> {
    const run = this.scene_arena();
    const screen = await this.rebind(run, 'JumpKey');
    run.hands.flick(Key.KEY_P);
    for (const is_back of [false, true]) {
      run.hands.click(screen.find_child('ResetKeys') as Control);
      run.hands.flick(Key.KEY_E);
      OS.delay_msec(200);
      await this.frames(6);
      this.equal(UiQuestions.asked(), 'Reset the keys?', 'the question');
      if (is_back) this.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST);
      else run.hands.flick(Key.KEY_ESCAPE);
      await this.frames(2);
      this.check(Overlay.current === screen && screen.tabs.current_tab === 1, 'the same page is up');
      this.check(Saves.settings.keyboard.codes.length > 0, 'the keys are kept');
    }
  }

  private async choose(setting: string, value: int): Promise<void> {
    Saves.settings.change(setting, value);
    await this.frames();
  }

  /** The rumble, shake and flash as Hoppy is hurt. */
  private force_of_a_hit(): float[] {
    const run = this.scene_arena();
    run.hands.flick_pad(JoyButton.JOY_BUTTON_Y);
    run.threat('injection_bomb');
    run.until_event('hurt');
    const flash = run.game.cinema.flash;
    return [Input.get_joy_vibration_strength(0).x, run.game.stage.camera.shake, flash.color.a * flash.modulate.a];
  }

  /** Opens the settings from pause, and presses a binding's button. */
  private async rebind(run: BrawlSceneRun, button_name: string): Promise<SettingsScreen> {
    run.hands.flick(Key.KEY_ESCAPE);
    run.game.pause_menu.open_settings();
    const screen = run.game.pause_menu.get_node('SettingsScreen') as SettingsScreen;
    run.hands.flick(Key.KEY_E);
    if (button_name.endsWith('Button')) run.hands.flick_pad(JoyButton.JOY_BUTTON_RIGHT_SHOULDER);
    await this.frames();
    run.hands.click(screen.find_child(button_name, true, false) as Control);
    return screen;
  }

  private async resume(run: BrawlSceneRun): Promise<void> {
    for (const _menu of range(2)) run.hands.flick(Key.KEY_ESCAPE);
    await this.frames();
  }

  private async check_fit(menu: Node): Promise<void> {
    await this.frames(2);
    for (const node of menu.find_children('*', 'Control', true, false)) {
      const control = node as Control;
      if (!control.is_visible_in_tree()) continue;
      this.check(this.root.get_visible_rect().encloses(control.get_global_rect()), `${control.name} is on the screen`);
    }
  }
}
