# Generated from ts-src/modes/platformer/content/mark.ts. Edit that file, not this one. [c68fedd4]

## A node of a level's scene that is in a group, in whole numbers, on which both runtimes agree.
extends RefCounted
class_name PlatformerMark

## The editor takes any number, `inf` included. Beyond these it is a slip, which would stall the rules.
const MOST_PIXELS: float = 4000000.0
const MOST_PERCENT: float = 100000.0
const MOST_TICKS: float = 216000.0

## From the scene's root, for naming it in a refusal.
var path: String = ""
var groups: Array[String] = []
var x: int = 0
var y: int = 0
var width_percent: int = 100
var height_percent: int = 100
## It is turned, or a node above it is scaled or turned, so it is not where the rules would put it.
var is_askew: bool = false

## These come from the node's metadata. What it leaves out, its kind supplies.
var kind: String = ""
var has_travel: bool = false
var travel_x: int = 0
var travel_y: int = 0
var has_round: bool = false
var round_ticks: int = 0
var head_start_percent: int = 0
## The name of a metadata entry that has the wrong type.
var mistyped: String = ""
## The name of a number that is too large or is no number, here or in a node above.
var outsized: String = ""

## The place of a node below this one. `turn` is in radians.
func child(node_name: String, x: float, y: float, scale_x: float, scale_y: float, turn: float) -> PlatformerMark:
	var place: PlatformerMark = PlatformerMark.new()
	place.path = node_name if path == "" else path + "/" + node_name
	place.outsized = outsized
	place.x = place.whole("position", self.x + x, PlatformerMark.MOST_PIXELS)
	place.y = place.whole("position", self.y + y, PlatformerMark.MOST_PIXELS)
	place.width_percent = place.whole("scale", scale_x * 100.0, PlatformerMark.MOST_PERCENT)
	place.height_percent = place.whole("scale", scale_y * 100.0, PlatformerMark.MOST_PERCENT)
	var is_turned: bool = place.whole("rotation", turn * 100.0, PlatformerMark.MOST_PERCENT) != 0
	var is_scaled: bool = width_percent != 100 or height_percent != 100
	place.is_askew = is_askew or is_scaled or is_turned
	return place

func set_travel(x: float, y: float) -> void:
	has_travel = true
	travel_x = self.whole("travel", x, PlatformerMark.MOST_PIXELS)
	travel_y = self.whole("travel", y, PlatformerMark.MOST_PIXELS)

func set_round(ticks: float) -> void:
	has_round = true
	round_ticks = self.whole("seconds", ticks, PlatformerMark.MOST_TICKS)

func set_head_start(share: float) -> void:
	head_start_percent = self.whole("head_start", share * 100.0, PlatformerMark.MOST_PERCENT)

func whole(field: String, value: float, most: float) -> int:
	if absf(value) <= most:
		return roundi(value)
	outsized = field
	return 0
