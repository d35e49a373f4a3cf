import { WindowKeeper } from '../../shell/app/window_keeper';
import { ChoiceButton } from '../../shell/menus/choice_button';
import { Navigator } from '../../shell/navigator';
import { FakePlatform } from '../support/fake_platform';
import { PhoneSuite } from './support/phone_suite';

/** Android's Back, and menus whose buttons answer the touch itself, as they do from Godot 4.8. */
export class _PhoneMenus extends PhoneSuite {
  private static readonly SLOW_LOAD_MS: int = 300;

  after_each(): void {
    super.after_each();
    Input.emulate_mouse_from_touch = true;
  }

  async test_back_reported_on_both_sides_of_a_slow_load_is_one_step_and_the_next_press_another(): Promise<void> {
    const run = this.scene_in('game_over');
    run.hold(30);
    this.report_back();
    await this.scene_changed;
    OS.delay_msec(_PhoneMenus.SLOW_LOAD_MS);
    await this.process_frame;
    this.report_back();
    await this.frames(10);
    this.check_in_menu();
    this.report_back();
    await this.frames(2);
    this.equal(this.current_scene!.scene_file_path, Navigator.HUB_PATH, 'the scene after another press');
  }

  async test_a_touch_that_just_misses_a_button_is_moved_onto_it(): Promise<void> {
    FakePlatform.use().screen_dpi = 480;
    await this.use_screen(2400, 1080);
    this.root.add_child(new WindowKeeper());
    const run = this.scene('');
    const button = run.game.story.next_button;
    this.answer_only_touches(button);
    await this.frames();
    const pages: int[] = [];
    for (const above of [52.0, 44.0]) {
      this.tap(gd.ops.sub(button.get_global_rect().get_center(), Vector2(0.0, above)));
      run.hold(2);
      pages.push(run.world.flow.page);
    }
    this.equal(pages, [0, 1], 'the page after each tap');
  }

  async test_a_touch_on_either_arrow_of_a_choice_steps_that_way(): Promise<void> {
    const choice: ChoiceButton = this.open_scene(PhoneSuite.MENU_PATH).get_node('%Difficulty') as ChoiceButton;
    this.answer_only_touches(choice);
    await this.frames();
    const area = choice.get_global_rect();
    const chosen: int[] = [];
    for (const across of [0.1, 0.9, 0.9]) {
      this.tap(Vector2(area.position.x + across * area.size.x, area.get_center().y));
      chosen.push(choice.index);
    }
    this.equal(chosen, [0, 1, 2], 'the choice after each tap, from the middle one');
  }

  private report_back(): void {
    this.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST);
  }

  private tap(point: Vector2): void {
    for (const is_down of [true, false]) this.devices.finger(0, point, is_down);
  }

  /** Stands in for a newer engine's button. The press comes after the button's script has seen the event. */
  private answer_only_touches(button: BaseButton): void {
    Input.emulate_mouse_from_touch = false;
    button.disabled = true;
    button.gui_input.connect((event: InputEvent) => _PhoneMenus.press_on_release(button, event));
  }

  private static press_on_release(button: BaseButton, event: InputEvent): void {
    if (!(event instanceof InputEventScreenTouch) || event.pressed) return;
    if (!Rect2(Vector2.ZERO, button.size).has_point(event.position)) return;
    if (button instanceof ChoiceButton) {
      button._gui_input(event);
      button._pressed();
    }
    button.pressed.emit();
  }
}
