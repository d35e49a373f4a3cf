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
}
