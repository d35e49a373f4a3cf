import { type ControlRow } from '../input/control_row';
import { InputGlyphs } from '../input/input_glyphs';
import { KeyCap } from './key_cap';

/** The table of controls. While touch is in use, the touch buttons take the keyboard's column. */
export class ControlsCard extends PanelContainer {
  private static readonly COLUMNS: int = 3;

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

  /** Rewrites the rows between the headings and Pause, and hides those that are left over. */
  choose(rows: ControlRow[]): void {
    const cells = this.heading.get_parent()!.get_children();
    for (const index of range(ControlsCard.COLUMNS, cells.length - ControlsCard.COLUMNS)) {
      const cell: Label = cells[index] as Label;
      const row = Math.floor(index / ControlsCard.COLUMNS) - 1;
      cell.visible = row < rows.length;
      if (!cell.visible) continue;
      if (cell instanceof KeyCap) {
        cell.action = rows[row].action;
        cell.refresh();
      } else {
        cell.text = rows[row].caption;
      }
    }
  }

  /** The rows on show, down to Pause. */
  rows(): ControlRow[] {
    const rows: ControlRow[] = [];
    const cells = this.heading.get_parent()!.get_children();
    for (const index of range(ControlsCard.COLUMNS, cells.length, ControlsCard.COLUMNS)) {
      const caption: Label = cells[index] as Label;
      if (caption.visible) rows.push({ action: (cells[index + 1] as KeyCap).action, caption: caption.text, icon: '' });
    }
    return rows;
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
