import { Bot } from '../../core/bot';
import { Buttons } from '../../core/buttons';
import { Dice } from '../../core/dice';
import { BrawlBots } from '../../modes/beatem_up/bot/bots';
import { BrawlControls } from '../../modes/beatem_up/rules/hero/controls';
import { InputGlyphs } from '../../shell/input/input_glyphs';
import { TouchStick } from '../../shell/input/touch_stick';
import { Saves } from '../../shell/saves/saves';
import { PhoneSuite } from './support/phone_suite';
import { TestThumbs } from './support/thumbs';

/** The touch controls, in the brawler's own scene. */
export class _Touch extends PhoneSuite {
  test_the_first_encounter_is_won_by_touches_alone(): void {
    const run = this.scene('1-1');
    run.until_phase('combat');
    const thumbs = this.take_up(run);
    const bot: Bot = BrawlBots.make(run.world, 'expert', 0, 1);
    while (run.phase() === 'combat' && !run.world.encounter.is_gate_open && run.world.tick < 9000) {
      thumbs.hold(bot.next_frame());
      run.hold(1);
    }
    this.check(run.world.encounter.is_gate_open && run.count('hit') > 0, 'the gate is open');
    this.equal(InputGlyphs.device, InputGlyphs.TOUCH, 'the device');
  }

  test_one_finger_walks_while_another_jumps_three_times(): void {
    const run = this.scene_arena();
    run.stand(60.0, 120.0);
    const thumbs = this.take_up(run);
    thumbs.lean(50.0);
    for (const _jump of range(3)) {
      const from_x = run.hero.x;
      thumbs.tap('jump');
      run.hold(60);
      this.check(run.hero.x > from_x + 100.0 && run.hero.heading_x === 1, 'he walks on');
    }
    this.devices.finger(0, TestThumbs.STICK_SPOT, false);
    run.hold(1);
    this.equal([run.count('jump'), run.hero.heading_x], [3, 0], 'the jumps, and his heading once the stick is let go');
  }

  test_each_button_gives_its_own_press_and_a_thumb_can_roll_between_two(): void {
    const run = this.scene_arena();
    const thumbs = this.take_up(run);
    const devices = run.game.session.devices;
    const frames: int[] = [];
    for (const action of ['jump', 'attack', 'pickup', 'dodge', 'special']) {
      thumbs.tap(action);
      frames.push(devices.next_frame());
    }
    this.equal(frames, [Buttons.JUMP, Buttons.ATTACK, Buttons.PICKUP, Buttons.DODGE, Buttons.SPECIAL], 'the frames');
    this.devices.finger(1, run.game.touch.button_for('jump').global_position, true);
    this.devices.slide_finger(1, run.game.touch.button_for('attack').global_position);
    this.equal([devices.next_frame(), devices.next_frame()], [Buttons.JUMP | Buttons.ATTACK, Buttons.ATTACK], 'a roll');
  }

  test_a_flick_dashes_once_and_the_same_stroke_made_slowly_walks(): void {
    for (const stroke_ticks of [1, 4, 20]) {
      const run = this.scene_arena();
      const thumbs = this.take_up(run);
      for (const tick of range(stroke_ticks)) {
        thumbs.lean((-190.0 * (tick + 1)) / stroke_ticks);
        run.hold(1);
      }
      run.hold(10);
      this.equal([run.count('dash'), run.hero.facing], [stroke_ticks < 20 ? 1 : 0, -1], `over ${stroke_ticks} ticks`);
    }
  }

  test_no_wiggle_of_the_stick_is_a_double_tap(): void {
    const dice = new Dice(5);
    const stick = new TouchStick();
    const controls = new BrawlControls();
    let walking_ticks: int = 0;
    stick.grab(Vector2.ZERO);
    for (const wiggle of range(2000)) {
      // From side to side well past the ring, and then all round it.
      const point = Vector2(dice.between(-100, 100), wiggle < 1000 ? 0.0 : dice.between(-100, 100));
      stick.drag(wiggle < 1000 ? point : point.limit_length(78.0));
      for (const _tick of range(dice.roll(0, 5))) {
        controls.read(stick.next_frame());
        walking_ticks += Math.abs(controls.axis_x());
      }
    }
    this.equal(controls.dash_x, 0, 'the dash');
    this.check(walking_ticks > 2500, 'the wiggles do walk');
  }

  test_the_controls_and_their_names_come_with_a_touch_and_go_with_a_key_or_pad(): void {
    const run = this.scene_arena();
    const touch = run.game.touch;
    run.item('debug_stick');
    this.check(!touch.visible, 'they start hidden');
    this.take_up(run);
    this.check(touch.visible && run.game.hud.hints.text.contains('flick'), 'a touch shows them, and their hints');
    this.equal(run.game.stage.callouts.prompt.key_cap.text, 'Use', 'the pickup prompt');
    run.hands.flick(Key.KEY_VOLUMEUP);
    run.hold(1);
    this.check(touch.visible, 'the volume key leaves them');
    run.tap('attack');
    this.check(!touch.visible, 'a key hides them');
    this.take_up(run);
    run.hands.flick_pad(JoyButton.JOY_BUTTON_X);
    run.hold(1);
    this.check(!touch.visible, 'a pad hides them');
  }

  async test_pause_and_resume_by_touch_press_nothing_in_the_game(): Promise<void> {
    const run = this.scene_arena();
    const thumbs = this.take_up(run);
    thumbs.lean(50.0);
    thumbs.tap('pause');
    this.check(this.paused && !run.game.touch.visible, 'the menu is up, and the controls are away');
    this.devices.finger(0, TestThumbs.STICK_SPOT, false);
    await this.tap_control(run.game.pause_menu.get_node('%Resume') as Control);
    run.hold(2);
    this.equal([this.paused, run.game.touch.visible, run.hero.controls.held], [false, true, 0], 'after Resume');
  }

  test_going_to_the_background_pauses_and_lifts_every_finger(): void {
    const run = this.scene_arena();
    const thumbs = this.take_up(run);
    thumbs.hold(Buttons.RIGHT | Buttons.ATTACK);
    run.hold(1);
    this.equal(run.hero.controls.held, Buttons.RIGHT | Buttons.ATTACK, 'the frame before');
    this.root.propagate_notification(Node.NOTIFICATION_APPLICATION_PAUSED);
    this.check(this.paused && run.game.pause_menu.visible, 'the pause menu is up');
    run.game.pause_menu.resume();
    run.hold(1);
    this.equal(run.hero.controls.held, 0, 'the frame after');
  }

  async test_the_story_is_skipped_by_touch_and_a_thumb_put_down_early_steers(): Promise<void> {
    const run = this.scene('');
    await this.tap_control(run.game.story.skip_button);
    run.hold(2);
    const thumbs = this.take_up(run);
    this.equal([run.phase(), run.game.touch.visible], ['entry', false], 'the phase, and whether the controls show');
    run.until_phase('combat');
    thumbs.lean(1.0);
    thumbs.lean(50.0);
    run.hold(2);
    this.equal(run.hero.heading_x, 1, 'his heading');
  }

  async test_back_reported_twice_goes_from_the_results_to_the_menu_and_no_further(): Promise<void> {
    const run = this.scene_in('game_over');
    run.hold(30);
    for (const _report of range(2)) this.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST);
    await this.frames(2);
    this.check_in_menu();
  }

  async test_a_click_from_a_mouse_whose_id_is_not_zero_works_a_menu(): Promise<void> {
    const run = this.scene('');
    await this.frames();
    InputGlyphs.device = InputGlyphs.TOUCH;
    for (const is_down of [true, false]) {
      const click = new InputEventMouseButton();
      click.device = 32;
      click.button_index = MouseButton.MOUSE_BUTTON_LEFT;
      click.position = run.game.story.next_button.get_global_rect().get_center();
      click.pressed = is_down;
      this.root.push_input(click);
    }
    run.hold(2);
    this.equal([run.world.flow.page, InputGlyphs.device], [1, InputGlyphs.KEYBOARD], 'the page and the device');
  }

  test_the_settings_swap_the_sides_and_change_size_and_opacity(): void {
    const run = this.scene_arena();
    const attack = run.game.touch.button_for('attack');
    const usual_radius = attack.radius();
    Saves.settings.change('left_handed', 1);
    Saves.settings.change('touch_size', 140);
    Saves.settings.change('touch_opacity', 30);
    this.devices.finger(0, Vector2(900.0, 500.0), true);
    run.hold(1);
    this.devices.slide_finger(0, Vector2(840.0, 500.0));
    run.hold(2);
    this.check(attack.global_position.x < 320.0 && run.hero.heading_x === -1, 'buttons left, stick right');
    this.near(attack.radius() / usual_radius, 1.4, 0.001, 'the growth');
    this.near(attack.modulate.a, 0.3, 0.001, 'the opacity');
  }
}
