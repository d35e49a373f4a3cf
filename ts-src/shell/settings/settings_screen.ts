import { MenuSounds } from '../audio/menu_sounds';
import { InputGlyphs } from '../input/input_glyphs';
import { MenuList } from '../menus/menu_list';
import { Overlay } from '../menus/overlay';
import { Platform } from '../platform';

/** The pages of settings, over the hub or the pause menu. A change takes effect, and is saved, as it is made. */
export class SettingsScreen extends Overlay {
  static readonly SCENE_PATH: string = 'res://scenes/shell/settings/settings_screen.tscn';
  static readonly CREDITS_PATH: string = 'res://scenes/shell/credits/credits_screen.tscn';

  @onready tabs: TabContainer = this.get_node('%Tabs') as TabContainer;
  @onready help: Label = this.get_node('%Help') as Label;
  @onready private back_button: Button = this.get_node('%Back') as Button;
  @onready private footer_buttons: Button[] = [this.get_node('%Credits') as Button, this.back_button];

  static open(menu: Node): SettingsScreen {
    const screen: SettingsScreen = load<PackedScene>(SettingsScreen.SCENE_PATH).instantiate() as SettingsScreen;
    screen.open_over(menu);
    return screen;
  }

  _ready(): void {
    const platform = Platform.current;
    (this.get_node('%Fullscreen') as Control).visible = platform.can_choose_fullscreen();
    (this.get_node('%Vsync') as Control).visible = !platform.is_phone() && !platform.is_browser();
    (this.find_child('Rumble') as Control).visible = platform.can_rumble();
    (this.get_node('%TabKeys') as Control).visible = InputGlyphs.device !== InputGlyphs.TOUCH;
    for (const button of SettingsScreen.buttons_in(this)) this.watch(button);
    const bar: TabBar = this.tabs.get_tab_bar()!;
    bar.focus_entered.connect(() => this.say(this.tabs.accessibility_description));
    bar.focus_neighbor_left = NodePath('.');
    bar.focus_neighbor_right = NodePath('.');
    bar.focus_neighbor_top = this.back_button.get_path();
    for (const button of this.footer_buttons) button.focus_neighbor_bottom = bar.get_path();
    this.show_page();
    this.tabs.tab_changed.connect((_tab: int) => this.turn_page());
  }

  _unhandled_input(event: InputEvent): void {
    const way = int(event.is_action_pressed('next_tab')) - int(event.is_action_pressed('previous_tab'));
    if (way === 0) super._unhandled_input(event);
    else this.tabs.current_tab = posmod(this.tabs.current_tab + way, this.tabs.get_tab_count());
  }

  open_credits(): void {
    (load<PackedScene>(SettingsScreen.CREDITS_PATH).instantiate() as Overlay).open_over(this);
  }

  say(message: string): void {
    this.help.text = message;
  }

  private static buttons_in(parent: Node): Button[] {
    const buttons: Button[] = [];
    for (const node of parent.find_children('*', 'Button', true, false)) {
      if ((node as Button).visible) buttons.push(node as Button);
    }
    return buttons;
  }

  private watch(button: Button): void {
    button.gui_input.connect((event: InputEvent) => MenuList.focus_on_hover(button, event));
    button.focus_entered.connect(() => this.say(button.accessibility_description));
  }

  private turn_page(): void {
    MenuSounds.ask_for('change');
    this.show_page();
  }

  /** Up and down run from the tabs through the page to Back, and round again. */
  private show_page(): void {
    const bar: TabBar = this.tabs.get_tab_bar()!;
    const buttons = SettingsScreen.buttons_in(this.tabs.get_current_tab_control()!);
    const last = buttons[buttons.length - 1];
    bar.focus_neighbor_bottom = buttons[0].get_path();
    last.focus_neighbor_bottom = this.back_button.get_path();
    for (const button of this.footer_buttons) button.focus_neighbor_top = last.get_path();
    bar.grab_focus();
  }
}
