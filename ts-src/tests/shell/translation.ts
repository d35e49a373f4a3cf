import { BrawlGame } from '../../modes/beatem_up/game';
import { BrawlMenu } from '../../modes/beatem_up/menu';
import { InputGlyphs } from '../../shell/input/input_glyphs';
import { KeyCap } from '../../shell/menus/key_cap';
import { Navigator } from '../../shell/navigator';
import { BindingButton } from '../../shell/settings/binding_button';
import { SettingsScreen } from '../../shell/settings/settings_screen';
import { BrawlSuite } from '../brawl_support/suite';

/**
 * Visits the screens in a language with no letters, made from the template. English that is left has either missed
 * `tr`, or is newer than the template, which `npm run assets -- translation` mends.
 */
export class _Translation extends BrawlSuite {
  private static readonly TEMPLATE_PATH: string = 'res://Assets/translation/arcade.pot';
  private static readonly LOCALE: string = 'fr';

  private language: Translation = new Translation();
  private seen: string[] = [];

  before_each(): void {
    this.language.locale = _Translation.LOCALE;
    for (const line of FileAccess.get_file_as_string(_Translation.TEMPLATE_PATH).split('\n')) {
      if (!line.startsWith('msgid ')) continue;
      const english: string = JSON.parse_string(line.trim_prefix('msgid ')) as string;
      if (english !== '') this.language.add_message(english, this.without_letters(english));
    }
    TranslationServer.add_translation(this.language);
    TranslationServer.set_locale(_Translation.LOCALE);
    // The names of keys stay as they are printed, but those of the touch buttons are words.
    InputGlyphs.device = InputGlyphs.TOUCH;
    this.seen.length = 0;
  }

  test_english_is_found_where_it_is_left(): void {
    const label = new Label();
    label.text = `${this.tr('Resume')} later`;
    this.root.add_child(label);
    this.equal(this.english_on_show(), ['éééééé later'], 'the English');
  }

  test_the_hub_the_menu_and_the_records(): void {
    this.open_scene(Navigator.HUB_PATH);
    for (const node of this.root.find_children('*', 'Button', true, false)) {
      const button: Button = node as Button;
      if (button.focus_mode !== Control.FOCUS_NONE) button.grab_focus();
      this.look();
    }
    this.current_scene!.free();
    (this.open_scene(BrawlSuite.MENU_PATH) as BrawlMenu).open_records();
    this.look();
    this.check(this.seen.length > 25, 'the screens were read');
  }

  test_each_page_of_the_settings_with_its_help(): void {
    const screen = SettingsScreen.open(this.open_scene(Navigator.HUB_PATH));
    for (const tab of range(screen.tabs.get_tab_count())) {
      screen.tabs.current_tab = tab;
      this.check(!this.has_word(screen.tabs.atr(screen.tabs.get_tab_title(tab))), `the title of tab ${tab}`);
      for (const button of screen.tabs.get_current_tab_control()!.find_children('*', 'Button', true, false)) {
        (button as Button).grab_focus();
        this.look();
      }
    }
  }

  test_the_story_and_the_first_fight_with_its_pause_menu(): void {
    const run = this.scene('');
    run.fight_until(() => this.look_in(run.game) && run.world.encounter.is_gate_open);
    this.devices.finger(0, Vector2.ONE, true);
    run.hold(1);
    run.game.pause_menu.open('');
    this.look();
    this.check(this.seen.length > 40, 'the screens were read');
  }

  test_a_boss_a_knockout_and_the_ending(): void {
    for (const phase of ['boss_down', 'knockout', 'force_merge']) {
      const run = this.scene_arena(phase === 'force_merge' ? '3-3' : '1-3');
      run.idle_boss('rest');
      run.hold(120);
      this.look();
      run.reach(phase);
      run.until(() => this.look_in(run.game) && ['entry', 'game_over', 'victory'].includes(run.phase()));
      this.look();
    }
  }

  /** On every tenth tick: nothing is on show for less. Always true, so that it can sit in a wait's condition. */
  private look_in(game: BrawlGame): boolean {
    if (game.world.tick % 10 === 0) this.look();
    return true;
  }

  private look(): void {
    this.equal(this.english_on_show(), [], 'the English on show');
  }

  /** Each text is looked at once in a case. */
  private english_on_show(): string[] {
    const english: string[] = [];
    for (const node of this.root.find_children('*', 'Control', true, false)) {
      const text = this.text_of(node as Control);
      if (this.seen.includes(text)) continue;
      this.seen.push(text);
      if (this.has_word(text)) english.push(text);
    }
    return english;
  }

  private without_letters(english: string): string {
    let text = english;
    for (const letter of 'abcdefghijklmnopqrstuvwxyz'.split('')) text = text.replacen(letter, 'é');
    return text;
  }

  /** Two letters in a row: one alone is a rank. */
  private has_word(text: string): boolean {
    for (const index of range(len(text) - 1)) {
      const pair = text.substr(index, 2);
      if (pair.is_valid_ascii_identifier() && this.without_letters(pair) === 'éé') return true;
    }
    return false;
  }

  private without_key_names(hints: string): string {
    let text = hints;
    for (const action of ['move', 'jump', 'dodge', 'pause']) {
      text = text.replaceAll(InputGlyphs.labels_on(InputGlyphs.KEYBOARD, action)[0], '');
    }
    return text;
  }

  private text_of(control: Control): string {
    const names_a_key =
      control instanceof KeyCap && (control.device === InputGlyphs.PAD || InputGlyphs.device !== InputGlyphs.TOUCH);
    if (names_a_key || control instanceof BindingButton || !control.is_visible_in_tree()) return '';
    if (control instanceof RichTextLabel) return this.without_key_names(control.get_parsed_text());
    return control instanceof Label || control instanceof Button ? control.atr(String(control.get('text'))) : '';
  }
}
