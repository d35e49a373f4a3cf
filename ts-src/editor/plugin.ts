import { ContentReloader } from './content_reloader';
import { ArcadeDock } from './dock/dock';
import { TextureExport } from './export/texture_export';
import { SaveFilter } from './saving/save_filter';

/** What the project adds to the editor. `addons/arcade/plugin.cfg` names it. */
@tool
export class _ArcadePlugin extends EditorPlugin {
  // The district editor is loaded by path, so that an import or an export compiles none of the brawler.
  private static readonly DISTRICT_SCRIPT: string = 'res://modes/beatem_up/view/districts/district_node.gd';
  private static readonly DISTRICT_EDITOR: string = 'res://editor/districts/district_editor.gd';
  private static readonly DISTRICT_EDITOR_NAME: string = 'DistrictEditor';

  private texture_export: TextureExport = new TextureExport();
  private dock: ArcadeDock | null = null;

  _enter_tree(): void {
    this.add_export_plugin(this.texture_export);
    this.add_child(new SaveFilter());
    if (DisplayServer.get_name() !== 'headless') this.add_tools();
    this.scene_changed.connect(this.open_district);
    this.open_district(EditorInterface.get_edited_scene_root());
  }

  _exit_tree(): void {
    this.remove_export_plugin(this.texture_export);
    if (this.dock !== null) {
      this.remove_dock(this.dock);
      this.dock.free();
    }
    this.scene_changed.disconnect(this.open_district);
    for (const root of EditorInterface.get_open_scene_roots()) {
      root?.get_node_or_null(_ArcadePlugin.DISTRICT_EDITOR_NAME)?.free();
    }
  }

  /** Tells a scene that is run which of its nodes is selected. A district then starts in that room. */
  _run_scene(scene: string, args: PackedStringArray): PackedStringArray {
    const root = EditorInterface.get_edited_scene_root();
    const selected = EditorInterface.get_selection()!.get_selected_nodes();
    if (root !== null && root.scene_file_path === scene && selected.length > 0) {
      args.append(`--selected=${str(root.get_path_to(selected[0])).uri_encode()}`);
    }
    return args;
  }

  private add_tools(): void {
    this.add_child(new ContentReloader());
    this.dock = new ArcadeDock();
    this.add_dock(this.dock);
  }

  private open_district(root: Node | null): void {
    const script: Script | null = root === null ? null : (root.get_script() as Script | null);
    if (script === null || script.resource_path !== _ArcadePlugin.DISTRICT_SCRIPT) return;
    if (root!.has_node(_ArcadePlugin.DISTRICT_EDITOR_NAME)) return;
    const editor: Node = load<GDScript>(_ArcadePlugin.DISTRICT_EDITOR).call('new', this) as Node;
    editor.name = _ArcadePlugin.DISTRICT_EDITOR_NAME;
    root!.add_child(editor, false, Node.INTERNAL_MODE_BACK);
  }
}
