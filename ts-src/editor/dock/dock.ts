/** The Arcade dock. Its pages, and with them the brawler's scripts, are loaded when it is first shown. */
@tool
export class ArcadeDock extends EditorDock {
  private static readonly PAGES_PATH: string = 'res://scenes/editor/dock/pages.tscn';
  private static readonly LEAST_HEIGHT: float = 320.0;

  constructor() {
    super();
    this.name = 'Arcade';
    this.default_slot = EditorDock.DOCK_SLOT_BOTTOM;
    // The typings lack this property.
    this.set('available_layouts', EditorDock.DOCK_LAYOUT_HORIZONTAL | EditorDock.DOCK_LAYOUT_FLOATING);
    this.icon_name = 'Joypad';
    this.custom_minimum_size = Vector2(0.0, ArcadeDock.LEAST_HEIGHT * EditorInterface.get_editor_scale());
  }

  /** A dock is visible for a moment while the editor places it, but is not drawn. */
  _draw(): void {
    this.add_pages.call_deferred();
  }

  private add_pages(): void {
    if (this.get_child_count() === 0 && this.is_visible_in_tree()) {
      this.add_child(load<PackedScene>(ArcadeDock.PAGES_PATH).instantiate());
    }
  }
}
