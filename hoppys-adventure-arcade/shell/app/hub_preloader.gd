# Generated from ts-src/shell/app/hub_preloader.ts. Edit that file, not this one. [3de7b076]

## Starts loading the hub's pictures and music on worker threads, and holds them until the first scene has opened.
extends Preloader
class_name HubPreloader

const HUB_PATH: String = "res://scenes/shell/hub.tscn"
const CABINETS_FOLDER: String = "res://scenes/shell/cabinets"

func _init() -> void:
	self.request(TitleFont.PATH)
	self.request(HubPreloader.HUB_PATH)
	for file: String in ResourceLoader.list_directory(HubPreloader.CABINETS_FOLDER):
		self.request(HubPreloader.CABINETS_FOLDER.path_join(file))

func _ready() -> void:
	self.get_tree().scene_changed.connect(queue_free)

## Only imported files: a scene would bring its scripts, and Godot compiles one script at a time.
func wants(path: String) -> bool:
	return FileAccess.file_exists(path + ".import")
