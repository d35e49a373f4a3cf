# Generated from ts-src/modes/beatem_up/view/districts/pickup_node.ts. Edit that file, not this one. [bad1830e]

## Something that lies on the street from the start.
@tool
@icon("res://editor/icons/pickup.svg")
extends BrawlPartNode
class_name BrawlPickupNode

## An item, or a row of the campaign's weapons.ts.
@export
var item: String = ""

func has_place() -> bool:
	return true
