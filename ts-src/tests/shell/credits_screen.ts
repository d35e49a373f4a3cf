import { CreditsPage } from '../../shell/credits/credits_page';
import { CreditsScreen } from '../../shell/credits/credits_screen';
import { Overlay } from '../../shell/menus/overlay';
import { SettingsScreen } from '../../shell/settings/settings_screen';
import { TestSuite } from '../support/suite';

/** What the Credits screen carries, and how each device reads it. `uitest` reaches it with each. */
export class _CreditsScreen extends TestSuite {
  private static readonly FONTS_PAGE: int = 1;
  private static readonly LICENCES_PAGE: int = 3;

  private settings: SettingsScreen | null = null;

  after_each(): void {
    Input.emulate_touch_from_mouse = false;
  }

  async test_it_carries_every_notice_of_the_engine_whole(): Promise<void> {
    await this.open(0);
    this.check_holds(await this.read_page(), Engine.get_license_text(), "Godot's licence");
    await this.turn_to(2);
    const components = await this.read_page();
    for (const component of Engine.get_copyright_info()) {
      this.check_holds(components, component.get('name') as string, 'a component');
      for (const part of component.get('parts') as Dictionary[]) {
        for (const holder of part.get('copyright') as string[]) this.check_holds(components, holder, 'a holder');
      }
    }
    await this.turn_to(_CreditsScreen.LICENCES_PAGE);
    const licences = await this.read_page();
    for (const text of Engine.get_license_info().values()) this.check_holds(licences, text as string, 'a licence');
  }

  async test_it_carries_the_licence_of_every_font_under_a_title_in_that_font(): Promise<void> {
    await this.open(_CreditsScreen.FONTS_PAGE);
    const shown = await this.read_page();
    const titles = this.labels().map((label: Label): string =>
      label.get_theme_font('font')!.resource_path.get_basename(),
    );
    for (const file_name of ResourceLoader.list_directory('res://Assets/fonts')) {
      const font = `res://Assets/fonts/${file_name.get_basename().trim_suffix('_prerendered')}`;
      this.check_holds(shown, FileAccess.get_file_as_string(`${font}_license.txt`), `the licence of ${file_name}`);
      this.check(titles.includes(font), `a title in ${file_name}`);
    }
  }

  async test_a_long_page_is_laid_out_only_once_it_shows_and_over_many_frames(): Promise<void> {
    const screen = await this.open(0);
    this.equal(
      screen.get_node('%Licences')!.find_children('*', 'Label', true, false).length,
      0,
      'its labels while hidden',
    );
    await this.turn_to(_CreditsScreen.LICENCES_PAGE);
    this.check(this.page().get_v_scroll_bar()!.visible, 'the first frames fill the page');
    const at_first = this.labels().length;
    await this.read_page();
    this.check(at_first * 5 < this.labels().length, 'most of it comes later');
  }

  async test_keys_and_a_pad_turn_its_pages_and_not_those_of_the_settings(): Promise<void> {
    const screen = await this.open(0);
    const pages: int[] = [];
    for (const key of [Key.KEY_RIGHT, Key.KEY_E, Key.KEY_TAB, Key.KEY_LEFT, Key.KEY_Q]) {
      await this.tap_key(key);
      pages.push(screen.tabs.current_tab);
    }
    for (const button of [JoyButton.JOY_BUTTON_DPAD_LEFT, JoyButton.JOY_BUTTON_RIGHT_SHOULDER]) {
      await this.tap_pad(button);
      pages.push(screen.tabs.current_tab);
    }
    for (const tilt of [0.7, 0.9, 1.0]) this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_X, tilt);
    pages.push(screen.tabs.current_tab);
    this.equal(pages, [1, 2, 2, 1, 0, 3, 0, 1], 'the page after each input');
    this.equal(this.settings!.tabs.current_tab, 0, "the settings' page");
  }

  async test_a_click_or_a_tap_on_a_tab_turns_to_it_and_leaves_the_keys_working(): Promise<void> {
    const screen = await this.open(0);
    const bar = screen.tabs.get_tab_bar()!;
    this.devices.click(gd.ops.add(bar.global_position, bar.get_tab_rect(1).get_center()));
    this.equal(screen.tabs.current_tab, 1, 'the page after a click');
    for (const is_down of [true, false])
      this.devices.finger(0, gd.ops.add(bar.global_position, bar.get_tab_rect(2).get_center()), is_down);
    await this.tap_key(Key.KEY_RIGHT);
    this.equal(screen.tabs.current_tab, 3, 'the page after a tap and a key');
  }

  async test_a_held_key_scrolls_until_it_is_released(): Promise<void> {
    await this.open(_CreditsScreen.FONTS_PAGE);
    this.devices.key(Key.KEY_DOWN, true);
    const stepped = this.page().scroll_vertical;
    await this.frames(10);
    this.devices.key(Key.KEY_DOWN, false);
    const held = this.page().scroll_vertical;
    await this.frames(5);
    this.check(stepped > 0 && held > stepped, 'it steps at once, and then glides');
    this.equal(this.page().scroll_vertical, held, 'the position after the release');
    await this.tap_key(Key.KEY_PAGEUP);
    this.check(this.page().scroll_vertical < held, 'Page Up goes back');
  }

  async test_a_stick_a_wheel_and_a_finger_each_scroll(): Promise<void> {
    // Godot then reports a touch screen, without which a container ignores a drag.
    Input.emulate_touch_from_mouse = true;
    await this.open(_CreditsScreen.FONTS_PAGE);
    const middle = this.page().get_global_rect().get_center();
    this.devices.pad_axis(JoyAxis.JOY_AXIS_LEFT_Y, 1.0);
    await this.frames(3);
    this.devices.release_all();
    const by_stick = this.page().scroll_vertical;
    this.devices.wheel(middle, MouseButton.MOUSE_BUTTON_WHEEL_DOWN);
    const by_wheel = this.page().scroll_vertical;
    this.check(by_stick > 0 && by_wheel > by_stick, 'the stick and the wheel move it down');
    const swipe = Vector2(0.0, -120.0);
    this.devices.finger(0, middle, true);
    this.devices.slide_finger(0, gd.ops.add(middle, swipe), swipe);
    this.equal(this.page().scroll_vertical - by_wheel, 120, 'how far it follows a finger');
  }

  async test_escape_and_back_each_return_to_the_settings(): Promise<void> {
    await this.open(0);
    const button: Button = this.settings!.get_node('%Credits') as Button;
    for (const key of [Key.KEY_ESCAPE, Key.KEY_ENTER]) {
      await this.tap_key(key);
      this.check(Overlay.current === this.settings && button.has_focus(), 'the settings are on top, at Credits');
      await this.tap_key(Key.KEY_ENTER);
      this.check(Overlay.current instanceof CreditsScreen, 'the credits open again');
    }
  }

  /** By keys, from the settings' tabs. */
  private async open(page: int): Promise<CreditsScreen> {
    this.root.size = Vector2i(1280, 720);
    this.settings = SettingsScreen.open(this.root);
    for (const key of [Key.KEY_UP, Key.KEY_LEFT, Key.KEY_ENTER]) await this.tap_key(key);
    await this.turn_to(page);
    return Overlay.current as CreditsScreen;
  }

  private async turn_to(page: int): Promise<void> {
    const screen = Overlay.current as CreditsScreen;
    for (const _turn of range(page - screen.tabs.current_tab)) await this.tap_key(Key.KEY_RIGHT);
    await this.frames(2);
  }

  private page(): CreditsPage {
    return (Overlay.current as CreditsScreen).page();
  }

  private labels(): Label[] {
    const labels: Label[] = [];
    for (const node of this.page().find_children('*', 'Label', true, false)) labels.push(node as Label);
    return labels;
  }

  private async read_page(): Promise<string> {
    while (!this.page().is_complete()) await this.frames();
    return this.labels()
      .map((label: Label): string => label.text)
      .join('\n\n');
  }

  private check_holds(shown: string, notice: string, what: string): void {
    this.check(notice !== '' && shown.includes(notice.trim()), `${what} is on the page: ${notice.left(60)}`);
  }
}
