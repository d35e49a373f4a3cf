# Generated from ts-src/shell/app/hub_preloader.ts. Edit that file, not this one. [d5a9b994]

## Starts loading the hub's pictures and music on worker threads, and holds them until the first scene has opened.
extends Node
class_name HubPreloader

const HUB_PATH: String = "res://scenes/shell/hub.tscn"
const CABINETS_FOLDER: String = "res://scenes/shell/cabinets"

var visited: Array[String] = []
var requested: Array[String] = []

func _init() -> void:
	self.request(TitleFont.PATH)
	self.request(HubPreloader.HUB_PATH)
	for file: String in ResourceLoader.list_directory(HubPreloader.CABINETS_FOLDER):
		self.request(HubPreloader.CABINETS_FOLDER.path_join(file))

func _ready() -> void:
	self.get_tree().scene_changed.connect(queue_free)

## The loader keeps each resource until it is collected.
func _exit_tree() -> void:
	for path: String in requested:
		ResourceLoader.load_threaded_get(path)

## Only imported files: a scene would bring its scripts, and Godot compiles one script at a time.
func request(path: String) -> void:
	if visited.has(path):
		return
	visited.append(path)
	if FileAccess.file_exists(path + ".import"):
		if ResourceLoader.load_threaded_request(path) == Error.OK:
			requested.append(path)
	elif path.ends_with(".tscn") or path.ends_with(".tres"):
		# A dependency is its path, or `UID::TYPE::PATH`.
		for entry: String in ResourceLoader.get_dependencies(path):
			self.request(entry.get_slice("::", 2))
