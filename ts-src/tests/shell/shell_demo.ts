import { LaunchOptions } from '../../core/launch/launch_options';
import { BrawlGame } from '../../modes/beatem_up/game';
import { IdleDemo } from '../../shell/app/idle_demo';
import { Hub } from '../../shell/hub/hub';
import { Navigator } from '../../shell/navigator';
import { SaveSuite } from './support/save_suite';

/** The bot's run that the hub shows when it is left idle. The cases pass its time themselves. */
export class _ShellDemo extends SaveSuite {
  private demo: IdleDemo | null = null;

  async before_each(): Promise<void> {
    super.before_each();
    const demo: IdleDemo = load<PackedScene>(IdleDemo.SCENE_PATH).instantiate() as IdleDemo;
    demo.keeper = this.launch();
    this.root.add_child(demo);
    demo.set_process(false);
    this.demo = demo;
    Navigator.next_options = new LaunchOptions();
    Navigator.open_hub();
    await this.scene_changed;
  }

  async test_a_bot_plays_after_30_seconds_for_40_and_leaves_no_trace(): Promise<void> {
    const waiting = Navigator.next_options;
    waiting.record_path = this.path_of('run.json');
    Navigator.last_route = 'runner';
    this.equal(await this.place_after(29.5), 'hub', 'just before');
    this.equal(await this.place_after(0.5), 'demo', 'at 30 s');
    const game = this.current_scene as BrawlGame;
    while (game.world.total_score() === 0 && game.world.tick < 2000) game.step();
    this.check(game.world.total_score() > 0, 'the bot scores');
    this.equal([await this.place_after(39.5), await this.place_after(0.5)], ['demo', 'hub'], 'either side of 40 s');
    const folder = this.path_of('');
    this.equal(DirAccess.get_files_at(folder).size() + DirAccess.get_directories_at(folder).size(), 0, 'the files');
    this.check(Navigator.next_options === waiting && Navigator.last_route === 'runner', "the player's choices wait on");
  }

  async test_a_press_returns_to_the_hub_and_does_nothing_else(): Promise<void> {
    await this.place_after(30.0);
    this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, 0.2);
    this.equal(await this.place_after(0.0), 'demo', 'with a drifting stick');
    this.devices.key(Key.KEY_ESCAPE, true);
    this.check(!this.paused, 'Escape does not pause it');
    this.equal(await this.place_after(0.0), 'hub', 'after Escape');
  }

  async test_a_press_as_the_demo_loads_returns_too(): Promise<void> {
    const waiting = Navigator.next_options;
    this.demo!.pass_time(30.0);
    this.devices.pad_button(JoyButton.JOY_BUTTON_A, true);
    await this.frames(3);
    this.equal([await this.place_after(0.0), Navigator.next_options === waiting], ['hub', true], 'place and options');
  }

  async test_input_settings_notices_menus_and_lost_focus_hold_it_off(): Promise<void> {
    await this.place_after(20.0);
    await this.tap_pad(JoyButton.JOY_BUTTON_DPAD_RIGHT);
    this.equal(await this.place_after(20.0), 'hub', 'after a press');
    (this.current_scene as Hub).open_settings();
    this.equal(await this.place_after(60.0), 'hub', 'under the settings');
    await this.tap_key(Key.KEY_ESCAPE);
    this.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT);
    this.equal(await this.place_after(60.0), 'hub', 'behind another window');
    this.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_IN);
    this.folder().notices.push('Read this.');
    this.equal(await this.place_after(60.0), 'hub', 'under a notice');
    this.demo!.keeper!.board.hide();
    Navigator.open_menu(SaveSuite.MODE);
    await this.scene_changed;
    this.equal(await this.place_after(60.0), 'elsewhere', "in a game's menu");
  }

  private async place_after(seconds: float): Promise<string> {
    this.demo!.pass_time(seconds);
    await this.frames(2);
    const scene = this.current_scene;
    if (scene instanceof BrawlGame && scene.session.is_hands_free() && this.demo!.visible) return 'demo';
    return scene instanceof Hub && !this.demo!.visible ? 'hub' : 'elsewhere';
  }
}
