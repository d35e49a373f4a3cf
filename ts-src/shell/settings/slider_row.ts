import { Settings } from '../../core/saves/settings';
import { SettingRow } from './setting_row';

/** A setting with a range. The row holds the focus; its slider is there to be seen, clicked and dragged. */
export class SliderRow extends SettingRow {
  /** How the value is written, with `{}` for the number. */
  @exports pattern: string = '{}%';
  /** Optional: a word for each value from 0 up, in place of the number. */
  @exports choices: string[] = [];

  @onready slider: HSlider = this.get_node('%Slider') as HSlider;
  @onready private figure: Label = this.get_node('%Figure') as Label;

  _ready(): void {
    const spec = Settings.spec_of(this.setting);
    this.slider.min_value = spec.low;
    this.slider.max_value = spec.high;
    this.slider.step = spec.step;
    this.slider.value_changed.connect((value: float) => this.choose(roundi(value)));
    this.slider.drag_started.connect(() => this.grab_focus());
    super._ready();
  }

  show_value(): void {
    this.slider.set_value_no_signal(this.value());
    const value = this.value();
    this.figure.text = this.choices.length > 0 ? this.choices[value] : this.pattern.replaceAll('{}', str(value));
  }
}
