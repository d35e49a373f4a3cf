/** A texture as an export stores it, in less room than Godot's own formats take. `TextureExport` writes these. */
export class PackedTexture extends ImageTexture {
  /** The metadata that holds the `Packing`. It is unpacked as it is loaded, and not kept. */
  static readonly META: string = 'packing';

  /** GPU blocks, which Godot would store raw. `size` is the picture's, which the import stretches to whole blocks. */
  static of_blocks(image: Image, size: Vector2i): PackedTexture {
    const blocks = image.get_data();
    return PackedTexture.holding({
      bytes: blocks.compress(FileAccess.COMPRESSION_ZSTD),
      size,
      has_mipmaps: image.has_mipmaps(),
      blocks: { size: image.get_size(), format: image.get_format(), byte_count: blocks.size() },
    });
  }

  /** A lossless picture without its mipmaps, which take more room than it does and are quick to make again. */
  static of_pixels(image: Image): PackedTexture {
    const largest = image.duplicate() as Image;
    largest.clear_mipmaps();
    return PackedTexture.holding({
      bytes: largest.save_webp_to_buffer(),
      size: image.get_size(),
      has_mipmaps: image.has_mipmaps(),
    });
  }

  _set(property: StringName, value: unknown): boolean {
    if (property !== `metadata/${PackedTexture.META}`) return false;
    const packing = value as Packing;
    this.set_image(PackedTexture.unpack(packing));
    this.set_size_override(packing.size);
    return true;
  }

  private static holding(packing: Packing): PackedTexture {
    const texture = new PackedTexture();
    texture.set_meta(PackedTexture.META, packing);
    return texture;
  }

  private static unpack({ bytes, has_mipmaps, blocks }: Packing): Image {
    if (blocks !== undefined) {
      const data = bytes.decompress(blocks.byte_count, FileAccess.COMPRESSION_ZSTD);
      return Image.create_from_data(blocks.size.x, blocks.size.y, has_mipmaps, blocks.format, data)!;
    }
    const image = new Image();
    image.load_webp_from_buffer(bytes);
    if (has_mipmaps) image.generate_mipmaps();
    return image;
  }
}

interface Packing {
  /** A WebP, or with `blocks` a Zstandard frame. */
  bytes: PackedByteArray;
  size: Vector2i;
  has_mipmaps: boolean;
  blocks?: { size: Vector2i; format: int; byte_count: int };
}
