# Generated from ts-src/modes/beatem_up/view/districts/wave_node.ts. Edit that file, not this one. [23efea33]

## A group of enemies, who arrive in the order of its spawns. The next wave waits until all are beaten.
@tool
@icon("res://editor/icons/wave.svg")
extends BrawlPartNode
class_name BrawlWaveNode

## How many may be alive at once. The others wait their turn.
@export_range(1, BeatemUpContentCatalog.MAX_ENEMIES)
var at_once: int = BeatemUpContentDistrictsFormat.USUAL_AT_ONCE
## Brings a gift as the wave ends.
@export
var ally: String = BeatemUpContentDistrictsFormat.NO_ALLY

static func all_in(room: Node) -> Array[BrawlWaveNode]:
	return Array(room.get_children().filter(func(child: Node) -> bool: return child is BrawlWaveNode), TYPE_OBJECT, &"Node2D", BrawlWaveNode)
