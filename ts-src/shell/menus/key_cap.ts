import { Words } from '../../core/words';
import { InputGlyphs } from '../input/input_glyphs';

/** Shows the key or button of an input action, and keeps up with the device and the keyboard layout. */
export class KeyCap extends Label {
  /** An input action, or `move`. */
  @exports action: string = 'ui_accept';
  /** `keyboard` or `pad` lists every binding there; empty shows the first one on the device used last. */
  @exports device: string = '';

  _ready(): void {
    this.refresh();
    this.visibility_changed.connect(this.refresh);
  }

  _input(event: InputEvent): void {
    if (!event.is_pressed()) return;
    InputGlyphs.note(event);
    if (this.is_visible_in_tree()) this.refresh();
  }

  refresh(): void {
    if (this.device === '') this.text = InputGlyphs.label(this.action);
    else this.text = Words.joined(InputGlyphs.labels_on(this.device, this.action), ' / ');
    this.self_modulate = this.text === '' ? Color.TRANSPARENT : Color.WHITE;
  }
}
