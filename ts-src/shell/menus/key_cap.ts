import { InputGlyphs } from '../input/input_glyphs';
import { KeyLabels } from '../input/key_labels';

/** Shows the key or button of an input action, and keeps up with the device and the keyboard layout. */
export class KeyCap extends Label {
  /** An input action, or `move`. */
  @exports action: string = 'ui_accept';
  /** `keyboard` or `pad` lists every binding there; empty shows the first one on the device used last. */
  @exports device: string = '';
  /** With several players, the seat whose device is shown. */
  private seat: KeyLabels | null = null;

  _ready(): void {
    this.refresh();
    this.visibility_changed.connect(this.refresh);
  }

  _input(event: InputEvent): void {
    if (!event.is_pressed()) return;
    InputGlyphs.note(event);
    if (this.is_visible_in_tree()) this.refresh();
  }

  use_seat(seat: KeyLabels | null): void {
    this.seat = seat;
    this.refresh();
  }

  refresh(): void {
    if (this.seat !== null) this.text = this.seat.label(this.action);
    else if (this.device === '') this.text = InputGlyphs.label(this.action);
    else this.text = InputGlyphs.labels_on(this.device, this.action).join(' / ');
    this.self_modulate = this.text === '' ? Color.TRANSPARENT : Color.WHITE;
  }
}
