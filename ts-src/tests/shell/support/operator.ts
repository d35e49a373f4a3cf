import { Settings } from '../../../core/saves/settings';
import { ChoiceButton } from '../../../shell/menus/choice_button';
import { BindingButton } from '../../../shell/settings/binding_button';
import { SettingRow } from '../../../shell/settings/setting_row';
import { SliderRow } from '../../../shell/settings/slider_row';
import { BrawlTestHands } from '../../brawl_support/hands';
import { TestDevices } from '../../support/devices';

/** Works any control with one device, by real events alone. */
export class UiOperator {
  static readonly DEVICES: string[] = ['keyboard', 'pad', 'mouse', 'touch'];
  /** In the order of the engine's `Side`, and then confirm. */
  private static readonly KEYS: Key[] = [Key.KEY_LEFT, Key.KEY_UP, Key.KEY_RIGHT, Key.KEY_DOWN, Key.KEY_ENTER];
  private static readonly PAD_BUTTONS: JoyButton[] = [
    JoyButton.JOY_BUTTON_DPAD_LEFT,
    JoyButton.JOY_BUTTON_DPAD_UP,
    JoyButton.JOY_BUTTON_DPAD_RIGHT,
    JoyButton.JOY_BUTTON_DPAD_DOWN,
    JoyButton.JOY_BUTTON_A,
  ];
  private static readonly CONFIRM: int = 4;

  private devices: TestDevices;
  private hands: BrawlTestHands;
  private device: string;

  constructor(devices: TestDevices, device: string) {
    this.devices = devices;
    this.hands = new BrawlTestHands(devices);
    this.device = device;
  }

  /** Steers the focus to a control, and says whether it got there. A pointer needs no steering. */
  reach(control: Control): boolean {
    if (this.is_pointer()) return true;
    for (const side of UiOperator.way_to(control)) this.press(side);
    return control.has_focus(true);
  }

  /** Presses a button, moves a slider by one step, or turns to the next tab. A binding is given P, or the left stick's click. */
  work(control: Control): void {
    if (control instanceof SliderRow) this.slide(control);
    else if (control instanceof TabBar) this.turn(control);
    else this.act(UiOperator.CONFIRM, control.get_global_rect().get_center());
    if (!(control instanceof BindingButton)) return;
    if (String(control.name).endsWith('Key')) this.hands.flick(Key.KEY_P);
    else this.hands.flick_pad(JoyButton.JOY_BUTTON_LEFT_STICK);
  }

  /** The fewest presses from the control that has the focus; none when there is no way. */
  private static way_to(goal: Control): int[] {
    const start = goal.get_viewport().gui_get_focus_owner();
    const none: int[] = [];
    if (start === null) return none;
    const places: Control[] = [start];
    const ways: int[][] = [none];
    let index: int = 0;
    while (index < places.length && places[index] !== goal) {
      const place = places[index];
      const keeps_sideways = place instanceof SettingRow || place instanceof ChoiceButton || place instanceof TabBar;
      for (const side of range(4)) {
        const next = keeps_sideways && side % 2 === 0 ? null : place.find_valid_focus_neighbor(side);
        if (next === null || places.includes(next)) continue;
        const way: int[] = ways[index].duplicate();
        way.push(side);
        places.push(next);
        ways.push(way);
      }
      index += 1;
    }
    return index < places.length ? ways[index] : none;
  }

  private slide(row: SliderRow): void {
    const spec = Settings.spec_of(row.setting);
    const way: int = row.value() === spec.high ? -1 : 1;
    const share = (row.value() + way * spec.step - spec.low) / (spec.high - spec.low);
    const track = row.slider.get_global_rect().grow(-0.5 * row.slider.get_theme_icon('grabber')!.get_width());
    this.act(1 + way, Vector2(track.position.x + share * track.size.x, track.get_center().y));
  }

  private turn(bar: TabBar): void {
    const way: int = bar.current_tab === bar.tab_count - 1 ? -1 : 1;
    this.act(1 + way, gd.ops.add(bar.global_position, bar.get_tab_rect(bar.current_tab + way).get_center()));
  }

  private act(input: int, point: Vector2): void {
    if (this.device === 'mouse') this.devices.click(point);
    else if (this.device !== 'touch') this.press(input);
    else for (const is_down of [true, false]) this.devices.finger(0, point, is_down);
  }

  private press(input: int): void {
    if (this.device === 'pad') this.hands.flick_pad(UiOperator.PAD_BUTTONS[input]);
    else this.hands.flick(UiOperator.KEYS[input]);
  }

  private is_pointer(): boolean {
    return this.device === 'mouse' || this.device === 'touch';
  }
}
