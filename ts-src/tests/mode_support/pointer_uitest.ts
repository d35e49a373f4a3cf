import { ButtonNames } from '../../core/button_names';
import { PointerFrames } from '../../core/pointer_frames';
import { type PointerAction } from '../../core/replay/pointer_log';
import { TestThumbs } from '../shell/support/thumbs';
import { ModeRun } from './run';
import { ModeUitest } from './uitest';

/** The further cases that the scene of a game with a `point` control must pass. */
export abstract class ModePointerUitest extends ModeUitest {
  /** Such a game has no stick, and a touch button only for a control with an icon. */
  async test_each_control_reaches_the_rules_from_fingers(): Promise<void> {
    const run = this.scene();
    const twin = this.rules();
    const touch = run.game!.touch;
    run.use_touch();
    await this.frames();
    for (const played of [run, twin]) played.drag(200, 400, 400, 500);
    const shown: string[] = [];
    for (const row of run.game!.controls()) {
      if (row.icon === '') continue;
      shown.push(row.action);
      new TestThumbs(this.devices, touch).tap(row.action);
      run.hold(1);
      twin.hold(1, ButtonNames.to_frame([row.action]));
    }
    this.equal(run.simulation.state_hash(), twin.simulation.state_hash(), 'the state');
    this.equal([touch.layout.ring.visible, touch.layout.buttons.length], [false, shown.length + 1], 'the controls');
  }

  async test_a_click_reaches_the_point_that_is_drawn_under_it_in_any_window(): Promise<void> {
    for (const screen of [Vector2i(1920, 720), Vector2i(800, 600), Vector2i(540, 1200), Vector2i(1280, 720)]) {
      const run = this.scene();
      this.root.size = screen;
      await this.ticks(3);
      const point: Vector2 = gd.ops.mul(this.root.canvas_transform, Vector2(101.0, 601.0));
      for (const is_down of [true, false]) this.devices.mouse_button(point, is_down);
      for (const is_down of [true, false]) this.devices.finger(0, point, is_down);
      const outside: Vector2 = gd.ops.mul(this.root.canvas_transform, Vector2(-5.0, 601.0));
      for (const is_down of [true, false]) this.devices.mouse_button(outside, is_down);
      run.hold(8);
      const taps = ['down 100,600', 'up 100,600', 'down 100,600', 'up 100,600'];
      this.equal(this.actions_of(run), taps, `two taps within one tick, at ${screen.x}x${screen.y}`);
    }
  }

  test_a_second_finger_does_not_move_a_drag(): void {
    const run = this.scene();
    run.use_touch();
    run.step(PointerFrames.at(100, 600));
    this.devices.finger(1, Vector2(640.0, 360.0), true);
    this.devices.slide_finger(1, Vector2(600.0, 300.0));
    this.devices.finger(1, Vector2(600.0, 300.0), false);
    run.hold(2, PointerFrames.at(200, 600));
    run.hold(2);
    this.equal(this.actions_of(run), ['down 100,600', 'up 200,600'], 'what the rules got');
  }

  test_a_pause_or_lost_focus_cancels_a_drag(): void {
    for (const is_focus of [false, true]) {
      const run = this.scene();
      run.step(PointerFrames.at(100, 600));
      run.step(PointerFrames.at(140, 600));
      if (is_focus) this.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT);
      else run.hands!.flick(Key.KEY_ESCAPE);
      this.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_IN);
      run.hands!.flick(Key.KEY_ESCAPE);
      run.hold(2, PointerFrames.at(300, 600));
      run.hold(2);
      this.equal(this.actions_of(run), ['down 100,600', 'cancel 140,600'], 'what the rules got');
    }
  }

  async test_a_click_on_pause_or_on_its_menu_does_not_reach_the_rules(): Promise<void> {
    for (const is_finger of [false, true]) {
      const run = this.scene();
      await this.frames(2);
      const pause = run.game!.touch.button_for('pause');
      if (is_finger) new TestThumbs(this.devices, run.game!.touch).tap('pause');
      else this.devices.click(pause.global_position);
      this.check(this.paused, 'the pause button pauses');
      await this.frames(2);
      const resume = this.root.gui_get_focus_owner()!;
      if (is_finger) run.hands!.touch(resume);
      else run.hands!.click(resume);
      run.hold(4);
      this.equal([run.simulation.tick, run.count('pointer')], [4, 0], 'the ticks after Resume, and the taps');
    }
  }

  private actions_of(run: ModeRun): string[] {
    const actions: string[] = [];
    for (const event of run.events) {
      const change = event as PointerAction;
      if (event.type === 'pointer') actions.push(`${change.action} ${change.x},${change.y}`);
    }
    return actions;
  }
}
