# Generated from ts-src/modes/platformer/content/marker.ts. Edit that file, not this one. [1b70944b]

## A node of a level's scene, with its groups and metadata. Numbers are rounded so that Node and Godot agree.
@tool
extends RefCounted
class_name PlatformerMarker

## The editor accepts any number, even `inf`. Values beyond these limits would stall the rules, and are refused.
const MAX_PIXELS: float = 4000000.0
const MAX_PERCENT: float = 100000.0
const MAX_TICKS: float = 216000.0

## The node's path from the scene's root, for error messages.
var path: String = ""
var groups: Array[String] = []
var x: int = 0
var y: int = 0
var width_percent: int = 100
var height_percent: int = 100
## The node is rotated, or an ancestor is scaled or rotated. The rules support neither.
var is_distorted: bool = false

## These come from the node's metadata. The kind supplies whatever the metadata leaves out.
var kind: String = ""
var has_travel: bool = false
var travel_x: int = 0
var travel_y: int = 0
var has_period: bool = false
var period_ticks: int = 0
var head_start_percent: int = 0
## The name of a metadata entry that has the wrong type.
var mistyped_field: String = ""
## The name of a field that is too large or NaN, in this node or an ancestor.
var oversized_field: String = ""

## The marker for a child of this node. `rotation` is in radians.
func child(node_name: String, x: float, y: float, scale_x: float, scale_y: float, rotation: float) -> PlatformerMarker:
	var marker: PlatformerMarker = PlatformerMarker.new()
	marker.path = node_name if path == "" else path + "/" + node_name
	marker.oversized_field = oversized_field
	marker.x = marker.checked_int("position", self.x + x, PlatformerMarker.MAX_PIXELS)
	marker.y = marker.checked_int("position", self.y + y, PlatformerMarker.MAX_PIXELS)
	marker.width_percent = marker.checked_int("scale", scale_x * 100.0, PlatformerMarker.MAX_PERCENT)
	marker.height_percent = marker.checked_int("scale", scale_y * 100.0, PlatformerMarker.MAX_PERCENT)
	var is_turned: bool = marker.checked_int("rotation", rotation * 100.0, PlatformerMarker.MAX_PERCENT) != 0
	var is_scaled: bool = width_percent != 100 or height_percent != 100
	marker.is_distorted = is_distorted or is_scaled or is_turned
	return marker

func set_travel(x: float, y: float) -> void:
	has_travel = true
	travel_x = self.checked_int("travel", x, PlatformerMarker.MAX_PIXELS)
	travel_y = self.checked_int("travel", y, PlatformerMarker.MAX_PIXELS)

func set_period(ticks: float) -> void:
	has_period = true
	period_ticks = self.checked_int("seconds", ticks, PlatformerMarker.MAX_TICKS)

func set_head_start(fraction: float) -> void:
	head_start_percent = self.checked_int("head_start", fraction * 100.0, PlatformerMarker.MAX_PERCENT)

func checked_int(field: String, value: float, limit: float) -> int:
	if absf(value) <= limit:
		return roundi(value)
	oversized_field = field
	return 0
