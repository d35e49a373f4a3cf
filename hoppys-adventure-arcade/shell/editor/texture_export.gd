# Generated from ts-src/shell/editor/texture_export.ts. Edit that file, not this one. [607e03e3]

## Godot exports S3TC and ETC2 textures raw, even into an APK. As resources they compress to a fifth.
@tool
extends EditorExportPlugin
class_name TextureExport

const DRAFT: String = "user://texture_export.res"

func _get_name() -> String:
	return "texture_export"

func _export_file(path: String, _type: String, features: PackedStringArray) -> void:
	# A site needs both formats, and its packs are zip files.
	if features.has("web"):
		return
	var settings: ConfigFile = ConfigFile.new()
	if settings.load(path + ".import") != Error.OK:
		return
	# A universal macOS app has both features, and every Mac reads S3TC.
	var is_s3tc: bool = features.has("s3tc")
	var imported: String = settings.get_value("remap", "path.s3tc" if is_s3tc else "path.etc2", "")
	if imported == "":
		return

	var source: Texture2D = load(imported)
	var texture: PortableCompressedTexture2D = PortableCompressedTexture2D.new()
	texture.keep_compressed_buffer = true
	texture.create_from_image(
		source.get_image(),
		PortableCompressedTexture2D.COMPRESSION_MODE_S3TC if is_s3tc else PortableCompressedTexture2D.COMPRESSION_MODE_ETC2,
	)
	# The import stretches a picture to whole blocks.
	texture.set("size_override", source.get_size())
	# An APK deflates each resource whole, which comes out smaller than Godot's own compression in blocks.
	var flags: int = ResourceSaver.FLAG_NONE if features.has("android") else ResourceSaver.FLAG_COMPRESS
	if ResourceSaver.save(texture, TextureExport.DRAFT, flags) != Error.OK:
		return
	self.add_file(imported.get_basename() + ".res", FileAccess.get_file_as_bytes(TextureExport.DRAFT), true)
	DirAccess.remove_absolute(TextureExport.DRAFT)
