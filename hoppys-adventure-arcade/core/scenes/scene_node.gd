# Generated from ts-src/core/scenes/scene_node.ts. Edit that file, not this one. [8568f98e]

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
var values: Dictionary = {}
## A `TileMapLayer`'s cells, as three numbers each: column, row and source.
var tiles: Array[int] = []
var children: Array[SceneNode] = []

## Empty when the node has no such value.
func type_of(key: String) -> String:
	return values[key].type if JsRecord.has_key(key, values) else ""

func text(key: String, usual: String) -> String:
	return values[key].text if self.type_of(key) == "String" else usual

func amount(key: String, usual: float) -> float:
	return values[key].numbers[0] if self.type_of(key) == "float" else usual

func is_on(key: String) -> bool:
	return self.type_of(key) == "bool" and Js.item(values[key].numbers, 0, NAN) > 0.0

## Its x and y. A value of another type gives NaN, which a reader refuses.
func vector(key: String, usual: float) -> Array[float]:
	var type: String = self.type_of(key)
	if type == "":
		return [usual, usual]
	return values[key].numbers if type == "Vector2" or type == "Vector2i" else ([NAN, NAN] as Array[float])
