import { Buttons } from '../../core/buttons';
import { InputGlyphs } from '../../shell/input/input_glyphs';
import { SessionSuite } from './support/session_suite';

/** From keys and pads to input frames, and what pausing does to them. */
export class _ShellInput extends SessionSuite {
  test_every_key_of_the_controls_table(): void {
    this.start();
    for (const key of [Key.KEY_A, Key.KEY_LEFT]) this.expect_key(key, Buttons.LEFT);
    for (const key of [Key.KEY_D, Key.KEY_RIGHT]) this.expect_key(key, Buttons.RIGHT);
    for (const key of [Key.KEY_W, Key.KEY_UP]) this.expect_key(key, Buttons.UP);
    for (const key of [Key.KEY_S, Key.KEY_DOWN]) this.expect_key(key, Buttons.DOWN);
    for (const key of [Key.KEY_J, Key.KEY_X]) this.expect_key(key, Buttons.ATTACK);
    for (const key of [Key.KEY_E, Key.KEY_K]) this.expect_key(key, Buttons.PICKUP);
    this.expect_key(Key.KEY_SPACE, Buttons.JUMP);
    this.expect_key(Key.KEY_SHIFT, Buttons.DODGE);
    this.expect_key(Key.KEY_L, Buttons.SPECIAL);
  }

  test_every_pad_button_of_the_controls_table(): void {
    this.start();
    this.expect_pad(JoyButton.JOY_BUTTON_DPAD_LEFT, Buttons.LEFT);
    this.expect_pad(JoyButton.JOY_BUTTON_DPAD_RIGHT, Buttons.RIGHT);
    this.expect_pad(JoyButton.JOY_BUTTON_DPAD_UP, Buttons.UP);
    this.expect_pad(JoyButton.JOY_BUTTON_DPAD_DOWN, Buttons.DOWN);
    this.expect_pad(JoyButton.JOY_BUTTON_A, Buttons.JUMP);
    this.expect_pad(JoyButton.JOY_BUTTON_X, Buttons.ATTACK);
    this.expect_pad(JoyButton.JOY_BUTTON_Y, Buttons.PICKUP);
    this.expect_pad(JoyButton.JOY_BUTTON_RIGHT_SHOULDER, Buttons.DODGE);
    this.expect_pad(JoyButton.JOY_BUTTON_B, Buttons.SPECIAL);
  }

  test_taps_between_two_ticks_are_each_one_press(): void {
    this.start();
    this.flick(Key.KEY_J);
    this.equal(this.play(3), [Buttons.ATTACK, 0, 0], 'one tap');
    this.flick(Key.KEY_J);
    this.flick(Key.KEY_J);
    this.equal(this.play(4), [Buttons.ATTACK, 0, Buttons.ATTACK, 0], 'two taps');
  }

  test_two_keys_for_one_direction_are_one_hold(): void {
    this.start();
    this.devices.key(Key.KEY_D, true);
    this.play(1);
    this.devices.key(Key.KEY_RIGHT, true);
    this.devices.key(Key.KEY_D, false);
    this.equal(this.play(2), [Buttons.RIGHT, Buttons.RIGHT], 'the frames');
  }

  test_a_stick_that_trembles_at_its_threshold_is_one_hold(): void {
    this.start();
    for (const tilt of [0.2, 0.38, 0.42, 0.38, 0.42, 0.2, -1.0]) {
      this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, tilt);
      this.play(1);
    }
    this.equal(this.game.frames, [0, 0, Buttons.RIGHT, Buttons.RIGHT, Buttons.RIGHT, 0, Buttons.LEFT], 'the frames');
  }

  test_resume_with_space_does_not_jump_until_it_is_pressed_afresh(): void {
    this.start();
    this.flick(Key.KEY_ESCAPE);
    this.equal(this.play(2), [], 'the frames while paused');
    this.devices.key(Key.KEY_SPACE, true);
    this.check(!this.paused, 'Space resumes');
    this.send_key(Key.KEY_SPACE, Key.KEY_SPACE, true);
    this.equal(this.play(2), [0, 0], 'the frames while it is held and repeats');
    this.devices.key(Key.KEY_SPACE, false);
    this.expect_key(Key.KEY_SPACE, Buttons.JUMP);
  }

  test_resume_with_pad_a_or_b_does_nothing_in_the_game(): void {
    this.start();
    for (const button of [JoyButton.JOY_BUTTON_A, JoyButton.JOY_BUTTON_B]) {
      this.devices.pad_button(JoyButton.JOY_BUTTON_START, true);
      this.devices.pad_button(JoyButton.JOY_BUTTON_START, false);
      this.check(this.paused, 'Start pauses');
      this.devices.pad_button(button, true);
      this.equal(this.play(2), [0, 0], 'the frames while it is held');
      this.devices.pad_button(button, false);
    }
  }

  test_losing_focus_pauses_and_lets_go_of_everything(): void {
    this.start();
    this.devices.key(Key.KEY_D, true);
    this.equal(this.play(1), [Buttons.RIGHT], 'the frame before');
    this.lose_focus();
    this.check(this.paused && this.pause_menu().visible, 'the pause menu is up');
    this.flick(Key.KEY_ENTER);
    this.equal(this.play(2), [0, 0], 'the frames after resuming');
  }

  test_unplugging_the_pad_pauses_and_says_why(): void {
    this.start();
    this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 1.0, 3);
    Input.joy_connection_changed.emit(1, false);
    this.equal(this.play(1), [Buttons.RIGHT], 'the frame after an idle pad left');
    Input.joy_connection_changed.emit(3, false);
    const reason: Label = this.pause_menu().get_node('%Reason') as Label;
    this.check(this.paused && reason.is_visible_in_tree() && reason.text.contains('unplugged'), 'the menu says why');
    this.flick(Key.KEY_ENTER);
    this.equal(this.play(2), [0, 0], 'the frames after the keyboard resumed');
  }

  test_azerty_walks_up_on_z_and_says_so_from_any_device_id(): void {
    this.start();
    this.send_key(Key.KEY_W, Key.KEY_Z, false);
    this.equal(this.play(1), [Buttons.UP], 'the frame');
    // With a window, the system's own layout is asked instead.
    if (!this.is_rendered()) this.equal(InputGlyphs.label('up'), 'Z', 'the hint');
  }

  test_hints_follow_the_device_used_last(): void {
    this.start();
    this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 0.1);
    this.equal(InputGlyphs.label('jump'), 'Space', 'with a drifting stick');
    this.devices.pad_button(JoyButton.JOY_BUTTON_X, true);
    this.equal(InputGlyphs.label('jump'), 'A', 'after a pad button');
    InputGlyphs.pad_name = 'PS5 Controller';
    this.equal(InputGlyphs.label('attack'), 'Square', 'on a PlayStation pad');
    this.flick(Key.KEY_J);
    this.equal(InputGlyphs.label('pause'), 'Esc', 'after a key');
  }

  test_back_reported_twice_opens_pause_once(): void {
    this.start();
    this.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST);
    this.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST);
    this.check(this.paused, 'the game is paused');
  }

  test_muted_devices_give_nothing_but_a_menu_can_press(): void {
    this.start();
    this.session().set_muted(true);
    this.devices.key(Key.KEY_SPACE, true);
    this.session().press(Buttons.ATTACK);
    this.equal(this.play(2), [Buttons.ATTACK, 0], 'the frames while muted');
    this.session().set_muted(false);
    this.equal(this.play(1), [0], 'the frame with Space still held');
  }

  private expect_key(key: Key, button: int): void {
    this.flick(key);
    this.equal(this.play(2), [button, 0], OS.get_keycode_string(key));
  }

  private expect_pad(pad_button: JoyButton, button: int): void {
    this.devices.pad_button(pad_button, true, 2);
    this.devices.pad_button(pad_button, false, 2);
    this.equal(this.play(2), [button, 0], `pad button ${pad_button}`);
  }

  /** With the device id that Godot 4.7 gives a keyboard. */
  private send_key(physical: Key, printed: Key, is_repeat: boolean): void {
    const event = new InputEventKey();
    event.device = 16;
    event.physical_keycode = physical;
    event.keycode = printed;
    event.key_label = printed;
    event.pressed = true;
    event.echo = is_repeat;
    this.root.push_input(event);
  }
}
