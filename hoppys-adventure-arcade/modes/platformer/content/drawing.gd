# Generated from ts-src/modes/platformer/content/drawing.ts. Edit that file, not this one. [09b2f425]

## What `PlatformerLevelReader` finds in a level's scene.
@tool
extends RefCounted
class_name PlatformerDrawing

const FOLDER: String = "scenes/platformer/levels"
## Source ids in the tile set. A tile from any other source is scenery.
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
var markers: Array[PlatformerMarker] = []
## The path of a tile layer that has been moved, turned or scaled.
var moved_layer: String = ""

func add_tile(column: int, row: int, source: int) -> void:
	if source != PlatformerDrawing.SOLID_SOURCE and source != PlatformerDrawing.LEDGE_SOURCE:
		return
	cells.append_array([column, row, source])

## Sets `moved_layer` unless the tile layer is at the origin, unrotated and at the usual scale.
func check_layer(layer: PlatformerMarker) -> void:
	var is_scaled: bool = (layer.width_percent != PlatformerDrawing.LAYER_PERCENT
			or layer.height_percent != PlatformerDrawing.LAYER_PERCENT)
	var is_moved: bool = layer.x != 0 or layer.y != 0 or layer.oversized_field != ""
	if is_scaled or is_moved or layer.is_distorted:
		moved_layer = layer.path
