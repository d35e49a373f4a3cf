# Generated from ts-src/core/scenes/scene_node.ts. Edit that file, not this one. [9f5192a0]

# The value of a property or of a metadata entry.
# interface SceneValue {
#   /** Godot's name for its type, except that a `StringName` is a `String`, and an `int` a `float`. */
#   type: string;
#   text: string;
#   /** One for a number or a `bool`, and two for a vector. */
#   numbers: float[];
# }

## A node of a scene as plain data, so that a game needs only one reader of its scenes. In Godot `EngineScenes` makes
## these from nodes, and on Node `tools/scenes/scene_files.ts` from the file's text.
@tool
extends RefCounted
class_name SceneNode

var name: String = ""
## The engine's class.
var type: String = "Node"
## The script's `res://` path, if it has one.
var script_path: String = ""
var groups: Array[String] = []
## Its `position`, `scale` and `rotation`, its exported properties, and each `metadata/NAME`. A file leaves out a
## property that has its default, so every look-up names that default.
var keys: Array[String] = []
## One for each key. A record or a `Map` would bring a run-time helper into the hub's launch.
var values: Array[Dictionary] = []
## A `TileMapLayer`'s cells, as three numbers each: column, row and source.
var tiles: Array[int] = []
var children: Array[SceneNode] = []

func store(key: String, value: Dictionary) -> void:
	if keys.has(key):
		Js.store(values, keys.find(key), value)
		return
	keys.append(key)
	values.append(value)

## Empty when the node has no such value.
func type_of(key: String) -> String:
	return self.value_of(key).type if keys.has(key) else ""

func text(key: String, usual: String) -> String:
	return self.value_of(key).text if self.type_of(key) == "String" else usual

func amount(key: String, usual: float) -> float:
	return self.value_of(key).numbers[0] if self.type_of(key) == "float" else usual

func is_on(key: String) -> bool:
	return self.type_of(key) == "bool" and Js.item(self.value_of(key).numbers, 0, NAN) > 0.0

## Its x and y. A value of another type gives NaN, which a reader refuses.
func vector(key: String, usual: float) -> Array[float]:
	var type: String = self.type_of(key)
	if type == "":
		return [usual, usual]
	return self.value_of(key).numbers if type == "Vector2" or type == "Vector2i" else ([NAN, NAN] as Array[float])

func value_of(key: String) -> Dictionary:
	return values[Js.index(keys.find(key))]
