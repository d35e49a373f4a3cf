# Generated from ts-src/shell/files/engine_scenes.ts. Edit that file, not this one. [b6194636]

## Turns Godot's nodes into plain data.
@tool
extends SceneSource
class_name EngineScenes

## Read in place of its file: a scene that is being edited or tried.
var open_scene: Node = null

static func describe(node: Node) -> SceneNode:
	var plain: SceneNode = SceneNode.new()
	var script: Script = node.get_script()
	plain.name = str(node.name)
	plain.type = node.get_class()
	if script != null:
		plain.script_path = script.resource_path
	for group: String in node.get_groups():
		plain.groups.append(str(group))
	for key: String in EngineScenes.keys_of(node, script):
		plain.store(key, EngineScenes.value_of(node.get(key)))
	if node is TileMapLayer:
		for cell: Vector2i in (node as TileMapLayer).get_used_cells():
			plain.tiles.append_array([cell.x, cell.y, (node as TileMapLayer).get_cell_source_id(cell)])
	for child: Node in node.get_children():
		plain.children.append(EngineScenes.describe(child))
	return plain

func read(path: String) -> SceneNode:
	if open_scene != null and open_scene.scene_file_path == path:
		return EngineScenes.describe(open_scene)
	# The loader reports why a file that exists cannot be loaded.
	var packed: Resource = load(path) if ResourceLoader.exists(path) else null
	if not packed is PackedScene:
		return null
	var root: Variant = (packed as PackedScene).instantiate()
	var plain: SceneNode = EngineScenes.describe(root)
	(root.free as Callable).call()
	return plain

static func keys_of(node: Node, script: Script) -> Array[String]:
	var keys: Array[String] = []
	if node is Node2D:
		keys.append_array(["position", "scale", "rotation"])
	for entry: String in node.get_meta_list():
		keys.append("metadata/" + entry)
	if script == null:
		return keys
	for property: Dictionary in script.get_script_property_list():
		var is_exported: bool = (property.get("usage") & PropertyUsageFlags.PROPERTY_USAGE_STORAGE) != 0
		if is_exported:
			keys.append(property.get("name"))
	return keys

# NO_TRANSLATE
static func value_of(value: Variant) -> Dictionary:
	var type: String = type_string(typeof(value))
	match type:
		"String", "StringName":
			return {"type": "String", "text": str(Js.or_null(value)), "numbers": [] as Array[float]}
		"int", "float":
			return {"type": "float", "text": "", "numbers": [value] as Array[float]}
		"bool":
			return {"type": type, "text": "", "numbers": [1.0 if value == true else 0.0] as Array[float]}
		"Vector2", "Vector2i":
			var vector: Vector2 = type_convert(value, Variant.Type.TYPE_VECTOR2)
			return {"type": type, "text": "", "numbers": [vector.x, vector.y] as Array[float]}
		_:
			return {"type": type, "text": "", "numbers": [] as Array[float]}
