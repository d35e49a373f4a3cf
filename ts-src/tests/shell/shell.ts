import { LaunchOptions } from '../../core/launch/launch_options';
import { CommandLine } from '../../shell/app/command_line';
import { Manifests } from '../../shell/files/manifests';
import { Hub } from '../../shell/hub/hub';
import { Navigator } from '../../shell/navigator';
import { PlaySession } from '../../shell/session/play_session';
import { TestSuite } from '../support/suite';
import { FoundingRoutes } from './support/founding_routes';
import { StagedManifests } from './support/staged_manifests';

/** The way from launch through the hub and the mode menu into a game, and back. */
export class _Shell extends TestSuite {
  routes: FoundingRoutes = new FoundingRoutes();

  async before_each(): Promise<void> {
    Navigator.next_options = new LaunchOptions();
    Navigator.last_route = '';
    Navigator.open_hub();
    await this.frames(2);
  }

  async test_the_hub_has_a_cabinet_for_each_game_and_only_built_ones_are_on(): Promise<void> {
    const shown: string[] = [];
    for (const cabinet of this.hub().cabinets) {
      const label: Label = cabinet.get_node('%ComingSoon') as Label;
      shown.push(cabinet.manifest!.cabinet + (label.visible ? `: ${label.text}` : ''));
    }
    const expected = ["Beat'em Up", 'Platformer', 'Runner', 'Candy Survival'];
    this.equal(shown, expected, 'the cabinets');
  }

  async test_the_cabinet_of_a_concept_is_off_and_does_not_open(): Promise<void> {
    const manifests = new StagedManifests();
    manifests.add_as_concept('platformer');
    Navigator.open_hub();
    await this.frames(2);
    this.check((this.hub().cabinets[1].get_node('%ComingSoon') as Label).visible, 'it says that it is coming soon');
    await this.tap_key(Key.KEY_RIGHT);
    await this.tap_key(Key.KEY_ENTER);
    this.equal(this.place(), 'hub: Platformer', 'after choosing it');
  }

  async test_enter_twice_from_launch_starts_the_brawl(): Promise<void> {
    this.change_scene_to_file(ProjectSettings.get_setting('application/run/main_scene') as string);
    await this.frames(3);
    await this.tap_key(Key.KEY_ENTER);
    this.equal(this.place(), 'menu: Play', 'after one');
    await this.tap_key(Key.KEY_ENTER);
    this.equal(this.running_options().setup.mode, 'code_city_brawl', 'the game after two');
  }

  async test_keys_reach_every_cabinet_and_quit(): Promise<void> {
    const visited: string[] = [];
    for (const key of [Key.KEY_LEFT, Key.KEY_A, Key.KEY_DOWN, Key.KEY_UP, Key.KEY_D, Key.KEY_RIGHT, Key.KEY_ESCAPE]) {
      await this.tap_key(key);
      visited.push(this.place().trim_prefix('hub: '));
    }
    this.equal(
      visited,
      ['CandySurvival', 'Runner', 'Quit', 'Runner', 'CandySurvival', 'BeatemUp', 'Quit'],
      'the focus',
    );
  }

  async test_a_pad_picks_hard_plays_and_returns_to_the_menu(): Promise<void> {
    await this.tap_pad(JoyButton.JOY_BUTTON_A);
    await this.tap_pad(JoyButton.JOY_BUTTON_DPAD_DOWN);
    for (const tilt of [0.7, 0.8, 0.9, 0.0]) {
      this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, tilt);
      await this.ticks();
    }
    await this.tap_pad(JoyButton.JOY_BUTTON_DPAD_UP);
    await this.tap_pad(JoyButton.JOY_BUTTON_A);
    this.equal(this.running_options().setup.difficulty, 'hard', 'the difficulty after one push of the stick');
    await this.tap_pad(JoyButton.JOY_BUTTON_START);
    await this.tap_pad(JoyButton.JOY_BUTTON_DPAD_DOWN);
    await this.tap_pad(JoyButton.JOY_BUTTON_A);
    this.equal(this.place(), 'code_city_brawl: Cancel', 'the question before leaving');
    await this.tap_pad(JoyButton.JOY_BUTTON_DPAD_RIGHT);
    await this.tap_pad(JoyButton.JOY_BUTTON_A);
    this.equal(this.place(), 'menu: Play', 'after leaving from the pause menu');
    this.check(!this.paused, 'the pause is over');
    this.equal(this.button('Difficulty').text, 'Difficulty: Hard', 'the choice remembered');
    await this.tap_pad(JoyButton.JOY_BUTTON_B);
    this.equal(this.place(), 'hub: BeatemUp', 'after B');
  }

  async test_the_mouse_works_and_never_loses_the_focus(): Promise<void> {
    this.devices.click(Vector2(640, 60));
    this.equal(this.place(), 'hub: BeatemUp', 'after a click on the wall');
    await this.click_on(this.hub().cabinets[0], 0.5);
    await this.click_on(this.button('Difficulty'), 0.08);
    this.equal(this.button('Difficulty').text, 'Difficulty: Easy', 'after a click on its left arrow');
    this.check(this.button('Difficulty').has_focus(true), 'the focus shows');
    await this.click_on(this.button('Difficulty'), 0.9);
    this.equal(this.button('Difficulty').text, 'Difficulty: Normal', 'after a click on its right arrow');
    await this.click_on(this.button('Back'), 0.5);
    this.equal(this.place(), 'hub: BeatemUp', 'after Back');
  }

  async test_arguments_without_a_mode_apply_to_the_first_run_only(): Promise<void> {
    const words = PackedStringArray(['--seed=42', '--start=2-1', '--difficulty=easy']);
    Navigator.next_options = CommandLine.read(words, Manifests.load_routes()).options;
    await this.tap_key(Key.KEY_ENTER);
    await this.tap_key(Key.KEY_ENTER);
    const first = this.running_options().setup;
    this.equal([first.run_seed, first.start, first.difficulty], [42, '2-1', 'easy'], 'the first run');
    const second = Navigator.take_options('code_city_brawl').setup;
    this.equal([second.start, second.difficulty], ['', 'easy'], 'the second run');
    this.check(second.run_seed !== Navigator.take_options('code_city_brawl').setup.run_seed, 'each gets a new seed');
  }

  async test_the_bundled_fonts_have_every_letter_of_the_menus(): Promise<void> {
    this.check_letters();
    await this.tap_key(Key.KEY_ENTER);
    this.check_letters();
  }

  private check_letters(): void {
    for (const node of this.current_scene!.find_children('*', 'Label', true, false)) {
      const label: Label = node as Label;
      const font: Font = label.get_theme_font('font')!;
      for (const index of range(len(label.text))) {
        this.check(font.has_char(label.text.unicode_at(index)), `the font has all of "${label.text}"`);
      }
    }
  }

  private hub(): Hub {
    return this.current_scene as Hub;
  }

  private button(unique_name: string): Button {
    return this.current_scene!.get_node(`%${unique_name}`) as Button;
  }

  /** `SCENE: FOCUSED CONTROL`. */
  private place(): string {
    const focus = this.root.gui_get_focus_owner();
    const scene_name = this.current_scene!.scene_file_path.get_file().get_basename();
    return `${scene_name}: ${focus === null ? 'nothing' : String(focus.name)}`;
  }

  private running_options(): LaunchOptions {
    for (const node of this.current_scene!.find_children('*', '', true, false)) {
      if (node instanceof PlaySession) return node.options;
    }
    return new LaunchOptions();
  }

  private async click_on(control: Control, share_across: float): Promise<void> {
    const area = control.get_global_rect();
    this.devices.click(Vector2(area.position.x + area.size.x * share_across, area.get_center().y));
    await this.frames(2);
  }
}
