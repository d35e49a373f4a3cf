import { TextureExport } from './export/texture_export';
import { SaveFilter } from './saving/save_filter';

/** What the project adds to the editor. `addons/arcade/plugin.cfg` names it. */
@tool
export class _ArcadePlugin extends EditorPlugin {
  private texture_export: TextureExport = new TextureExport();

  _enter_tree(): void {
    this.add_export_plugin(this.texture_export);
    this.add_child(new SaveFilter());
  }

  _exit_tree(): void {
    this.remove_export_plugin(this.texture_export);
  }
}
