# Generated from ts-src/modes/beatem_up/view/districts/prop_node.ts. Edit that file, not this one. [04fb895d]

## Something that stands in the way until it is smashed.
@tool
@icon("res://editor/icons/prop.svg")
extends BrawlPartNode
class_name BrawlPropNode

## What stands here: a row of the campaign's street.ts.
@export
var prop: String = ""
## What falls out of it. "random" picks one of the row's own drops.
@export
var drop: String = BeatemUpContentDistrictsFormat.RANDOM_DROP

func has_place() -> bool:
	return true
