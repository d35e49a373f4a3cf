# Generated from ts-src/modes/platformer/view/levels/level_shelf.ts. Edit that file, not this one. [beb49933]

## Levels read from their scenes: each one's data for the rules, and what is left of its nodes for the view.
extends RefCounted
class_name PlatformerLevelShelf

var levels: Array[PlatformerLevel] = []
## Not yet in the tree. Add them to it, or call `free_scenes`.
var scenes: Array[PlatformerLevelScene] = []
var problems: Array[String] = []

func _init(paths: Array[String]) -> void:
	if paths.is_empty():
		problems.append("There is no level in " + PlatformerDrawing.FOLDER + ".")
	for path: String in paths:
		self.read(path)

## Every scene in the levels' folder, in the order of their file names. Hidden files are not levels.
static func paths(folder: String = "res://" + PlatformerDrawing.FOLDER) -> Array[String]:
	var paths: Array[String] = []
	for file: String in ResourceLoader.list_directory(folder):
		if file.ends_with(".tscn") and not file.begins_with("."):
			paths.append(folder.path_join(file))
	paths.sort()
	return paths

func free_scenes() -> void:
	for scene: PlatformerLevelScene in scenes:
		scene.free()
	scenes.clear()

func read(path: String) -> void:
	var packed: PackedScene = load(path)
	var root: Node = null if packed == null else packed.instantiate()
	if root is PlatformerLevelScene:
		self.shelve(root)
		return
	problems.append(path.get_file() + " is not a level: its root needs the script level_scene.gd.")
	if root != null:
		root.free()

func shelve(scene: PlatformerLevelScene) -> void:
	var reader: PlatformerLevelReader = PlatformerLevelReader.new(scene)
	var level: PlatformerLevel = PlatformerLevel.new(reader.drawing)
	# Last first, so that a child goes before its parent and no sibling has to move up.
	reader.previews.reverse()
	for preview: Node in reader.previews:
		preview.free()
	if level.problem != "":
		problems.append(level.problem)
		scene.free()
		return
	levels.append(level)
	scenes.append(scene)
