# Generated from ts-src/modes/platformer/rules/level.ts. Edit that file, not this one. [a6191b53]

## A drawing made ready to play. Nothing here changes during a run.
extends RefCounted
class_name PlatformerLevel

const SHORTEST_ROUND_TICKS: int = 30
## What stands may be drawn this far into its floor.
const SINK: float = 24.0

var file: String
var title: String
var par_seconds: int
## Why it cannot be played, naming the file; empty when it can.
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
	for mark: PlatformerMark in drawing.marks:
		self.read_mark(mark)
	if start_index < 0:
		self.refuse("has no start. Add a node to the group \"start\".")
	if goal_index < 0:
		self.refuse("has no goal. Add a node to the group \"goal\".")

func strip_index(x: float) -> int:
	return clampi(Js.floor((x - tiles.left()) / PlatformerStrip.WIDTH), 0, strips.size() - 1)

## Each thing that can come between two points, once.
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

func refuse_mark(mark: PlatformerMark, cause: String) -> void:
	self.refuse("cannot use the node " + mark.path + ": " + cause)

func check_tiles(drawing: PlatformerDrawing) -> void:
	if drawing.cells.is_empty():
		self.refuse("has no tiles to stand on.")
	if drawing.stray_layer != "":
		self.refuse("has moved its tile layer " + drawing.stray_layer + ". Keep it at (0, 0), unturned, with a scale of 0.5.")
	if tiles.is_too_large():
		self.refuse("spans " + str(tiles.columns) + " by " + str(tiles.rows) + " tiles, which is too many. Look for a stray one.")

## A node whose groups mean nothing here is scenery.
func read_mark(mark: PlatformerMark) -> void:
	var groups: Array[String] = mark.groups.filter(func(group: String) -> bool: return not PlatformerKinds.in_group(group).is_empty())
	if groups.is_empty():
		return
	if groups.size() > 1:
		self.refuse_mark(mark, "it must be in one group only: " + Words.choices(groups) + ".")
	if mark.outsized != "":
		self.refuse_mark(mark, "its " + mark.outsized + " is too large, or is no number.")
	if mark.is_askew:
		self.refuse_mark(mark, "it is turned, or a node above it is scaled or turned.")
	if mark.mistyped != "":
		self.refuse_mark(mark, "its metadata \"" + mark.mistyped + "\" has the wrong type.")
	if mark.has_round and mark.round_ticks < PlatformerLevel.SHORTEST_ROUND_TICKS:
		self.refuse_mark(mark, "its \"seconds\" must be 0.5 or more.")
	if mark.x < tiles.left() or mark.x > tiles.right():
		self.refuse_mark(mark, "it is beyond the tiles.")
	var names: Array[String] = []
	for kind: Dictionary in PlatformerKinds.in_group(groups[0]):
		if mark.kind == "" or mark.kind == kind.name:
			self.add(kind, mark)
			return
		names.append(kind.name)
	self.refuse_mark(mark, "its kind is " + Words.quoted(mark.kind) + ", and must be " + Words.choices(names) + ".")

func add(kind: Dictionary, mark: PlatformerMark) -> void:
	var thing: PlatformerThing = PlatformerThing.new(kind, mark)
	if thing.has_trait("stands"):
		self.stand(thing, mark)
	if problem != "":
		return
	if thing.has_trait("walks"):
		thing.patrol(tiles)
	thing.index = things.size()
	things.append(thing)
	if thing.group == "start" and start_index >= 0:
		self.refuse_mark(mark, "it is a second start.")
	if thing.group == "start":
		start_index = thing.index
	if thing.group == "goal":
		goal_index = thing.index
	if thing.group == "gem":
		gems.append(thing)

	var reach: float = thing.half_width + PlatformerStrip.MARGIN
	thing.first_strip = self.strip_index(thing.x + minf(0.0, thing.travel_x) - reach)
	for index: int in range(
		thing.first_strip,
		self.strip_index(thing.x + maxf(0.0, thing.travel_x) + reach) + 1,
	):
		if thing.group == "platform":
			strips[index if index >= 0 else Js.index(index)].platforms.append(thing)
		else:
			strips[index if index >= 0 else Js.index(index)].others.append(thing)

## Drops it to the floor below, so that it need not be placed to the pixel.
func stand(thing: PlatformerThing, mark: PlatformerMark) -> void:
	thing.y = tiles.floor_between(thing.x, 1.0, thing.y - PlatformerLevel.SINK, tiles.bottom())
	if thing.y == INF:
		self.refuse_mark(mark, "it has no tile under it.")
	elif tiles.blocks(thing.x, thing.y, PlatformerContentFeel.HALF_WIDTH, PlatformerContentFeel.HEIGHT):
		self.refuse_mark(mark, "it is inside a wall, or has too little headroom.")
