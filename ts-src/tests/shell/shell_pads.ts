import { Buttons } from '../../core/buttons';
import { LaunchOptions } from '../../core/launch/launch_options';
import { Settings } from '../../core/saves/settings';
import { WindowKeeper } from '../../shell/app/window_keeper';
import { InputGlyphs } from '../../shell/input/input_glyphs';
import { InputBindings } from '../../shell/saves/input_bindings';
import { Saves } from '../../shell/saves/saves';
import { SettingsScreen } from '../../shell/settings/settings_screen';
import { SessionSuite } from './support/session_suite';

/** Pads as systems really report them: in the background, twice over, and with a stick that trembles. */
export class _ShellPads extends SessionSuite {
  /** Long enough that the next press is no second report of the last. */
  private static readonly GAP_TICKS: int = 5;

  before_each(): void {
    this.root.add_child(new WindowKeeper());
  }

  after_each(): void {
    super.after_each();
    Saves.settings = new Settings();
    InputBindings.apply(Saves.settings);
  }

  async test_a_pad_works_no_menu_until_the_window_is_in_front_again(): Promise<void> {
    this.start();
    this.lose_focus();
    await this.frames();
    await this.press_on([0], JoyButton.JOY_BUTTON_DPAD_DOWN);
    for (const tilt of [1.0, 0.0]) this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_Y, tilt);
    this.equal(this.focus_name(), 'Resume', 'the focus');
    for (const button of [JoyButton.JOY_BUTTON_A, JoyButton.JOY_BUTTON_B, JoyButton.JOY_BUTTON_START]) {
      await this.press_on([0], button);
      this.check(this.paused, `button ${button} does not resume`);
    }
    this.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_IN);
    await this.press_on([0], JoyButton.JOY_BUTTON_A);
    this.check(!this.paused, 'A resumes once the window is in front');
  }

  async test_a_game_that_runs_on_in_the_background_neither_hears_nor_shakes_the_pad(): Promise<void> {
    this.start();
    this.session().keeps_running = true;
    await this.press_on([5], JoyButton.JOY_BUTTON_X);
    this.lose_focus();
    this.devices.pad_button(JoyButton.JOY_BUTTON_A, true, 5);
    this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 1.0, 5);
    this.session().rumble(1.0, 1.0);
    this.equal(this.play(2), [0, 0], 'the frames');
    this.equal(Input.get_joy_vibration_strength(5), Vector2.ZERO, 'the rumble');
  }

  async test_a_pad_listed_twice_makes_one_move_whichever_id_reports_first(): Promise<void> {
    this.start();
    await this.press_on([0, 1], JoyButton.JOY_BUTTON_X);
    this.equal(this.play(4), [Buttons.ATTACK, 0, 0, 0], 'the frames');
    await this.press_on([1, 0], JoyButton.JOY_BUTTON_A);
    this.equal(this.play(4), [Buttons.JUMP, 0, 0, 0], 'the frames, with the ids the other way round');
  }

  async test_the_second_report_may_come_a_frame_late_and_two_quick_taps_stay_two(): Promise<void> {
    this.start();
    await this.process_frame;
    for (const pad of [0, 1]) {
      for (const is_down of [true, false, true, false]) this.devices.pad_button(JoyButton.JOY_BUTTON_X, is_down, pad);
      await this.process_frame;
    }
    this.equal(this.play(6), [Buttons.ATTACK, 0, Buttons.ATTACK, 0, 0, 0], 'the frames');
  }

  async test_a_pad_listed_twice_pauses_once_and_makes_one_step_in_the_menu(): Promise<void> {
    this.start();
    await this.press_on([0, 1], JoyButton.JOY_BUTTON_START);
    if (!this.check(this.paused, 'Start pauses')) return;
    await this.press_on([0, 1], JoyButton.JOY_BUTTON_DPAD_DOWN);
    this.equal(this.focus_name(), 'Leave', 'the focus after the D-pad');
    for (const pad of [0, 1]) this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_Y, 1.0, pad);
    this.equal(this.focus_name(), 'Settings', 'the focus after the stick');
  }

  test_a_trigger_of_a_pad_listed_twice_is_one_press(): void {
    const trigger = new InputEventJoypadMotion();
    trigger.device = -1;
    trigger.axis = JoyAxis.JOY_AXIS_TRIGGER_RIGHT;
    trigger.axis_value = 1.0;
    InputMap.action_add_event('attack', trigger);
    this.start();
    for (const pull of [1.0, 0.0]) {
      for (const pad of [0, 1]) this.devices.pad_axis(JoyAxis.JOY_AXIS_TRIGGER_RIGHT, pull, pad);
    }
    this.equal(this.play(4), [Buttons.ATTACK, 0, 0, 0], 'the frames');
  }

  async test_a_pad_listed_twice_gives_up_the_second_seat_that_it_was_dealt(): Promise<void> {
    this.start_pair();
    const seats = this.session().seating.seats;
    for (const pad of [0, 1]) seats[pad].assign(`pad ${pad}`);
    for (const button of [JoyButton.JOY_BUTTON_X, JoyButton.JOY_BUTTON_BACK]) await this.press_on([0, 1], button);
    this.play(1);
    this.equal(this.game.latest, [Buttons.ATTACK, 0], 'the frames');
    this.flick(Key.KEY_J);
    this.equal([seats[0].device, seats[1].device], ['pad 0', 'keyboard'], 'the devices, once the keyboard is used');
  }

  async test_a_pad_listed_twice_cannot_join_its_own_player(): Promise<void> {
    InputGlyphs.device = InputGlyphs.PAD;
    InputGlyphs.pad_id = 0;
    this.start();
    await this.press_on([0, 1], JoyButton.JOY_BUTTON_X);
    await this.press_on([1, 0], JoyButton.JOY_BUTTON_X);
    await this.press_on([0, 1], JoyButton.JOY_BUTTON_BACK);
    this.equal(this.session().seating.people().length, 1, 'the players');
  }

  async test_two_players_who_press_together_both_move_and_pause_once(): Promise<void> {
    this.start_pair();
    for (const pad of [0, 1]) await this.press_on([pad], JoyButton.JOY_BUTTON_A);
    this.play(2);
    await this.press_on([0, 1], JoyButton.JOY_BUTTON_X);
    this.play(1);
    this.equal(this.game.latest, [Buttons.ATTACK, Buttons.ATTACK], 'the frames');
    await this.press_on([0, 1], JoyButton.JOY_BUTTON_START);
    this.check(this.paused, 'Start pauses');
  }

  async test_two_pads_whose_first_presses_fall_together_are_told_apart_by_the_next(): Promise<void> {
    this.start_pair();
    await this.press_on([0, 1], JoyButton.JOY_BUTTON_X);
    this.devices.pad_button(JoyButton.JOY_BUTTON_A, true, 1);
    await this.ticks(_ShellPads.GAP_TICKS);
    await this.frames(2);
    this.devices.pad_button(JoyButton.JOY_BUTTON_A, false, 1);
    this.play(4);
    await this.press_on([1], JoyButton.JOY_BUTTON_Y);
    this.play(1);
    this.equal(this.game.latest, [0, Buttons.PICKUP], 'the frames');
  }

  async test_a_stick_that_trembles_at_half_tilt_makes_one_step_until_it_is_let_go(): Promise<void> {
    this.start();
    this.flick(Key.KEY_ESCAPE);
    await this.frames();
    for (const expected of ['Leave', 'Settings']) {
      await this.tremble_down();
      this.equal(this.focus_name(), expected, 'the focus');
    }
  }

  async test_a_trembling_stick_moves_a_slider_by_one_step(): Promise<void> {
    this.start();
    this.flick(Key.KEY_ESCAPE);
    (SettingsScreen.open(this.pause_menu()).find_child('MasterVolume') as Control).grab_focus();
    for (const tilt of [-0.49, -0.51, -0.49, -0.51, 0.0]) this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, tilt);
    await this.frames();
    this.equal(Saves.settings.value('master_volume'), 95, 'the volume');
  }

  private start_pair(): void {
    const options = new LaunchOptions();
    options.setup.players = 2;
    this.start(options);
  }

  /** One tap, as each of these ids reports it. */
  private async press_on(pads: int[], button: JoyButton): Promise<void> {
    for (const is_down of [true, false]) {
      for (const pad of pads) this.devices.pad_button(button, is_down, pad);
    }
    await this.ticks(_ShellPads.GAP_TICKS);
    await this.frames(2);
  }

  private async tremble_down(): Promise<void> {
    for (const tilt of [0.3, 0.49, 0.51, 0.49, 0.51, 0.48, 0.52, 0.0]) {
      this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_Y, tilt);
      await this.frames();
    }
  }

  private focus_name(): string {
    return String(this.root.gui_get_focus_owner()!.name);
  }
}
