# Generated from ts-src/modes/platformer/content/level_reader.ts. Edit that file, not this one. [1bc1aca4]

# NO_TRANSLATE
## Reads a level from its scene, in Godot and on Node.
@tool
extends RefCounted
class_name PlatformerLevelReader

static func read(file: String, root: SceneNode) -> PlatformerDrawing:
	var drawing: PlatformerDrawing = PlatformerDrawing.new()
	drawing.file = file
	drawing.title = root.text("title", drawing.title)
	var par_seconds: float = root.amount("par_seconds", drawing.par_seconds)
	if JsNumber.is_safe_integer(Js.trunc(par_seconds)):
		drawing.par_seconds = Js.trunc(par_seconds)
	for child: SceneNode in root.children:
		PlatformerLevelReader.visit(child, PlatformerMarker.new(), drawing)
	return drawing

static func visit(node: SceneNode, parent: PlatformerMarker, drawing: PlatformerDrawing) -> void:
	var parts: Array[float] = node.vector("position", 0.0)
	var x: float = parts[0]
	var y: float = parts[1]
	var parts_2: Array[float] = node.vector("scale", 1.0)
	var across: float = parts_2[0]
	var down: float = parts_2[1]
	var place: PlatformerMarker = parent.child(node.name, x, y, across, down, node.amount("rotation", 0.0))
	place.groups = node.groups.filter(func(group: String) -> bool: return not PlatformerKinds.in_group(group).is_empty())
	if node.type == "TileMapLayer":
		PlatformerLevelReader.read_tiles(node.tiles, place, drawing)
	elif not place.groups.is_empty():
		PlatformerLevelReader.read_metadata(node, place)
		drawing.markers.append(place)
	for child: SceneNode in node.children:
		PlatformerLevelReader.visit(child, place, drawing)

static func read_tiles(tiles: Array[int], layer: PlatformerMarker, drawing: PlatformerDrawing) -> void:
	var known: int = drawing.cells.size()
	var at: int = 0
	while at < tiles.size():
		drawing.add_tile(tiles[at], tiles[at + 1], tiles[at + 2])
		at += 3
	if drawing.cells.size() > known:
		drawing.check_layer(layer)

static func read_metadata(node: SceneNode, mark: PlatformerMarker) -> void:
	var has: Callable = func(entry: String, type: String) -> bool:
		var given: String = node.type_of("metadata/" + entry)
		if given != "" and given != type:
			mark.mistyped_field = entry
		return given == type
	if has.call("kind", "String"):
		mark.kind = node.text("metadata/kind", "")
	var parts: Array[float] = node.vector("metadata/travel", 0.0)
	var travel_x: float = parts[0]
	var travel_y: float = parts[1]
	if has.call("travel", "Vector2"):
		mark.set_travel(travel_x, travel_y)
	if has.call("seconds", "float"):
		mark.set_period(node.amount("metadata/seconds", 0.0) * Simulation.TICKS_PER_SECOND)
	if has.call("head_start", "float"):
		mark.set_head_start(node.amount("metadata/head_start", 0.0))
