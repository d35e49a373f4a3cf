/** Godot exports S3TC and ETC2 textures raw, even into an APK. As resources they compress to a fifth. */
@tool
export class TextureExport extends EditorExportPlugin {
  private static readonly DRAFT: string = 'user://texture_export.res';

  _get_name(): string {
    return 'texture_export';
  }

  _export_file(path: string, _type: string, features: PackedStringArray): void {
    // A site needs both formats, and its packs are zip files.
    if (features.has('web')) return;
    const settings = new ConfigFile();
    if (settings.load(`${path}.import`) !== Error.OK) return;
    // A universal macOS app has both features, and every Mac reads S3TC.
    const is_s3tc: boolean = features.has('s3tc');
    const imported = settings.get_value('remap', is_s3tc ? 'path.s3tc' : 'path.etc2', '') as string;
    if (imported === '') return;

    const source = load<Texture2D>(imported);
    const texture = new PortableCompressedTexture2D();
    texture.keep_compressed_buffer = true;
    texture.create_from_image(
      source.get_image()!,
      is_s3tc ? PortableCompressedTexture2D.COMPRESSION_MODE_S3TC : PortableCompressedTexture2D.COMPRESSION_MODE_ETC2,
    );
    // The import stretches a picture to whole blocks.
    texture.set('size_override', source.get_size());
    // An APK deflates each resource whole, which comes out smaller than Godot's own compression in blocks.
    const flags: int = features.has('android') ? ResourceSaver.FLAG_NONE : ResourceSaver.FLAG_COMPRESS;
    if (ResourceSaver.save(texture, TextureExport.DRAFT, flags) !== Error.OK) return;
    this.add_file(`${imported.get_basename()}.res`, FileAccess.get_file_as_bytes(TextureExport.DRAFT), true);
    DirAccess.remove_absolute(TextureExport.DRAFT);
  }
}
