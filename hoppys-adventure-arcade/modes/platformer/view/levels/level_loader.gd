# Generated from ts-src/modes/platformer/view/levels/level_loader.ts. Edit that file, not this one. [076be5a0]

## Levels read from their scenes: each one's data for the rules, and what is left of its nodes for the view.
@tool
extends RefCounted
class_name PlatformerLevelLoader

var levels: Array[PlatformerLevel] = []
## Not yet in the tree. Add them to it, or call `free_scenes`.
var scenes: Array[PlatformerLevelScene] = []
var problems: Array[String] = []

func _init(paths: Array[String]) -> void:
	if paths.is_empty():
		problems.append("There is no level in " + PlatformerDrawing.FOLDER + ".")
	for path: String in paths:
		self.read(path)

## The scenes of a replay's `levels`. With none, every scene in the folder, in the order of their file names.
static func paths(levels: Array[String] = []) -> Array[String]:
	var list: LevelList = LevelList.new()
	list.add_files(Manifests.files_in("res://" + PlatformerDrawing.FOLDER))
	var places: Array[int] = LevelList.arrange(levels, list.files)
	return Array(places.map(func(place: int) -> String: return PlatformerLevelLoader.path_of(list.files[place])), TYPE_STRING, &"", null)

## Read without making the level's nodes. Empty when it has none.
static func title_of(file: String) -> String:
	var packed: PackedScene = load(PlatformerLevelLoader.path_of(file))
	if packed == null:
		return ""
	var state: SceneState = packed.get_state()
	for index: int in range(state.get_node_property_count(0)):
		if state.get_node_property_name(0, index) == "title":
			return str(Js.or_null(state.get_node_property_value(0, index)))
	return ""

func free_scenes() -> void:
	for scene: PlatformerLevelScene in scenes:
		scene.free()
	scenes.clear()

static func path_of(file: String) -> String:
	return "res://" + PlatformerDrawing.FOLDER + "/" + file + ".tscn"

func read(path: String) -> void:
	var packed: PackedScene = load(path)
	var root: Node = null if packed == null else packed.instantiate()
	if root is PlatformerLevelScene:
		self.add_level(root)
		return
	problems.append(path.get_file() + " is not a level: its root needs the script level_scene.gd.")
	if root != null:
		root.free()

func add_level(scene: PlatformerLevelScene) -> void:
	var drawing: PlatformerDrawing = PlatformerLevelReader.read(scene.scene_file_path.get_file(), EngineScenes.describe(scene))
	var level: PlatformerLevel = PlatformerLevel.new(drawing)
	# A marker's node is only the editor's preview: in play, the view draws the thing from the rules' state.
	# Last first, so that a child goes before its parent and no sibling has to move up.
	for marker: PlatformerMarker in JsArray.to_reversed(drawing.markers):
		(scene.get_node(marker.path) as Node).free()
	if level.problem != "":
		problems.append(level.problem)
		scene.free()
		return
	levels.append(level)
	scenes.append(scene)
