# Generated from ts-src/modes/beatem_up/view/districts/hazard_node.ts. Edit that file, not this one. [e9e365bb]

## A danger that strikes again and again while its room's waves last.
@tool
@icon("res://editor/icons/hazard.svg")
extends BrawlPartNode
class_name BrawlHazardNode

## A row of the campaign's street.ts, which says where and how often it strikes.
@export
var hazard: String = ""

static func all_in(room: Node) -> Array[BrawlHazardNode]:
	return Array(room.get_children().filter(func(child: Node) -> bool: return child is BrawlHazardNode), TYPE_OBJECT, &"Node2D", BrawlHazardNode)
