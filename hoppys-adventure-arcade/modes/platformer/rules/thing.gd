# Generated from ts-src/modes/platformer/rules/thing.ts. Edit that file, not this one. [156feb75]

## An enemy, platform, hazard, pickup or flag. Where it is follows from the level's clock alone, so nothing is stepped,
## and a thing that is far away costs nothing.
extends RefCounted
class_name PlatformerThing

## The share of each way that a glide spends at rest.
const REST_SHARE: float = 0.16
## The share of a leap's round that is spent in the air. It comes last, so a round opens on the warning.
const AIR_SHARE: float = 0.45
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
var round_ticks: int
var head_start_ticks: int = 0
## The first of the level's strips that lists it.
var first_strip: int = 0

func _init(kind: Dictionary, mark: PlatformerMark) -> void:
	self.kind = kind
	group = kind.group
	x = mark.x
	y = mark.y
	half_width = Js.product(kind.width, absi(mark.width_percent)) / 200.0
	height = Js.product(kind.height, absi(mark.height_percent)) / 100.0
	travel_x = mark.travel_x if mark.has_travel else kind.travel_x
	travel_y = mark.travel_y if mark.has_travel else kind.travel_y
	round_ticks = mark.round_ticks if mark.has_round else kind.round_ticks
	motion = "still" if travel_x == 0.0 and travel_y == 0.0 else kind.motion
	head_start_ticks = roundi(Js.product(round_ticks, mark.head_start_percent) / 100.0)

func has_trait(name: String) -> bool:
	return (kind.traits as Array).has(name)

## Gives a walker the floor on both sides of it: as far as its travel, and no further than a wall or an edge.
func patrol(tiles: PlatformerTiles) -> void:
	var to_left: float = self.room_toward(-1, tiles)
	var span: float = to_left + self.room_toward(1, tiles)
	x -= to_left
	travel_x = span
	travel_y = 0.0
	round_ticks = maxi(1, roundi((2.0 * span) / kind.speed))
	# It sets off to the left, from where it was drawn.
	head_start_ticks = round_ticks - roundi(to_left / kind.speed)

## From 0 up to 1.
func round_share(clock: int) -> float:
	return float(posmod(clock + head_start_ticks, round_ticks)) / Js.divisor(round_ticks)

## How far along its travel it is, from 0 to 1.
func reach(clock: int) -> float:
	if motion == "still":
		return 0.0
	var share: float = self.round_share(clock)
	if motion == "leap":
		var flight: float = maxf(0.0, (share - 1.0 + PlatformerThing.AIR_SHARE) / PlatformerThing.AIR_SHARE)
		return 4.0 * flight * (1.0 - flight)
	var way: float = 1.0 - absf(2.0 * share - 1.0)
	if motion == "pace":
		return way
	var moving: float = clampf((way - 0.5) / (1.0 - PlatformerThing.REST_SHARE) + 0.5, 0.0, 1.0)
	return moving * moving * (3.0 - 2.0 * moving)

func x_at(clock: int) -> float:
	return x if travel_x == 0.0 else x + travel_x * self.reach(clock)

func y_at(clock: int) -> float:
	return y if travel_y == 0.0 else y + travel_y * self.reach(clock)

func room_toward(side: int, tiles: PlatformerTiles) -> float:
	var room: float = 0.0
	while room + PlatformerThing.PACE_STEP <= absf(travel_x):
		var next_x: float = x + side * (room + PlatformerThing.PACE_STEP)
		if tiles.blocks(next_x, y, half_width, height):
			break
		if tiles.floor_between(next_x + side * (half_width - 1.0), 1.0, y, y) == INF:
			break
		room += PlatformerThing.PACE_STEP
	return room
