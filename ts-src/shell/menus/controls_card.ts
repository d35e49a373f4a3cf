import { InputGlyphs } from '../input/input_glyphs';
import { KeyCap } from './key_cap';

/** The table of controls. While touch is in use, the touch buttons take the keyboard's column. */
export class ControlsCard extends PanelContainer {
  @onready private heading: Label = this.get_node('Rows/Keyboard') as Label;

  _ready(): void {
    this.refresh();
    this.visibility_changed.connect(this.refresh);
  }

  _input(event: InputEvent): void {
    if (!event.is_pressed()) return;
    InputGlyphs.note(event);
    if (this.is_visible_in_tree()) this.refresh();
  }

  private refresh(): void {
    const is_touch = InputGlyphs.device === InputGlyphs.TOUCH;
    this.heading.text = is_touch ? 'Touch' : 'Keyboard';
    for (const cell of this.heading.get_parent()!.get_children()) {
      if (!(cell instanceof KeyCap) || cell.device === InputGlyphs.PAD) continue;
      cell.device = is_touch ? InputGlyphs.TOUCH : InputGlyphs.KEYBOARD;
      cell.refresh();
    }
  }
}
