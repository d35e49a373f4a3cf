# Generated from ts-src/shell/app/progress_opener.ts. Edit that file, not this one. [8b489407]

## Opens the saved progress just after the first scene, so that the hub reports a damaged file. Its scripts compile on a
## worker thread. A build without threads compiles them at once, before the first frame is drawn.
extends Node
class_name ProgressOpener

const STORE_PATH: String = "res://shell/saves/progress_store.gd"

var folder: SaveFolder
var is_compiling: bool = false

func _init(folder: SaveFolder) -> void:
	self.folder = folder

func _ready() -> void:
	self.get_tree().scene_changed.connect(compile)

func _process(_delta: float) -> void:
	if is_compiling:
		self.open_if_compiled()

## The loader keeps the script until it is collected.
func _exit_tree() -> void:
	if is_compiling:
		ResourceLoader.load_threaded_get(ProgressOpener.STORE_PATH)

func compile() -> void:
	self.get_tree().scene_changed.disconnect(compile)
	is_compiling = ResourceLoader.load_threaded_request(ProgressOpener.STORE_PATH) == Error.OK
	self.open_if_compiled()

func open_if_compiled() -> void:
	var status: int = ResourceLoader.load_threaded_get_status(ProgressOpener.STORE_PATH)
	if status == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		return
	is_compiling = false
	ResourceLoader.load_threaded_get(ProgressOpener.STORE_PATH).call("of", folder)
	self.queue_free()
