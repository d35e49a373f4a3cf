import { ButtonNames } from '../../core/button_names';
import { Buttons } from '../../core/buttons';
import { PointerFrames } from '../../core/pointer_frames';
import { ResultScreen } from '../../shell/menus/result_screen';
import { Navigator } from '../../shell/navigator';
import { GameScene } from '../../shell/session/game_scene';
import { TestThumbs } from '../shell/support/thumbs';
import { UiOperator } from '../shell/support/operator';
import { UiQuestions } from '../shell/support/questions';
import { ModeRun } from './run';
import { ModeSuite } from './suite';

/** The cases that every game's scene must pass, with keys, a pad, touch and the mouse. */
export abstract class ModeUitest extends ModeSuite {
  private static readonly LONGEST_IDLE_TICKS: int = 36000;
  private static readonly PRESS_TICKS: int = 12;

  passing_line(): string {
    return 'UITEST OK';
  }

  /** Plays to victory or defeat by pressing nothing. Override this if that never ends a run. */
  reach_end(run: ModeRun): void {
    while (!run.is_over() && run.simulation.tick < ModeUitest.LONGEST_IDLE_TICKS) run.step(0);
  }

  /** The scene at its results screen, while that still ignores presses. */
  scene_at_results(): ModeRun {
    const run = this.scene();
    this.reach_end(run);
    this.check(run.is_over(), 'the run has ended');
    run.hold(run.game!.result_delay_ticks);
    this.check(run.game!.results.visible, 'the results are up');
    return run;
  }

  test_each_control_reaches_the_rules_from_keys_and_from_a_pad(): void {
    for (const is_pad of [false, true]) {
      const run = this.scene();
      const twin = this.rules();
      if (is_pad) run.hands!.take_up('d_pad');
      for (const frame of this.frames_of_controls(run.game!)) {
        run.hold(ModeUitest.PRESS_TICKS, frame);
        twin.hold(ModeUitest.PRESS_TICKS, frame);
        this.equal(run.simulation.state_hash(), twin.simulation.state_hash(), `the state after frame ${frame}`);
      }
    }
  }

  async test_each_control_reaches_the_rules_from_fingers(): Promise<void> {
    const run = this.scene();
    const touch = run.game!.touch;
    const thumbs = new TestThumbs(this.devices, touch);
    await this.frames();
    thumbs.plant();
    run.hold(1);
    this.check(touch.visible, 'a touch brings the controls up');
    const twin = this.rules();
    twin.hold(1);
    for (const frame of this.frames_of_controls(run.game!)) {
      const is_stick = touch.layout.has_stick && frame <= Buttons.RIGHT;
      const actions = ButtonNames.of_frame(is_stick ? 0 : frame);
      if (touch.layout.has_stick) thumbs.hold(is_stick ? frame : 0);
      for (const action of actions) thumbs.press(action, true);
      run.hold(ModeUitest.PRESS_TICKS);
      twin.hold(ModeUitest.PRESS_TICKS, frame);
      for (const action of actions) thumbs.press(action, false);
      this.equal(run.simulation.state_hash(), twin.simulation.state_hash(), `the state after frame ${frame}`);
    }
    this.equal(run.count('pointer'), 0, 'the touches that reached the rules as a pointer');
    thumbs.tap('pause');
    this.check(this.paused, 'the pause button pauses');
  }

  async test_pause_freezes_the_run_and_resuming_with_jump_does_not_jump(): Promise<void> {
    const run = this.scene();
    const twin = this.rules();
    run.hold(5);
    twin.hold(10);
    run.hands!.flick(Key.KEY_ESCAPE);
    run.hold(30);
    this.check(this.paused && run.game!.pause_menu.visible, 'the pause menu is up');
    this.equal(run.simulation.tick, 5, 'the tick while paused');
    await this.frames();
    this.devices.key(Key.KEY_SPACE, true);
    this.check(!this.paused, 'Space resumes');
    run.hold(5);
    this.equal(run.simulation.state_hash(), twin.simulation.state_hash(), 'the state, with Space still held');
  }

  test_losing_focus_pauses(): void {
    const run = this.scene();
    run.hold(5);
    this.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT);
    this.check(this.paused && run.game!.pause_menu.visible, 'the pause menu is up');
  }

  async test_the_results_ignore_a_stray_press_and_then_restart(): Promise<void> {
    const run = this.scene_at_results();
    const results = run.game!.results;
    await this.frames();
    run.hands!.flick(Key.KEY_SPACE);
    run.hands!.click(results.retry_button);
    this.check(results.visible, 'a press during the guard does nothing');
    run.hold(ResultScreen.GUARD_TICKS);
    run.hands!.click(results.retry_button);
    run.hold(1);
    this.check(!results.visible && !run.is_over(), 'a new run is under way');
    this.equal(run.simulation.tick, 1, "the new run's tick");
  }

  async test_the_results_and_the_pause_menu_both_lead_out(): Promise<void> {
    const ended = this.scene_at_results();
    ended.hold(ResultScreen.GUARD_TICKS);
    await this.frames();
    ended.hands!.click(ended.game!.results.leave_button);
    await this.check_has_left();

    const run = this.scene();
    run.hands!.flick(Key.KEY_ESCAPE);
    await this.frames();
    run.hands!.click(run.game!.pause_menu.get_node('%Leave') as Control);
    UiQuestions.agree(this);
    await this.check_has_left();
  }

  async test_leaving_or_quitting_a_run_asks_first_and_a_press_too_many_keeps_it(): Promise<void> {
    const run = this.scene();
    run.hold(5);
    run.hands!.flick(Key.KEY_ESCAPE);
    for (const button_name of ['Leave', 'Quit']) {
      const button: Button = run.game!.pause_menu.find_child(button_name) as Button;
      for (const device of UiOperator.DEVICES) {
        const operator = new UiOperator(this.devices, device);
        await this.frames(2);
        operator.reach(button);
        operator.work(button);
        await this.frames(2);
        if (!this.equal(UiQuestions.asked(), 'End this run?', `the question after ${button_name} by ${device}`)) return;
        operator.work(this.root.gui_get_focus_owner()!);
        this.check(this.paused && button.has_focus(), `the pause menu is back after ${button_name} by ${device}`);
      }
    }
    run.hands!.flick(Key.KEY_ESCAPE);
    run.hold(1);
    this.equal(run.simulation.tick, 6, 'the tick of the same run');
  }

  private async check_has_left(): Promise<void> {
    await this.frames(2);
    const menu_path = this.manifest().menu_path;
    this.equal(this.current_scene!.scene_file_path, menu_path === '' ? Navigator.HUB_PATH : menu_path, 'the scene');
    this.equal([this.paused, Engine.time_scale], [false, 1.0], 'the pause and the speed');
    this.equal(this.root.canvas_transform, Transform2D.IDENTITY, 'the camera');
  }

  /** An input frame for each of the game's controls, each followed by an empty frame. */
  private frames_of_controls(game: GameScene): int[] {
    const frames: int[] = [];
    for (const row of game.controls()) {
      if (row.action === 'point') frames.push(PointerFrames.at(360, 360));
      else frames.push(row.action === 'move' ? Buttons.RIGHT : ButtonNames.to_frame([row.action]));
      frames.push(0);
    }
    return frames;
  }
}
