# Generated from ts-src/modes/beatem_up/view/districts/spawn_node.ts. Edit that file, not this one. [01ab958f]

## One enemy of a wave.
@tool
@icon("res://editor/icons/spawn.svg")
extends BrawlPartNode
class_name BrawlSpawnNode

## Who comes: a row of the campaign's enemies.ts.
@export
var enemy: String = ""
## On: the enemy appears where this node stands. Off: it walks in from one side, in a random lane.
## Dragging the enemy onto the street turns this on, and dragging it back below the picture turns it off.
@export
var is_placed: bool = false

static func all_in(wave: Node) -> Array[BrawlSpawnNode]:
	return Array(wave.get_children().filter(func(child: Node) -> bool: return child is BrawlSpawnNode), TYPE_OBJECT, &"Node2D", BrawlSpawnNode)

func has_place() -> bool:
	return is_placed
