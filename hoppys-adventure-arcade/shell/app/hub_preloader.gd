# Generated from ts-src/shell/app/hub_preloader.ts. Edit that file, not this one. [f266d32a]

## Loads the hub's pictures and music on a thread, and holds them until the first scene has opened. It does not use
## `load_threaded_request`, which leaks an object when a file is collected just as it finishes.
extends Node
class_name HubPreloader

const HUB_PATH: String = "res://scenes/shell/hub.tscn"
const CABINETS_FOLDER: String = "res://scenes/shell/cabinets"
const PACKED_TEXTURE_PATH: String = "res://shell/files/packed_texture.gd"
const MEDIA_EXTENSIONS: Array[String] = ["png", "webp", "jpg", "svg", "ogg", "woff2"]

var thread: Thread = Thread.new()
var visited: Array[String] = []
var loaded: Array[Resource] = []

func _init() -> void:
	# An export's pictures have this script. On the thread, it would wait until all the others had compiled.
	loaded.append(load(HubPreloader.PACKED_TEXTURE_PATH))
	thread.start(load_all, Thread.PRIORITY_NORMAL)

func _ready() -> void:
	self.get_tree().scene_changed.connect(queue_free)

func _exit_tree() -> void:
	thread.wait_to_finish()

func load_all() -> void:
	self.load_media(TitleFont.PATH)
	self.load_media(HubPreloader.HUB_PATH)
	for file: String in ResourceLoader.list_directory(HubPreloader.CABINETS_FOLDER):
		self.load_media(HubPreloader.CABINETS_FOLDER.path_join(file))

## A whole scene would bring its scripts, and Godot compiles one script at a time.
func load_media(path: String) -> void:
	if visited.has(path):
		return
	visited.append(path)
	if HubPreloader.MEDIA_EXTENSIONS.has(path.get_extension()):
		loaded.append(load(path))
	elif path.ends_with(".tscn") or path.ends_with(".tres"):
		# A dependency is its path, or `UID::TYPE::PATH`.
		for entry: String in ResourceLoader.get_dependencies(path):
			self.load_media(entry.get_slice("::", 2))
