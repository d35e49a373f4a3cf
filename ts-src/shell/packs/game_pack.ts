import { JsonValue } from '../../core/json_value';

/** A zip of pictures and sounds that a site leaves out of its first download: one row of the packs' index. */
export class GamePack {
  /** Its path in the site. */
  file: string;
  bytes: int;
  /** Every game that needs it. */
  routes: string[] = [];
  private sha256: string;
  /** The texture format that it holds; empty when every device needs it. */
  private textures: string;

  constructor(row: JsonValue) {
    this.file = row.field('file').text_or('');
    this.bytes = int(row.field('bytes').amount);
    this.sha256 = row.field('sha256').text_or('');
    this.textures = row.field('textures').text_or('');
    const routes = row.field('routes');
    for (const index of range(routes.count)) this.routes.push(routes.item(index).text_or(''));
  }

  /** Where a GPU reads both formats, the engine loads S3TC. */
  suits_device(): boolean {
    return this.textures === '' || this.textures === (OS.has_feature('s3tc') ? 's3tc' : 'etc2');
  }

  /** Adds its files to `res://`. False when the download is not this pack, whole. */
  install(download: PackedByteArray): boolean {
    // In a browser this folder is in memory. `user://` would keep every release's packs beside the saves.
    const path = OS.get_temp_dir().path_join(this.file.get_file());
    const copy = FileAccess.open(path, FileAccess.WRITE);
    if (copy === null) return false;
    copy.store_buffer(download);
    copy.close();
    if (FileAccess.get_sha256(path) === this.sha256) return ProjectSettings.load_resource_pack(path);
    DirAccess.remove_absolute(path);
    return false;
  }
}
