# Generated from ts-src/shell/editor/texture_export.ts. Edit that file, not this one. [9d65da2a]

## Makes an export's textures smaller, and changes no pixel of them.
@tool
extends EditorExportPlugin
class_name TextureExport

## Packing every texture takes half a minute, so the results are kept.
const CACHE: String = "res://.godot/packed_textures"
const PACKER: String = "res://shell/files/packed_texture.gd"
const ARMED_FOLDER: String = "res://Assets/hoppy-armed/"
const LOSSLESS_MODE: int = 0

func _get_name() -> String:
	return "texture_export"

func _export_file(path: String, _type: String, features: PackedStringArray) -> void:
	var settings: ConfigFile = ConfigFile.new()
	if settings.load(path + ".import") != Error.OK or settings.get_value("remap", "importer") != "texture":
		return
	if TextureExport.is_armed_grid(path):
		self.skip()
	elif settings.get_value("params", "compress/mode") == TextureExport.LOSSLESS_MODE:
		if Js.is_truthy(settings.get_value("params", "mipmaps/generate")):
			self.add_packed(settings.get_value("remap", "path"))
	elif not features.has("web"):
		# A site needs both formats. A universal macOS app has both features, and every Mac reads S3TC.
		var imported: String = settings.get_value("remap", "path.s3tc" if features.has("s3tc") else "path.etc2", "")
		if imported != "":
			self.add_packed(imported)

## A weapon's grid is for other tools. The game draws the sheet beside it.
static func is_armed_grid(path: String) -> bool:
	return path.begins_with(TextureExport.ARMED_FOLDER) and FileAccess.file_exists(path.get_basename() + "@2x.png")

func add_packed(imported: String) -> void:
	var version: String = (FileAccess.get_md5(imported) + FileAccess.get_md5(TextureExport.PACKER)).md5_text()
	var cached: String = TextureExport.CACHE.path_join(version + ".res")
	if not FileAccess.file_exists(cached) and not TextureExport.pack(imported, cached):
		return
	self.add_file(imported.get_basename() + ".res", FileAccess.get_file_as_bytes(cached), true)

## False leaves the texture to Godot.
static func pack(imported: String, cached: String) -> bool:
	var source: Texture2D = load(imported)
	var image: Image = source.get_image()
	var size: Vector2i = Vector2i(source.get_width(), source.get_height())
	var texture: PackedTexture = PackedTexture.of_blocks(image, size) if image.is_compressed() else PackedTexture.of_pixels(image)
	# An export that is stopped must not leave half a file for the next.
	var draft: String = cached.get_basename() + "." + str(OS.get_process_id()) + ".res"
	DirAccess.make_dir_recursive_absolute(TextureExport.CACHE)
	return ResourceSaver.save(texture, draft) == Error.OK and DirAccess.rename_absolute(draft, cached) == Error.OK
