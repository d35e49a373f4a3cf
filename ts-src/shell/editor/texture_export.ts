import { PackedTexture } from '../files/packed_texture';

/** Makes an export's textures smaller, and changes no pixel of them. */
@tool
export class TextureExport extends EditorExportPlugin {
  /** Packing every texture takes half a minute, so the results are kept. */
  private static readonly CACHE: string = 'res://.godot/packed_textures';
  private static readonly PACKER: string = 'res://shell/files/packed_texture.gd';
  private static readonly ARMED_FOLDER: string = 'res://Assets/hoppy-armed/';
  private static readonly LOSSLESS_MODE: int = 0;

  _get_name(): string {
    return 'texture_export';
  }

  _export_file(path: string, _type: string, features: PackedStringArray): void {
    const settings = new ConfigFile();
    if (settings.load(`${path}.import`) !== Error.OK || settings.get_value('remap', 'importer') !== 'texture') return;
    if (TextureExport.is_armed_grid(path)) {
      this.skip();
    } else if (settings.get_value('params', 'compress/mode') === TextureExport.LOSSLESS_MODE) {
      if (settings.get_value('params', 'mipmaps/generate'))
        this.add_packed(settings.get_value('remap', 'path') as string);
    } else if (!features.has('web')) {
      // A site needs both formats. A universal macOS app has both features, and every Mac reads S3TC.
      const imported = settings.get_value('remap', features.has('s3tc') ? 'path.s3tc' : 'path.etc2', '') as string;
      if (imported !== '') this.add_packed(imported);
    }
  }

  /** A weapon's grid is for other tools. The game draws the sheet beside it. */
  private static is_armed_grid(path: string): boolean {
    return path.startsWith(TextureExport.ARMED_FOLDER) && FileAccess.file_exists(`${path.get_basename()}@2x.png`);
  }

  private add_packed(imported: string): void {
    const version = (FileAccess.get_md5(imported) + FileAccess.get_md5(TextureExport.PACKER)).md5_text();
    const cached = TextureExport.CACHE.path_join(`${version}.res`);
    if (!FileAccess.file_exists(cached) && !TextureExport.pack(imported, cached)) return;
    this.add_file(`${imported.get_basename()}.res`, FileAccess.get_file_as_bytes(cached), true);
  }

  /** False leaves the texture to Godot. */
  private static pack(imported: string, cached: string): boolean {
    const source = load<Texture2D>(imported);
    const image = source.get_image()!;
    const size = Vector2i(source.get_width(), source.get_height());
    const texture = image.is_compressed() ? PackedTexture.of_blocks(image, size) : PackedTexture.of_pixels(image);
    // An export that is stopped must not leave half a file for the next.
    const draft = `${cached.get_basename()}.${OS.get_process_id()}.res`;
    DirAccess.make_dir_recursive_absolute(TextureExport.CACHE);
    return ResourceSaver.save(texture, draft) === Error.OK && DirAccess.rename_absolute(draft, cached) === Error.OK;
  }
}
