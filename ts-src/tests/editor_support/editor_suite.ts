import { TestSuite } from '../support/suite';

/** The base of the suites in `tests/in_editor/`. They change files, so `tests/editor/` runs them on a copy. */
@tool
export class EditorSuite extends TestSuite {
  async finish_scan(): Promise<void> {
    while (EditorInterface.get_resource_filesystem()!.is_scanning()) await this.frames();
    await this.frames(5);
  }

  async edit_scene(path: string): Promise<Node> {
    EditorInterface.open_scene_from_path(path);
    await this.frames(2);
    return EditorInterface.get_edited_scene_root()!;
  }

  /** Fails the case at its time limit. */
  async wait_for(is_done: () => boolean): Promise<void> {
    while (!is_done()) await this.process_frame;
  }

  async click_at(control: Control, point: Vector2): Promise<void> {
    this.devices.click(gd.ops.add(control.global_position, point));
    await this.frames(2);
  }

  /** `name` is a unique name in the scene of `owner`. */
  async click_on(owner: Node, name: string): Promise<void> {
    const control = owner.get_node(name) as Control;
    await this.click_at(control, gd.ops.mul(control.size, 0.5));
  }

  async click_tab(page: Control): Promise<void> {
    const tabs = page.get_parent() as TabContainer;
    const bar = tabs.get_tab_bar()!;
    await this.click_at(bar, bar.get_tab_rect(tabs.get_tab_idx_from_control(page)).get_center());
  }

  /** Waits until the tree has the row. */
  async click_row(tree: Tree, text: string): Promise<void> {
    await this.wait_for(() => EditorSuite.find_row(tree, text) !== null);
    tree.scroll_to_item(EditorSuite.find_row(tree, text)!, true);
    await this.frames(2);
    await this.click_at(tree, tree.get_item_area_rect(EditorSuite.find_row(tree, text)!).get_center());
  }

  /** Ctrl, or Command on a Mac, with a key. */
  async press_shortcut(code: Key): Promise<void> {
    for (const is_down of [true, false]) {
      const event = new InputEventKey();
      event.keycode = code;
      event.command_or_control_autoremap = true;
      event.pressed = is_down;
      Input.parse_input_event(event);
      Input.flush_buffered_events();
      await this.frames();
    }
  }

  /** The tree is the editor itself, so only its dialogs and scenes are closed. */
  protected async reset_tree(): Promise<void> {
    for (const dialog of this.root.find_children('*', 'AcceptDialog', true, false)) (dialog as AcceptDialog).hide();
    while (EditorInterface.get_edited_scene_root() !== null) {
      EditorInterface.close_scene();
      await this.frames();
    }
    this.devices.release_all();
  }

  private static find_row(tree: Tree, text: string): TreeItem | null {
    let row = tree.get_root();
    while (row !== null && row.get_text(0) !== text) row = row.get_next_in_tree();
    return row;
  }
}
