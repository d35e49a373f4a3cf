# Generated from ts-src/shell/app/hub_preloader.ts. Edit that file, not this one. [fb7e99c3]

## Loads the hub's pictures and music on a thread, and holds them until the first scene has opened. It does not use
## `load_threaded_request`, which leaks an object when a file is collected just as it finishes.
extends Node
class_name HubPreloader

const HUB_PATH: String = "res://scenes/shell/hub.tscn"
const CABINETS_FOLDER: String = "res://scenes/shell/cabinets"

var thread: Thread = Thread.new()
var visited: Array[String] = []
var loaded: Array[Resource] = []

func _init() -> void:
	thread.start(load_all, Thread.PRIORITY_NORMAL)

func _ready() -> void:
	self.get_tree().scene_changed.connect(queue_free)

func _exit_tree() -> void:
	thread.wait_to_finish()

func load_all() -> void:
	self.load_imported(TitleFont.PATH)
	self.load_imported(HubPreloader.HUB_PATH)
	for file: String in ResourceLoader.list_directory(HubPreloader.CABINETS_FOLDER):
		self.load_imported(HubPreloader.CABINETS_FOLDER.path_join(file))

## Only imported files: a scene would bring its scripts, and Godot compiles one script at a time.
func load_imported(path: String) -> void:
	if visited.has(path):
		return
	visited.append(path)
	if FileAccess.file_exists(path + ".import"):
		loaded.append(load(path))
	elif path.ends_with(".tscn") or path.ends_with(".tres"):
		# A dependency is its path, or `UID::TYPE::PATH`.
		for entry: String in ResourceLoader.get_dependencies(path):
			self.load_imported(entry.get_slice("::", 2))
