# Generated from ts-src/editor/export/texture_export.ts. Edit that file, not this one. [aa493339]

## Makes an export's textures smaller, and changes no pixel of them.
@tool
extends EditorExportPlugin
class_name TextureExport

## Packing every texture takes most of a minute, so the results are kept.
const CACHE: String = "res://.godot/packed_textures"
const PACKERS: Array[String] = [
	"res://shell/files/packed_texture.gd",
	"res://editor/export/basis_file.gd",
]
const ARMED_FOLDER: String = "res://Assets/hoppy-armed/"
const LOSSLESS_MODE: int = 0
const BASIS_MODE: int = 4

func _get_name() -> String:
	return "texture_export"

func _export_file(path: String, _type: String, features: PackedStringArray) -> void:
	var settings: ConfigFile = ConfigFile.new()
	if settings.load(path + ".import") != Error.OK or settings.get_value("remap", "importer") != "texture":
		return
	var mode: int = settings.get_value("params", "compress/mode")
	var imported: String = settings.get_value("remap", "path", "")
	if TextureExport.is_armed_grid(path):
		self.skip()
	elif mode == TextureExport.BASIS_MODE:
		self.add_basis(path, imported, settings)
	elif mode == TextureExport.LOSSLESS_MODE and Js.is_truthy(settings.get_value("params", "mipmaps/generate")):
		self.add_resource(imported)
	elif not features.has("web"):
		# A site needs both formats. A universal macOS app has both features, and every Mac reads S3TC.
		var blocks: String = settings.get_value("remap", "path.s3tc" if features.has("s3tc") else "path.etc2", "")
		if blocks != "":
			self.add_resource(blocks)

## A weapon's grid is for other tools. The game draws the sheet beside it.
static func is_armed_grid(path: String) -> bool:
	return path.begins_with(TextureExport.ARMED_FOLDER) and FileAccess.file_exists(path.get_basename() + "@2x.png")

static func write_resource(imported: String, path: String) -> bool:
	var source: Texture2D = load(imported)
	var image: Image = source.get_image()
	var size: Vector2i = Vector2i(source.get_width(), source.get_height())
	var texture: PackedTexture = PackedTexture.of_blocks(image, size) if image.is_compressed() else PackedTexture.of_pixels(image)
	return ResourceSaver.save(texture, path) == Error.OK

static func write_basis(imported: String, path: String) -> bool:
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	return file != null and file.store_buffer(BasisFile.recompressed(FileAccess.get_file_as_bytes(imported)))

## Empty if it cannot be written. The texture is then left to Godot.
static func packed(imported: String, extension: String, write: Callable) -> PackedByteArray:
	var digests: Array[String] = Array(([imported] + TextureExport.PACKERS as Array).map(func(source: String) -> String: return FileAccess.get_md5(source)), TYPE_STRING, &"", null)
	var cached: String = TextureExport.CACHE.path_join("".join(digests).md5_text() + "." + extension)
	if not FileAccess.file_exists(cached):
		# An export that is stopped must not leave half a file for the next.
		var draft: String = cached.get_basename() + "." + str(OS.get_process_id()) + "." + extension
		DirAccess.make_dir_recursive_absolute(TextureExport.CACHE)
		if not write.call(imported, draft) or DirAccess.rename_absolute(draft, cached) != Error.OK:
			return PackedByteArray()
	return FileAccess.get_file_as_bytes(cached)

func add_resource(imported: String) -> void:
	var bytes: PackedByteArray = TextureExport.packed(imported, "res", TextureExport.write_resource)
	if not bytes.is_empty():
		self.add_file(imported.get_basename() + ".res", bytes, true)

## Godot finds a `.ctex` only through an `.import` file, so both are added as it would add them.
func add_basis(path: String, imported: String, settings: ConfigFile) -> void:
	var bytes: PackedByteArray = TextureExport.packed(imported, "ctex", TextureExport.write_basis)
	if bytes.is_empty():
		return
	for section: String in ["deps", "params"]:
		settings.erase_section(section)
	self.add_file(path + ".import", settings.encode_to_text().to_utf8_buffer(), false)
	self.add_file(imported, bytes, false)
	self.skip()
