/** A page of the dock. It does nothing until it is shown, and nothing at all while its own scene is being edited. */
@tool
export abstract class DockPage extends VBoxContainer {
  private is_set_up: boolean = false;

  _ready(): void {
    this.set_process(false);
    if (this.is_part_of_edited_scene()) return;
    this.visibility_changed.connect(this.refresh_if_shown);
    this.refresh_if_shown();
  }

  /** Called once, before the first `refresh`. */
  protected abstract set_up(): void;

  /** Called each time that the page is shown. */
  protected abstract refresh(): void;

  protected refresh_if_shown(): void {
    if (!this.is_visible_in_tree()) return;
    if (!this.is_set_up) this.set_up();
    this.is_set_up = true;
    this.refresh();
  }
}
