/**
 * An imported Basis texture: Godot's header, then a KTX2 file in which each mipmap is a Zstandard frame. The import
 * compresses those quickly, since a maker waits for it.
 */
export class BasisFile {
  /** Offsets in the file. The length counts everything after itself. */
  private static readonly LENGTH_AT: int = 52;
  private static readonly KTX_AT: int = 60;
  /** Offsets in the KTX2 file. Each entry of the index holds a mipmap's offset, length and uncompressed length. */
  private static readonly LEVEL_COUNT_AT: int = 40;
  private static readonly SCHEME_AT: int = 44;
  private static readonly INDEX_AT: int = 80;
  private static readonly ENTRY_BYTES: int = 24;
  private static readonly KTX_MARK: string = 'ab4b5458203230bb';
  private static readonly ZSTANDARD_SCHEME: int = 2;

  /** The same texture, compressed at the project's Zstandard level. A file of another layout comes back as it is. */
  static recompressed(file: PackedByteArray): PackedByteArray {
    const ktx = file.slice(BasisFile.KTX_AT);
    if (ktx.slice(0, 8).hex_encode() !== BasisFile.KTX_MARK) return file;
    if (ktx.decode_u32(BasisFile.SCHEME_AT) !== BasisFile.ZSTANDARD_SCHEME) return file;
    // The smallest mipmap is last in the index, and first in the file.
    const last_entry = BasisFile.INDEX_AT + (ktx.decode_u32(BasisFile.LEVEL_COUNT_AT) - 1) * BasisFile.ENTRY_BYTES;
    const result = file.slice(0, BasisFile.KTX_AT + ktx.decode_u64(last_entry));
    for (let entry: int = last_entry; entry >= BasisFile.INDEX_AT; entry -= BasisFile.ENTRY_BYTES) {
      const start = ktx.decode_u64(entry);
      const frame = ktx
        .slice(start, start + ktx.decode_u64(entry + 8))
        .decompress(ktx.decode_u64(entry + 16), FileAccess.COMPRESSION_ZSTD)
        .compress(FileAccess.COMPRESSION_ZSTD);
      result.encode_u64(BasisFile.KTX_AT + entry, result.size() - BasisFile.KTX_AT);
      result.encode_u64(BasisFile.KTX_AT + entry + 8, frame.size());
      result.append_array(frame);
    }
    result.encode_u32(BasisFile.LENGTH_AT, result.size() - BasisFile.LENGTH_AT - 4);
    return result;
  }
}
