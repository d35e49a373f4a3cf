import { PackedTexture } from '../../shell/files/packed_texture';
import { BasisFile } from './basis_file';

/** Makes an export's textures smaller, and changes no pixel of them. */
@tool
export class TextureExport extends EditorExportPlugin {
  /** Packing every texture takes most of a minute, so the results are kept. */
  private static readonly CACHE: string = 'res://.godot/packed_textures';
  private static readonly PACKERS: string[] = [
    'res://shell/files/packed_texture.gd',
    'res://editor/export/basis_file.gd',
  ];
  private static readonly ARMED_FOLDER: string = 'res://Assets/hoppy-armed/';
  private static readonly LOSSLESS_MODE: int = 0;
  private static readonly BASIS_MODE: int = 4;

  _get_name(): string {
    return 'texture_export';
  }

  _export_file(path: string, _type: string, features: PackedStringArray): void {
    const settings = new ConfigFile();
    if (settings.load(`${path}.import`) !== Error.OK || settings.get_value('remap', 'importer') !== 'texture') return;
    const mode = settings.get_value('params', 'compress/mode') as int;
    const imported = settings.get_value('remap', 'path', '') as string;
    if (TextureExport.is_armed_grid(path)) {
      this.skip();
    } else if (mode === TextureExport.BASIS_MODE) {
      this.add_basis(path, imported, settings);
    } else if (mode === TextureExport.LOSSLESS_MODE && settings.get_value('params', 'mipmaps/generate')) {
      this.add_resource(imported);
    } else if (!features.has('web')) {
      // A site needs both formats. A universal macOS app has both features, and every Mac reads S3TC.
      const blocks = settings.get_value('remap', features.has('s3tc') ? 'path.s3tc' : 'path.etc2', '') as string;
      if (blocks !== '') this.add_resource(blocks);
    }
  }

  /** A weapon's grid is for other tools. The game draws the sheet beside it. */
  private static is_armed_grid(path: string): boolean {
    return path.startsWith(TextureExport.ARMED_FOLDER) && FileAccess.file_exists(`${path.get_basename()}@2x.png`);
  }

  private static write_resource(imported: string, path: string): boolean {
    const source = load<Texture2D>(imported);
    const image = source.get_image()!;
    const size = Vector2i(source.get_width(), source.get_height());
    const texture = image.is_compressed() ? PackedTexture.of_blocks(image, size) : PackedTexture.of_pixels(image);
    return ResourceSaver.save(texture, path) === Error.OK;
  }

  private static write_basis(imported: string, path: string): boolean {
    const file = FileAccess.open(path, FileAccess.WRITE);
    return file !== null && file.store_buffer(BasisFile.recompressed(FileAccess.get_file_as_bytes(imported)));
  }

  /** Empty if it cannot be written. The texture is then left to Godot. */
  private static packed(
    imported: string,
    extension: string,
    write: (imported: string, path: string) => boolean,
  ): PackedByteArray {
    const digests = [imported, ...TextureExport.PACKERS].map((source): string => FileAccess.get_md5(source));
    const cached = TextureExport.CACHE.path_join(`${digests.join('').md5_text()}.${extension}`);
    if (!FileAccess.file_exists(cached)) {
      // An export that is stopped must not leave half a file for the next.
      const draft = `${cached.get_basename()}.${OS.get_process_id()}.${extension}`;
      DirAccess.make_dir_recursive_absolute(TextureExport.CACHE);
      if (!write(imported, draft) || DirAccess.rename_absolute(draft, cached) !== Error.OK) return PackedByteArray();
    }
    return FileAccess.get_file_as_bytes(cached);
  }

  private add_resource(imported: string): void {
    const bytes = TextureExport.packed(imported, 'res', TextureExport.write_resource);
    if (!bytes.is_empty()) this.add_file(`${imported.get_basename()}.res`, bytes, true);
  }

  /** Godot finds a `.ctex` only through an `.import` file, so both are added as it would add them. */
  private add_basis(path: string, imported: string, settings: ConfigFile): void {
    const bytes = TextureExport.packed(imported, 'ctex', TextureExport.write_basis);
    if (bytes.is_empty()) return;
    for (const section of ['deps', 'params']) settings.erase_section(section);
    this.add_file(`${path}.import`, settings.encode_to_text().to_utf8_buffer(), false);
    this.add_file(imported, bytes, false);
    this.skip();
  }
}
