# Generated from ts-src/modes/platformer/rules/level.ts. Edit that file, not this one. [3a43a8e1]

## A level that has been validated and indexed for play. Nothing here changes during a run.
@tool
extends RefCounted
class_name PlatformerLevel

const MIN_PERIOD_TICKS: int = 30
## A standing thing may be placed this far inside its floor.
const SNAP_DEPTH: float = 24.0

var file: String
var title: String
var par_seconds: int
## Why the level cannot be played, naming the file; empty if it can.
var problem: String = ""
var tiles: PlatformerTiles
var things: Array[PlatformerThing] = []
var strips: Array[PlatformerStrip] = []
var gems: Array[PlatformerThing] = []
var start_index: int = -1
var goal_index: int = -1

func _init(drawing: PlatformerDrawing) -> void:
	file = drawing.file
	title = drawing.title
	par_seconds = drawing.par_seconds
	tiles = PlatformerTiles.new(drawing.cells)
	self.check_tiles(drawing)
	if problem != "":
		return
	for _strip: int in range(ceili(float(tiles.right() - tiles.left()) / PlatformerStrip.WIDTH)):
		strips.append(PlatformerStrip.new())
	for marker: PlatformerMarker in drawing.markers:
		self.read_marker(marker)
	if start_index < 0:
		self.refuse("has no start. Add a node to the group \"start\".")
	if goal_index < 0:
		self.refuse("has no goal. Add a node to the group \"goal\".")

func strip_index(x: float) -> int:
	return clampi(Js.floor((x - tiles.left()) / PlatformerStrip.WIDTH), 0, strips.size() - 1)

## The things that may overlap this x range, without repeats.
func things_between(left: float, right: float) -> Array[PlatformerThing]:
	var found: Array[PlatformerThing] = []
	var first: int = self.strip_index(left)
	for index: int in range(first, self.strip_index(right) + 1):
		for thing: PlatformerThing in strips[index if index >= 0 else Js.index(index)].platforms:
			if index == maxi(first, thing.first_strip):
				found.append(thing)
		for thing: PlatformerThing in strips[index if index >= 0 else Js.index(index)].others:
			if index == maxi(first, thing.first_strip):
				found.append(thing)
	return found

func refuse(cause: String) -> void:
	if problem == "":
		problem = file + " " + cause

func refuse_marker(marker: PlatformerMarker, cause: String) -> void:
	self.refuse("cannot use the node " + marker.path + ": " + cause)

func check_tiles(drawing: PlatformerDrawing) -> void:
	if drawing.cells.is_empty():
		self.refuse("has no tiles to stand on.")
	if drawing.moved_layer != "":
		self.refuse("has moved its tile layer " + drawing.moved_layer + ". Keep it at (0, 0), unturned, with a scale of 0.5.")
	if tiles.is_too_large():
		self.refuse("spans " + str(tiles.columns) + " by " + str(tiles.rows) + " tiles, which is too many. Look for a stray one.")

## A node in none of the known groups is scenery.
func read_marker(marker: PlatformerMarker) -> void:
	var groups: Array[String] = marker.groups.filter(func(group: String) -> bool: return not PlatformerKinds.in_group(group).is_empty())
	if groups.is_empty():
		return
	if groups.size() > 1:
		self.refuse_marker(marker, "it must be in one group only: " + Words.choices(groups) + ".")
	if marker.oversized_field != "":
		self.refuse_marker(marker, "its " + marker.oversized_field + " is too large, or is no number.")
	if marker.is_distorted:
		self.refuse_marker(marker, "it is turned, or a node above it is scaled or turned.")
	if marker.mistyped_field != "":
		self.refuse_marker(marker, "its metadata \"" + marker.mistyped_field + "\" has the wrong type.")
	if marker.has_period and marker.period_ticks < PlatformerLevel.MIN_PERIOD_TICKS:
		self.refuse_marker(marker, "its \"seconds\" must be 0.5 or more.")
	if marker.x < tiles.left() or marker.x > tiles.right():
		self.refuse_marker(marker, "it is beyond the tiles.")
	var kinds: Array[Dictionary] = PlatformerKinds.in_group(groups[0])
	var found_2: Variant = null
	for each: Dictionary in kinds:
		if marker.kind == "" or marker.kind == each.name:
			found_2 = each
			break
	var kind: Variant = found_2
	if kind != null:
		self.add(kind, marker)
		return
	var choices: String = Words.choices(Array(kinds.map(func(each: Dictionary) -> String: return each.name), TYPE_STRING, &"", null))
	self.refuse_marker(marker, "its kind is " + Words.quoted(marker.kind) + ", and must be " + choices + ".")

func add(kind: Dictionary, marker: PlatformerMarker) -> void:
	var thing: PlatformerThing = PlatformerThing.new(kind, marker)
	if thing.has_trait("stands"):
		self.snap_to_floor(thing, marker)
	if problem != "":
		return
	if thing.has_trait("walks"):
		thing.set_patrol_range(tiles)
	thing.index = things.size()
	things.append(thing)
	if thing.group == "start" and start_index >= 0:
		self.refuse_marker(marker, "it is a second start.")
	if thing.group == "start":
		start_index = thing.index
	if thing.group == "goal":
		goal_index = thing.index
	if thing.group == "gem":
		gems.append(thing)

	var reach: float = thing.half_width + PlatformerStrip.MARGIN
	thing.first_strip = self.strip_index(thing.x + minf(0.0, thing.travel_x) - reach)
	var last_strip: int = self.strip_index(thing.x + maxf(0.0, thing.travel_x) + reach)
	for index: int in range(thing.first_strip, last_strip + 1):
		if thing.group == "platform":
			strips[index if index >= 0 else Js.index(index)].platforms.append(thing)
		else:
			strips[index if index >= 0 else Js.index(index)].others.append(thing)

## Moves a thing down to the floor, so that makers need not place it exactly.
func snap_to_floor(thing: PlatformerThing, marker: PlatformerMarker) -> void:
	thing.y = tiles.floor_between(thing.x, 1.0, thing.y - PlatformerLevel.SNAP_DEPTH, tiles.bottom())
	if thing.y == INF:
		self.refuse_marker(marker, "it has no tile under it.")
	elif tiles.blocks(thing.x, thing.y, PlatformerContentFeel.HALF_WIDTH, PlatformerContentFeel.HEIGHT):
		self.refuse_marker(marker, "it is inside a wall, or has too little headroom.")
