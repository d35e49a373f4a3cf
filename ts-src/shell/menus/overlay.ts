import { MenuSounds } from '../audio/menu_sounds';
import { Navigator } from '../navigator';

/** A screen that covers a menu until Back, and then hands the focus back to it. */
export class Overlay extends CanvasLayer {
  /** The one on top. The menu under it must leave Back and pause alone. */
  static current: Overlay | null = null;

  closed = gd.signal();
  private covered_focus: Control | null = null;
  private covered_overlay: Overlay | null = null;

  /** For a menu that closes without input from the player. */
  static close_all(): void {
    while (Overlay.current !== null) Overlay.current.close();
  }

  _exit_tree(): void {
    if (Overlay.current === this) Overlay.current = this.covered_overlay;
  }

  _notification(what: int): void {
    if (Overlay.current === this && Navigator.is_back_press(what)) this.close.call_deferred();
  }

  _unhandled_input(event: InputEvent): void {
    if (!this.visible || !event.is_action_pressed('ui_cancel')) return;
    this.get_viewport().set_input_as_handled();
    this.close();
  }

  open_over(menu: Node): void {
    this.covered_focus = menu.get_viewport().gui_get_focus_owner();
    this.covered_overlay = Overlay.current;
    Overlay.current = this;
    menu.add_child(this);
  }

  close(): void {
    if (!this.visible) return;
    this.visible = false;
    Overlay.current = this.covered_overlay;
    this.queue_free();
    MenuSounds.ask_for('back');
    this.closed.emit();
    if (this.covered_focus !== null) this.covered_focus.grab_focus();
  }
}
