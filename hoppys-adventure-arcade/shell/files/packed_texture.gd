# Generated from ts-src/shell/files/packed_texture.ts. Edit that file, not this one. [adc3c5af]

## A texture as an export stores it, in less room than Godot's own formats take. `TextureExport` writes these.
extends ImageTexture
class_name PackedTexture

## The metadata that holds the `Packing`. It is unpacked as it is loaded, and not kept.
const META: String = "packing"

## GPU blocks, which Godot would store raw. `size` is the picture's, which the import stretches to whole blocks.
static func of_blocks(image: Image, size: Vector2i) -> PackedTexture:
	var blocks: PackedByteArray = image.get_data()
	return PackedTexture.holding({
		"bytes": blocks.compress(FileAccess.COMPRESSION_ZSTD),
		"size": size,
		"has_mipmaps": image.has_mipmaps(),
		"blocks": {"size": image.get_size(), "format": image.get_format(), "byte_count": blocks.size()},
	})

## A lossless picture without its mipmaps, which take more room than it does and are quick to make again.
static func of_pixels(image: Image) -> PackedTexture:
	var largest: Image = image.duplicate()
	largest.clear_mipmaps()
	return PackedTexture.holding({
		"bytes": largest.save_webp_to_buffer(),
		"size": image.get_size(),
		"has_mipmaps": image.has_mipmaps(),
	})

func _set(property: StringName, value: Variant) -> bool:
	if property != "metadata/" + PackedTexture.META:
		return false
	var packing: Dictionary = value
	self.set_image(PackedTexture.unpack(packing))
	self.set_size_override(packing["size"])
	return true

static func holding(packing: Dictionary) -> PackedTexture:
	var texture: PackedTexture = PackedTexture.new()
	texture.set_meta(PackedTexture.META, packing)
	return texture

static func unpack(parts: Dictionary) -> Image:
	var bytes: PackedByteArray = parts.bytes
	var has_mipmaps: bool = parts.has_mipmaps
	var blocks: Variant = parts.get("blocks")
	if blocks != null:
		var data: PackedByteArray = bytes.decompress(blocks.byte_count, FileAccess.COMPRESSION_ZSTD)
		return Image.create_from_data(blocks["size"].x, blocks["size"].y, has_mipmaps, blocks.format, data)
	var image: Image = Image.new()
	image.load_webp_from_buffer(bytes)
	if has_mipmaps:
		image.generate_mipmaps()
	return image

# interface Packing {
#   /** A WebP, or with `blocks` a Zstandard frame. */
#   bytes: PackedByteArray;
#   size: Vector2i;
#   has_mipmaps: boolean;
#   blocks?: { size: Vector2i; format: int; byte_count: int };
# }
