# Generated from ts-src/modes/beatem_up/view/training/area_list.ts. Edit that file, not this one. [f86f9a98]

## What the rules test on one tick: each body's feet as a point, and each attack as an area on the ground.
@tool
extends RefCounted
class_name BrawlAreaList

const ELLIPSE_CORNERS: int = 32
const LIVE_ALPHA: float = 0.4
const COMING_ALPHA: float = 0.08

var outlines: Array[PackedVector2Array] = []
var fills: Array[Color] = []
var feet: Array[Vector2] = []

## On a canvas that is scaled by `zoom`, lines and points keep their size.
func draw(canvas: CanvasItem, zoom: float = 1.0) -> void:
	for index: int in range(outlines.size()):
		var outline: PackedVector2Array = outlines[index]
		canvas.draw_colored_polygon(outline.slice(1), fills[index])
		canvas.draw_polyline(outline, Color(fills[index], 1.0), 2.0 / zoom)
	for point: Vector2 in feet:
		canvas.draw_circle(point, 7.0 / zoom, BrawlPalette.INK)
		canvas.draw_circle(point, 4.5 / zoom, Color.WHITE)

func clear() -> void:
	outlines.clear()
	fills.clear()
	feet.clear()

func add_shot(shot: BrawlBody) -> void:
	var half: Vector2 = Vector2(BeatemUpContentCatalog.SHOT_HALF_WIDTH_PX, BeatemUpContentCatalog.SHOT_HALF_DEPTH_PX)
	self.add_area(Vector2(shot.x, shot.y), half, false, BrawlPalette.DANGER, true)

func add_feet(body: BrawlBody) -> void:
	feet.append(BrawlLens.point(body.x, body.y))

func add_player(player: BrawlPlayer) -> void:
	self.add_feet(player)
	var move: Dictionary = player.attack.move
	var active_tick: int = player.state_ticks - BrawlMoves.contact_tick(move)
	if player.state != BrawlPlayer.State.ATTACK or move.reach_px <= 0.0:
		return
	var behind_px: float = move.reach_px if move.aim == "all_round" else BrawlMoves.BACK_REACH_PX
	var centre: Vector2 = Vector2(player.x + 0.5 * player.facing * (move.reach_px - behind_px), player.y)
	var is_live: bool = active_tick >= 0 and active_tick < move.active_ticks
	self.add_area(centre, Vector2(0.5 * (move.reach_px + behind_px), move.lane_px), false, BrawlPalette.CYAN, is_live)

func add_warning(warning: BrawlWarning) -> void:
	var spec: Dictionary = warning.spec
	if spec.half_width_px <= 0.0:
		return
	var half: Vector2 = Vector2(spec.half_width_px, spec.half_depth_px)
	var centre: Vector2 = Vector2(warning.live_x(), warning.y)
	self.add_area(centre, half, BrawlWarning.is_round(spec), BrawlPalette.DANGER, warning.is_live())

## `centre` and `half` are in the rules' pixels.
func add_area(centre: Vector2, half: Vector2, is_round: bool, colour: Color, is_live: bool) -> void:
	var corners: int = BrawlAreaList.ELLIPSE_CORNERS if is_round else 4
	# A rectangle's corners lie on the ellipse that is this much larger.
	var swell: float = 1.0 if is_round else sqrt(2.0)
	var outline: PackedVector2Array = PackedVector2Array()
	for corner: int in range(corners + 1):
		var angle: float = (TAU * (corner + 0.5)) / corners
		outline.append(
			BrawlLens.point(centre.x + swell * half.x * cos(angle), centre.y + swell * half.y * sin(angle)),
		)
	outlines.append(outline)
	fills.append(Color(colour, BrawlAreaList.LIVE_ALPHA if is_live else BrawlAreaList.COMING_ALPHA))
