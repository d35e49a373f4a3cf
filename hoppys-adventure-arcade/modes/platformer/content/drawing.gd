# Generated from ts-src/modes/platformer/content/drawing.ts. Edit that file, not this one. [3743529e]

## A level as its maker drew it, as plain data. Godot fills one from the scene, and Node from the scene's file.
extends RefCounted
class_name PlatformerDrawing

const FOLDER: String = "scenes/platformer/levels"
## The tile set's sources. A tile from any other is scenery.
const SOLID_SOURCE: int = 0
const LEDGE_SOURCE: int = 1
## Tiles are baked at twice their size.
const LAYER_PERCENT: int = 50

## The scene's file name.
var file: String = ""
var title: String = ""
var par_seconds: int = 60
## Three numbers a tile: column, row and source.
var cells: Array[int] = []
var marks: Array[PlatformerMark] = []
## The path of a tile layer that has been moved, turned or scaled.
var stray_layer: String = ""

func add_tile(column: int, row: int, source: int) -> void:
	if source != PlatformerDrawing.SOLID_SOURCE and source != PlatformerDrawing.LEDGE_SOURCE:
		return
	cells.append(column)
	cells.append(row)
	cells.append(source)

## `place` is where the layer lies in the level.
func check_layer(place: PlatformerMark) -> void:
	var is_scaled: bool = (place.width_percent != PlatformerDrawing.LAYER_PERCENT
			or place.height_percent != PlatformerDrawing.LAYER_PERCENT)
	var is_moved: bool = place.x != 0 or place.y != 0 or place.outsized != ""
	if is_scaled or is_moved or place.is_askew:
		stray_layer = place.path
