# Generated from ts-src/modes/beatem_up/view/districts/room_node.ts. Edit that file, not this one. [6400d759]

## One fight. Its waves come in the order of its children, and then its gate opens.
@tool
@icon("res://editor/icons/room.svg")
extends BrawlPartNode
class_name BrawlRoomNode

## Shown as the fight begins.
@export
var title: String = ""
## From its left wall to its gate. The screen is 1280 wide.
@export_range(BeatemUpContentDistrictsFormat.LEAST_WIDTH, BeatemUpContentDistrictsFormat.MOST_WIDTH, 1, "hide_slider", "suffix:px")
var width: int = BeatemUpContentDistrictsFormat.USUAL_WIDTH
## Optional: a picture in place of the scenery. It is scaled to the screen's height, and repeats across the room.
@export_file_path("*.webp", "*.png", "*.jpg", "*.jpeg")
var backdrop: String = ""

static func all_in(district: Node) -> Array[BrawlRoomNode]:
	return Array(district.get_children().filter(func(child: Node) -> bool: return child is BrawlRoomNode), TYPE_OBJECT, &"Node2D", BrawlRoomNode)
