import { LaunchOptions } from '../../core/launch/launch_options';
import { WindowKeeper } from '../../shell/app/window_keeper';
import { Manifests } from '../../shell/files/manifests';
import { InputGlyphs } from '../../shell/input/input_glyphs';
import { TouchButton } from '../../shell/input/touch/touch_button';
import { Navigator } from '../../shell/navigator';
import { StagedSuite } from './support/staged_suite';

/** Under a system language that it has no translation for, the arcade is laid out and lettered as in English. */
export class _Languages extends StagedSuite {
  /** One is written from right to left, and the other has its own capitals. */
  private static readonly FOREIGN: string[] = ['ar_EG', 'tr_TR'];

  async test_the_shell_and_the_brawlers_menus(): Promise<void> {
    const screens: string[] = ['menu', 'records', 'story', 'pause', 'ask Leave', 'game_over', 'victory'];
    screens.push('credits', ...StagedSuite.SETTINGS_PAGES);
    for (const screen of screens) await this.compare(screen);
  }

  async test_each_games_menu_and_its_play_with_touch_controls(): Promise<void> {
    for (const manifest of Manifests.load_routes().manifests) {
      if (!manifest.is_playable()) continue;
      for (const path of [manifest.menu_path, manifest.scene_path]) {
        if (path !== '') await this.compare(path);
      }
    }
  }

  async test_a_translation_into_arabic_is_used_and_leaves_the_touch_buttons_on_the_screen(): Promise<void> {
    const arabic = new Translation();
    arabic.locale = 'ar';
    arabic.add_message('Resume', 'استئناف');
    TranslationServer.add_translation(arabic);
    this.boot_in('ar_EG');
    const run = this.scene_arena();
    this.devices.finger(0, Vector2.ONE, true);
    run.hold(1);
    await this.frames();
    this.equal(this.tr('Resume'), 'استئناف', 'the word');
    for (const button of run.game.touch.layout.buttons) {
      this.check(this.root.get_visible_rect().has_point(button.global_position), `${button.action} is on the screen`);
    }
    TranslationServer.remove_translation(arabic);
  }

  private async compare(screen: string): Promise<void> {
    const english = await this.layout_of(screen, 'en_US');
    this.check(english.length > 5, `${screen} has controls`);
    for (const locale of _Languages.FOREIGN) {
      const foreign = await this.layout_of(screen, locale);
      const moved = foreign.filter((entry: string): boolean => !english.includes(entry));
      this.equal(moved.slice(0, 3), [], `what differs on ${screen} under ${locale}`);
    }
  }

  private boot_in(locale: string): void {
    TranslationServer.set_locale(locale);
    const keeper = new WindowKeeper();
    this.root.add_child(keeper);
    keeper.queue_free();
  }

  /** Where each control, touch button and letter is. `screen` is a name for `open_screen`, or a scene's path. */
  private async layout_of(screen: string, locale: string): Promise<string[]> {
    if (this.current_scene !== null) this.current_scene.free();
    this.boot_in(locale);
    InputGlyphs.device = InputGlyphs.TOUCH;
    if (screen.startsWith('res://')) this.open_still(screen);
    else await this.open_screen(screen);
    await this.frames(2);
    const entries: string[] = [];
    for (const node of this.current_scene!.find_children('*', 'CanvasItem', true, false)) {
      if (!(node as CanvasItem).is_visible_in_tree()) continue;
      if (node instanceof TouchButton) entries.push(`${node.action} at ${var_to_str(node.global_position)}`);
      if (node instanceof Control) entries.push(`${node.get_class()} ${_Languages.describe(node)}`);
    }
    return entries;
  }

  private open_still(path: string): void {
    this.paused = false;
    Navigator.next_options = new LaunchOptions();
    Navigator.next_options.has_seed = true;
    this.kept_scenes.push(load<PackedScene>(path));
    this.open_scene(path).process_mode = Node.PROCESS_MODE_DISABLED;
  }

  private static describe(control: Control): string {
    const place = `${var_to_str(control.size)}, ${control.is_layout_rtl() ? 'mirrored' : 'plain'}`;
    if (!(control instanceof Label)) return place;
    const letters: float[] = [];
    for (const index of range(len(control.text))) letters.push(control.get_character_bounds(index).position.x);
    return `${place}, "${control.text}" at ${var_to_str(letters)}`;
  }
}
