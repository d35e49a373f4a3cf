# Generated from ts-src/modes/platformer/rules/thing.ts. Edit that file, not this one. [819561d6]

## An enemy, platform, hazard, pickup or flag. Its position is a function of the level's clock, so things are never
## stepped and distant ones cost nothing.
@tool
extends RefCounted
class_name PlatformerThing

## The fraction of each leg that a glide spends paused.
const PAUSE_FRACTION: float = 0.16
## The fraction of a leap's period spent in the air. The flight comes last, so a period starts with the warning.
const AIR_FRACTION: float = 0.45
const PACE_STEP: int = 8

var index: int = 0
var kind: Dictionary
## Copies of the kind's fields, which a tick reads often.
var group: String
var motion: String
var x: float
var y: float
var half_width: float
var height: float
var travel_x: float
var travel_y: float
var period_ticks: int
var head_start_ticks: int = 0
## The index of the first strip that lists this thing.
var first_strip: int = 0

func _init(kind: Dictionary, marker: PlatformerMarker) -> void:
	self.kind = kind
	group = kind.group
	x = marker.x
	y = marker.y
	half_width = Js.product(kind.width, absi(marker.width_percent)) / 200.0
	height = Js.product(kind.height, absi(marker.height_percent)) / 100.0
	travel_x = marker.travel_x if marker.has_travel else kind.travel_x
	travel_y = marker.travel_y if marker.has_travel else kind.travel_y
	period_ticks = marker.period_ticks if marker.has_period else kind.period_ticks
	motion = "still" if travel_x == 0.0 and travel_y == 0.0 else kind.motion
	head_start_ticks = roundi(Js.product(period_ticks, marker.head_start_percent) / 100.0)

func has_trait(name: String) -> bool:
	return (kind.traits as Array).has(name)

## Sets a walker's range: up to its travel on each side, and no further than a wall or an edge.
func set_patrol_range(tiles: PlatformerTiles) -> void:
	var to_left: float = self.walkable_distance(-1, tiles)
	var span: float = to_left + self.walkable_distance(1, tiles)
	x -= to_left
	travel_x = span
	travel_y = 0.0
	period_ticks = maxi(1, roundi((2.0 * span) / kind.speed))
	# A walker starts where it was placed, heading left.
	head_start_ticks = period_ticks - roundi(to_left / kind.speed)

## From 0 up to 1.
func period_fraction(clock: int) -> float:
	return float(posmod(clock + head_start_ticks, period_ticks)) / Js.divisor(period_ticks)

## How far along its travel the thing is, from 0 to 1.
func travel_fraction(clock: int) -> float:
	if motion == "still":
		return 0.0
	var fraction: float = self.period_fraction(clock)
	if motion == "leap":
		var flight: float = maxf(0.0, (fraction - 1.0 + PlatformerThing.AIR_FRACTION) / PlatformerThing.AIR_FRACTION)
		return 4.0 * flight * (1.0 - flight)
	var way: float = 1.0 - absf(2.0 * fraction - 1.0)
	if motion == "pace":
		return way
	var moving: float = clampf((way - 0.5) / (1.0 - PlatformerThing.PAUSE_FRACTION) + 0.5, 0.0, 1.0)
	return moving * moving * (3.0 - 2.0 * moving)

func x_at(clock: int) -> float:
	return x if travel_x == 0.0 else x + travel_x * self.travel_fraction(clock)

func y_at(clock: int) -> float:
	return y if travel_y == 0.0 else y + travel_y * self.travel_fraction(clock)

func walkable_distance(side: int, tiles: PlatformerTiles) -> float:
	var distance: float = 0.0
	while distance + PlatformerThing.PACE_STEP <= absf(travel_x):
		var next_x: float = x + side * (distance + PlatformerThing.PACE_STEP)
		if tiles.blocks(next_x, y, half_width, height):
			break
		if tiles.floor_between(next_x + side * (half_width - 1.0), 1.0, y, y) == INF:
			break
		distance += PlatformerThing.PACE_STEP
	return distance
