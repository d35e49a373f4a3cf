import { Settings } from '../../core/saves/settings';
import { FullscreenKeeper } from '../../shell/app/fullscreen_keeper';
import { WindowKeeper } from '../../shell/app/window_keeper';
import { Saves } from '../../shell/saves/saves';
import { FakePlatform } from '../support/fake_platform';
import { SessionSuite } from './support/session_suite';

/** Fullscreen, and the mouse pointer. */
export class _ShellWindow extends SessionSuite {
  after_each(): void {
    super.after_each();
    Saves.settings = new Settings();
  }

  test_one_press_of_f11_leaves_a_fullscreen_that_the_desktop_made_and_the_reverse(): void {
    const window = this.fake_window();
    window.mode = DisplayServer.WINDOW_MODE_FULLSCREEN;
    this.flick(Key.KEY_F11);
    this.equal(window.mode, DisplayServer.WINDOW_MODE_WINDOWED, 'the window after F11');
    this.flick(Key.KEY_F11);
    window.mode = DisplayServer.WINDOW_MODE_WINDOWED;
    this.flick(Key.KEY_F11);
    this.equal(window.mode, DisplayServer.WINDOW_MODE_FULLSCREEN, 'the window after the desktop left fullscreen');
  }

  async test_the_setting_and_the_window_follow_each_other_but_minimising_changes_nothing(): Promise<void> {
    const window = this.fake_window();
    for (const mode of [DisplayServer.WINDOW_MODE_FULLSCREEN, DisplayServer.WINDOW_MODE_MINIMIZED]) {
      window.mode = mode;
      await this.frames(FullscreenKeeper.POLL_FRAMES);
      this.equal([Saves.settings.is_on('fullscreen'), window.mode], [true, mode], 'the setting and the window');
    }
    Saves.settings.change('fullscreen', 0);
    await this.frames();
    this.equal(window.mode, DisplayServer.WINDOW_MODE_WINDOWED, 'the window after the setting changed');
  }

  test_the_pointer_hides_on_a_key_or_a_pad_and_comes_back_with_the_mouse(): void {
    const keeper = this.window_keeper();
    this.start();
    this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 0.1);
    this.check_pointer(keeper, false, 'with a drifting stick');
    this.devices.pad_button(JoyButton.JOY_BUTTON_A, true);
    this.check_pointer(keeper, true, 'after a pad button');
    this.move_mouse(Vector2.ZERO);
    this.check_pointer(keeper, true, 'after a motion of no length');
    this.move_mouse(Vector2.ONE);
    this.check_pointer(keeper, false, 'after the mouse moved');
    this.flick(Key.KEY_ESCAPE);
    this.check_pointer(keeper, true, 'after a key');
  }

  test_a_resting_pointer_hides_over_a_run_and_stays_over_a_menu(): void {
    const keeper = this.window_keeper();
    this.start();
    this.pause_menu().open('');
    keeper.pointer._process(3.0);
    this.check_pointer(keeper, false, 'over the pause menu');
    this.pause_menu().resume();
    keeper.pointer._process(3.0);
    this.check_pointer(keeper, true, 'over the run');
  }

  private fake_window(): FakePlatform {
    const platform = FakePlatform.use();
    this.root.add_child(new FullscreenKeeper());
    return platform;
  }

  private window_keeper(): WindowKeeper {
    const keeper = new WindowKeeper();
    this.root.add_child(keeper);
    return keeper;
  }

  private move_mouse(way: Vector2): void {
    const motion = new InputEventMouseMotion();
    motion.relative = way;
    this.root.push_input(motion, true);
  }

  /** Only a real window has a pointer to ask about. */
  private check_pointer(keeper: WindowKeeper, should_hide: boolean, moment: string): void {
    const is_hidden = this.is_rendered() ? Input.mouse_mode === Input.MOUSE_MODE_HIDDEN : keeper.pointer.is_hidden;
    this.equal(is_hidden, should_hide, `whether the pointer is hidden ${moment}`);
  }
}
