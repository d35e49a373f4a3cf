# Generated from ts-src/modes/beatem_up/view/districts/part_node.ts. Edit that file, not this one. [fe0482e5]

## What the nodes of a district's scene share. The editor's plug-in fills in their lists and warnings, and draws them.
@tool
@abstract
extends Node2D
class_name BrawlPartNode

## The rules know nothing of these.
const UNUSED: Array[String] = ["rotation", "scale", "skew"]

## What the Inspector offers for each property that names a row, in the district that is being edited.
static var choices: Dictionary = {}

var warnings: Array[String] = []

## Whether a maker sets its position. Any other part is laid out for them, and its position is not saved.
func has_place() -> bool:
	return false

func _get_configuration_warnings() -> PackedStringArray:
	return PackedStringArray(warnings)

func _validate_property(property: Dictionary) -> void:
	var key: String = property.get("name", Js.UNDEFINED)
	if BrawlPartNode.UNUSED.has(key) or (key == "position" and not self.has_place()):
		property["usage"] = PropertyUsageFlags.PROPERTY_USAGE_NONE
	elif key in BrawlPartNode.choices:
		property["hint"] = PropertyHint.PROPERTY_HINT_ENUM
		property["hint_string"] = ",".join(BrawlPartNode.choices[key])
