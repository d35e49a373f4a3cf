# Generated from ts-src/modes/platformer/view/levels/level_reader.ts. Edit that file, not this one. [79e2b4ec]

## Turns a level's nodes into plain data. `tools/platformer/levels.ts` does the same on Node, from the scene's text.
@tool
extends RefCounted
class_name PlatformerLevelReader

var drawing: PlatformerDrawing = PlatformerDrawing.new()
## The nodes that are only previews for the editor. In play, the view draws these things from the rules' state.
var previews: Array[Node] = []

func _init(scene: PlatformerLevelScene) -> void:
	drawing.file = scene.scene_file_path.get_file()
	drawing.title = scene.title
	drawing.par_seconds = scene.par_seconds
	for child: Node in scene.get_children():
		self.visit(child, PlatformerMarker.new())

static func place_of(node: Node, parent: PlatformerMarker) -> PlatformerMarker:
	var place: PlatformerMarker = parent.child(str(node.name), 0.0, 0.0, 1.0, 1.0, 0.0)
	if node is Node2D:
		place = parent.child(str((node as Node2D).name), (node as Node2D).position.x, (node as Node2D).position.y, (node as Node2D).scale.x, (node as Node2D).scale.y, (node as Node2D).rotation)
	for group: String in node.get_groups():
		if not PlatformerKinds.in_group(str(group)).is_empty():
			place.groups.append(str(group))
	return place

static func has_entry(node: Node, mark: PlatformerMarker, entry: String, types: Array[String]) -> bool:
	if not node.has_meta(entry):
		return false
	var is_typed: bool = types.has(type_string(typeof(node.get_meta(entry))))
	if not is_typed:
		mark.mistyped_field = entry
	return is_typed

# NO_TRANSLATE
static func read_metadata(node: Node, mark: PlatformerMarker) -> void:
	if PlatformerLevelReader.has_entry(node, mark, "kind", ["String", "StringName"]):
		mark.kind = node.get_meta("kind")
	if PlatformerLevelReader.has_entry(node, mark, "travel", ["Vector2"]):
		var travel: Vector2 = node.get_meta("travel")
		mark.set_travel(travel.x, travel.y)
	if PlatformerLevelReader.has_entry(node, mark, "seconds", ["float", "int"]):
		mark.set_period(node.get_meta("seconds") * Simulation.TICKS_PER_SECOND)
	if PlatformerLevelReader.has_entry(node, mark, "head_start", ["float", "int"]):
		mark.set_head_start(node.get_meta("head_start"))

func visit(node: Node, parent: PlatformerMarker) -> void:
	var place: PlatformerMarker = PlatformerLevelReader.place_of(node, parent)
	if node is TileMapLayer:
		var known: int = drawing.cells.size()
		for cell: Vector2i in (node as TileMapLayer).get_used_cells():
			drawing.add_tile(cell.x, cell.y, (node as TileMapLayer).get_cell_source_id(cell))
		if drawing.cells.size() > known:
			drawing.check_layer(place)
	elif not place.groups.is_empty():
		PlatformerLevelReader.read_metadata(node, place)
		drawing.markers.append(place)
		previews.append(node)
	for child: Node in node.get_children():
		self.visit(child, place)
