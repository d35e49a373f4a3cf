# Generated from ts-src/shell/packs/game_pack.ts. Edit that file, not this one. [85cbafad]

## A zip of pictures and sounds that a site leaves out of its first download: one row of the packs' index.
@tool
extends RefCounted
class_name GamePack

## Its path in the site.
var file: String
var bytes: int
## Every game that needs it.
var routes: Array[String] = []
var sha256: String
## The texture format that it holds; empty when every device needs it.
var textures: String

func _init(row: JsonValue) -> void:
	file = row.field("file").text_or("")
	bytes = int(row.field("bytes").amount)
	sha256 = row.field("sha256").text_or("")
	textures = row.field("textures").text_or("")
	var routes: JsonValue = row.field("routes")
	for index: int in range(routes.count):
		self.routes.append(routes.item(index).text_or(""))

## Where a GPU reads both formats, the engine loads S3TC.
func suits_device() -> bool:
	return textures == "" or textures == ("s3tc" if OS.has_feature("s3tc") else "etc2")

## Adds its files to `res://`. False when the download is not this pack, whole.
func install(download: PackedByteArray) -> bool:
	# In a browser this folder is in memory. `user://` would keep every release's packs beside the saves.
	var path: String = OS.get_temp_dir().path_join(file.get_file())
	var copy: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if copy == null:
		return false
	copy.store_buffer(download)
	copy.close()
	if FileAccess.get_sha256(path) == sha256:
		return ProjectSettings.load_resource_pack(path)
	DirAccess.remove_absolute(path)
	return false
