/** A column of buttons whose focus wraps round and follows the mouse, so that exactly one is ever lit. */
export class MenuList extends VBoxContainer {
  _ready(): void {
    const buttons = this.buttons();
    for (const button of buttons) {
      button.gui_input.connect((event: InputEvent) => MenuList.focus_on_hover(button, event));
    }
    if (buttons.length < 2) return;
    this.wrap_focus();
    for (const button of buttons) {
      button.focus_neighbor_left = NodePath('.');
      button.focus_neighbor_right = NodePath('.');
    }
  }

  /** Only a mouse that moves takes the focus: one that a menu happens to open under does not. */
  static focus_on_hover(control: Control, event: InputEvent): void {
    if (!(event instanceof InputEventMouseMotion) || control.focus_mode === Control.FOCUS_NONE) return;
    const motion: InputEventMouseMotion = event;
    if (!motion.relative.is_zero_approx()) control.grab_focus();
  }

  /** The focus passes over a button that is disabled. */
  static enable(button: BaseButton, is_enabled: boolean): void {
    button.disabled = !is_enabled;
    button.focus_mode = is_enabled ? Control.FOCUS_ALL : Control.FOCUS_NONE;
  }

  focus_first(): void {
    for (const button of this.buttons()) {
      if (!button.visible) continue;
      button.grab_focus();
      return;
    }
  }

  /** Takes out a button that this device has no use for. */
  drop(button: BaseButton): void {
    this.remove_child(button);
    button.queue_free();
    this.wrap_focus();
  }

  private wrap_focus(): void {
    const buttons = this.buttons();
    const first = buttons[0];
    const last = buttons[buttons.length - 1];
    first.focus_neighbor_top = first.get_path_to(last);
    last.focus_neighbor_bottom = last.get_path_to(first);
  }

  private buttons(): BaseButton[] {
    const found: BaseButton[] = [];
    for (const child of this.get_children()) {
      if (child instanceof BaseButton) found.push(child);
    }
    return found;
  }
}
