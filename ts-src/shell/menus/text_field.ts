/** A line of text among a menu's buttons: it takes letters as soon as it has the focus, and up and down leave it. */
export class TextField extends LineEdit {
  _ready(): void {
    this.focus_entered.connect(this.edit);
  }

  _gui_input(event: InputEvent): void {
    // W and S move through menus, but here they are letters.
    if (event instanceof InputEventKey && event.unicode > 0) return;
    if (Input.is_action_just_pressed_by_event('ui_up', event)) this.pass_focus(this.find_prev_valid_focus());
    if (Input.is_action_just_pressed_by_event('ui_down', event)) this.pass_focus(this.find_next_valid_focus());
  }

  private pass_focus(neighbour: Control | null): void {
    this.accept_event();
    if (neighbour !== null) neighbour.grab_focus();
  }
}
