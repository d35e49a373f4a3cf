# Generated from ts-src/shell/app/progress_opener.ts. Edit that file, not this one. [0b11b027]

## Opens the saved progress just after the first scene, so that the hub reports a damaged file. Its scripts compile on a
## thread. A build without threads compiles them at once, before the first frame is drawn.
extends Node
class_name ProgressOpener

const STORE_PATH: String = "res://shell/saves/progress_store.gd"

var folder: SaveFolder
var thread: Thread = Thread.new()

func _init(folder: SaveFolder) -> void:
	self.folder = folder

func _ready() -> void:
	self.get_tree().scene_changed.connect(start)

func _process(_delta: float) -> void:
	if thread.is_started() and not thread.is_alive():
		self.open(thread.wait_to_finish())

func _exit_tree() -> void:
	if thread.is_started():
		thread.wait_to_finish()

func start() -> void:
	self.get_tree().scene_changed.disconnect(start)
	var is_compiled: bool = ResourceLoader.has_cached(ProgressOpener.STORE_PATH)
	if is_compiled or not OS.has_feature("threads"):
		self.open(self.compile())
	else:
		thread.start(compile, Thread.PRIORITY_NORMAL)

func compile() -> GDScript:
	return load(ProgressOpener.STORE_PATH)

func open(store_class: GDScript) -> void:
	store_class.call("of", folder)
	self.queue_free()
