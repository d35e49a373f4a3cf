# Generated from ts-src/modes/beatem_up/view/districts/pickup_node.ts. Edit that file, not this one. [0e8e1182]

## Something that lies on the street from the start.
@tool
extends BrawlPartNode
class_name BrawlPickupNode

## An item, or a row of the campaign's `weapons.ts`.
@export
var item: String = ""

func has_place() -> bool:
	return true
