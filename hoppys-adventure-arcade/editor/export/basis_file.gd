# Generated from ts-src/editor/export/basis_file.ts. Edit that file, not this one. [7838c42d]

## An imported Basis texture: Godot's header, then a KTX2 file in which each mipmap is a Zstandard frame. The import
## compresses those quickly, since a maker waits for it.
@tool
extends RefCounted
class_name BasisFile

## Offsets in the file. The length counts everything after itself.
const LENGTH_AT: int = 52
const KTX_AT: int = 60
## Offsets in the KTX2 file. Each entry of the index holds a mipmap's offset, length and uncompressed length.
const LEVEL_COUNT_AT: int = 40
const SCHEME_AT: int = 44
const INDEX_AT: int = 80
const ENTRY_BYTES: int = 24
const KTX_MARK: String = "ab4b5458203230bb"
const ZSTANDARD_SCHEME: int = 2

## The same texture, compressed at the project's Zstandard level. A file of another layout comes back as it is.
static func recompressed(file: PackedByteArray) -> PackedByteArray:
	var ktx: PackedByteArray = file.slice(BasisFile.KTX_AT)
	if ktx.slice(0, 8).hex_encode() != BasisFile.KTX_MARK:
		return file
	if ktx.decode_u32(BasisFile.SCHEME_AT) != BasisFile.ZSTANDARD_SCHEME:
		return file
	# The smallest mipmap is last in the index, and first in the file.
	var last_entry: int = BasisFile.INDEX_AT + (ktx.decode_u32(BasisFile.LEVEL_COUNT_AT) - 1) * BasisFile.ENTRY_BYTES
	var result: PackedByteArray = file.slice(0, BasisFile.KTX_AT + ktx.decode_u64(last_entry))
	for entry: int in range(last_entry, BasisFile.INDEX_AT - 1, -24):
		var start: int = ktx.decode_u64(entry)
		var frame: PackedByteArray = ktx.slice(start, start + ktx.decode_u64(entry + 8)).decompress(ktx.decode_u64(entry + 16), FileAccess.COMPRESSION_ZSTD).compress(FileAccess.COMPRESSION_ZSTD)
		result.encode_u64(BasisFile.KTX_AT + entry, result.size() - BasisFile.KTX_AT)
		result.encode_u64(BasisFile.KTX_AT + entry + 8, frame.size())
		result.append_array(frame)
	result.encode_u32(BasisFile.LENGTH_AT, result.size() - BasisFile.LENGTH_AT - 4)
	return result
