# Generated from ts-src/shell/app/hub_preloader.ts. Edit that file, not this one. [17161116]

## Loads the hub's pictures and music on a thread, and holds them until the first scene has opened. It does not use
## `load_threaded_request`, which leaks an object when a file is collected just as it finishes.
extends Node
class_name HubPreloader

const HUB_PATH: String = "res://scenes/shell/hub.tscn"
const CABINETS_FOLDER: String = "res://scenes/shell/cabinets"
const PACKED_TEXTURE_PATH: String = "res://shell/files/packed_texture.gd"

var thread: Thread = Thread.new()
var media: Media = Media.new()
## An export's pictures have this script. On the thread, it would wait until all the others had compiled.
var packed_texture: GDScript = load(HubPreloader.PACKED_TEXTURE_PATH)

func _init() -> void:
	thread.start(load_all, Thread.PRIORITY_NORMAL)

func _ready() -> void:
	self.get_tree().scene_changed.connect(queue_free)

func _exit_tree() -> void:
	thread.wait_to_finish()

func load_all() -> void:
	media.load_for(TitleFont.PATH)
	media.load_for(HubPreloader.HUB_PATH)
	for file: String in ResourceLoader.list_directory(HubPreloader.CABINETS_FOLDER):
		media.load_for(HubPreloader.CABINETS_FOLDER.path_join(file))
