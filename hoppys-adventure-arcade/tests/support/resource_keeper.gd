# Generated from ts-src/tests/support/resource_keeper.ts. Edit that file, not this one. [b311c223]

## Holds whatever the scenes have loaded, so that the engine reads each file only once.
@tool
extends RefCounted
class_name TestResourceKeeper

const EXTENSIONS: Array[String] = ["gd", "tscn", "tres", "png", "webp", "ogg"]

var kept: Array[Resource] = []
var unseen_paths: Array[String] = TestFiles.find("res://", TestResourceKeeper.EXTENSIONS)

func _init(tree: SceneTree) -> void:
	tree.root.child_exiting_tree.connect(keep_loaded)

func keep_loaded(leaving: Node) -> void:
	if leaving.scene_file_path == "":
		return
	var unseen: Array[String] = []
	for path: String in unseen_paths:
		if ResourceLoader.has_cached(path):
			kept.append(load(path))
		else:
			unseen.append(path)
	unseen_paths = unseen
