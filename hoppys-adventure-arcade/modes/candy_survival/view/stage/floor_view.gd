# Generated from ts-src/modes/candy_survival/view/stage/floor_view.ts. Edit that file, not this one. [aec7bbba]

## The tiles, which fly out of Mekton when they appear, and the pads round him.
extends SheetCanvas
class_name CandyFloorView

const FLIGHT_TICKS: int = 16
const FLIGHT_HEIGHT: float = 90.0

var face: int = 0
var is_delivery_wanted: bool = false
var clock: int = 0
var shown: Array[int] = []
var landing_ticks: Array[int] = []
var points: Array[Vector2] = []

func _ready() -> void:
	for cell: int in range(CandyArena.CELLS):
		points.append(CandyProjection.of_cell(cell))
		shown.append(CandyColours.NONE)
		landing_ticks.append(0)

func _draw() -> void:
	self.draw_pads(CandyPalette.of_candy(face))
	for cell: int in range(CandyArena.CELLS):
		if shown[cell] != CandyColours.NONE:
			self.draw_tile(cell, shown[cell])

func show_state(world: CandyWorld, roster: CandyRoster) -> void:
	face = world.mekton.face
	clock += 1
	if world.ground.tiles.hash() != shown.hash():
		self.launch_new_tiles(world.ground.tiles)
	is_delivery_wanted = false
	for seat: int in roster.local_seats:
		if world.mekton.wants(world.players[seat]):
			is_delivery_wanted = true
	self.queue_redraw()

func launch_new_tiles(tiles: Array[int]) -> void:
	for cell: int in range(CandyArena.CELLS):
		if tiles[cell] != shown[cell]:
			landing_ticks[cell] = clock + CandyFloorView.FLIGHT_TICKS
		shown[cell] = tiles[cell]

func draw_pads(hue: Color) -> void:
	var bob: float = sin(clock * 0.2)
	for pad: int in CandyArena.PADS:
		var point: Vector2 = points[pad]
		self.stamp("pad", 0, point, 0.85, hue)
		var inward: float = point.angle_to_point(points[CandyArena.MEKTON]) - 0.5 * PI
		if not is_delivery_wanted:
			self.stamp("arrow", 0, point, 0.7, Color.WHITE, inward)
			continue
		self.stamp("halo", 0, point, 0.7 + 0.1 * bob, hue)
		self.stamp("arrow", 0, CandyProjection.above(point, 14.0 + 4.0 * bob), 1.1)

func draw_tile(cell: int, colour: int) -> void:
	var point: Vector2 = points[cell]
	var left: float = float(landing_ticks[cell] - clock) / CandyFloorView.FLIGHT_TICKS
	self.stamp("shadow", 0, CandyProjection.above(point, -8.0), 0.9)
	if left <= 0.0:
		self.stamp("tile", colour, CandyProjection.above(point, 2.0 + 1.2 * sin(clock * 0.07 + cell)), 0.86)
		return
	var below: Vector2 = point.lerp(points[CandyArena.MEKTON], left)
	var at: Vector2 = CandyProjection.above(below, CandyFloorView.FLIGHT_HEIGHT * sin(left * PI))
	self.stamp("tile", colour, at, 0.86, Color.WHITE, left * 5.0)
