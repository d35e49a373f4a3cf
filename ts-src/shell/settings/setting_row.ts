import { Settings } from '../../core/saves/settings';
import { MenuSounds } from '../audio/menu_sounds';
import { Saves } from '../saves/saves';

/** One line of the settings screen. Left and right change it; its accessibility description is its help. */
export class SettingRow extends Button {
  private static readonly FIRST_REPEAT_MS: int = 400;
  private static readonly REPEAT_MS: int = 90;

  /** A name from `Settings.SPECS`. */
  @exports setting: string = 'master_volume';
  @exports caption: string = '';
  /** -1 or 1 while left or right is held. */
  private held_way: int = 0;
  private repeat_at_ms: int = 0;

  _ready(): void {
    (this.get_node('%Caption') as Label).text = this.caption;
    this.accessibility_name = this.caption;
    this.show_value();
  }

  _gui_input(event: InputEvent): void {
    if (!event.is_action_pressed('ui_left', true) && !event.is_action_pressed('ui_right', true)) return;
    this.accept_event();
    // A tilted stick sends a stream of events, of which only the first is a press.
    if (Input.is_action_just_pressed_by_event('ui_left', event)) this.press_down(-1);
    if (Input.is_action_just_pressed_by_event('ui_right', event)) this.press_down(1);
  }

  _process(_delta: float): void {
    // A setting can change from elsewhere, as fullscreen does on F11.
    this.show_value();
    if (!this.has_focus() || !Input.is_action_pressed(this.held_way < 0 ? 'ui_left' : 'ui_right')) this.held_way = 0;
    if (this.held_way === 0 || Time.get_ticks_msec() < this.repeat_at_ms) return;
    this.repeat_at_ms = Time.get_ticks_msec() + SettingRow.REPEAT_MS;
    this.step(this.held_way);
  }

  value(): int {
    return Saves.settings.value(this.setting);
  }

  choose(value: int): void {
    const before = this.value();
    Saves.settings.change(this.setting, value);
    if (this.value() !== before) MenuSounds.ask_for('change');
    this.show_value();
  }

  /** Each kind of row draws its value in its own way. */
  show_value(): void {}

  private press_down(way: int): void {
    this.held_way = way;
    this.repeat_at_ms = Time.get_ticks_msec() + SettingRow.FIRST_REPEAT_MS;
    this.step(way);
  }

  private step(way: int): void {
    this.choose(this.value() + way * Settings.spec_of(this.setting).step);
  }
}
