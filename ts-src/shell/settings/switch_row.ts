import { SettingRow } from './setting_row';

/** A setting that is on or off. */
export class SwitchRow extends SettingRow {
  @onready private on_picture: Control = this.get_node('%On') as Control;
  @onready private off_picture: Control = this.get_node('%Off') as Control;
  @onready private figure: Label = this.get_node('%Figure') as Label;

  _pressed(): void {
    this.choose(1 - this.value());
  }

  show_value(): void {
    const is_on = this.value() > 0;
    this.on_picture.visible = is_on;
    this.off_picture.visible = !is_on;
    this.figure.text = is_on ? 'On' : 'Off';
  }
}
