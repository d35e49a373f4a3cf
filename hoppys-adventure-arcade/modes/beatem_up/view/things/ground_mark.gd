# Generated from ts-src/modes/beatem_up/view/things/ground_mark.ts. Edit that file, not this one. [5284ff5f]

## Paints a warning on the road, exactly as large as what will hurt. Its scale foreshortens it, so it draws in rules pixels.
extends SheetCanvas
class_name BrawlGroundMark

## The side of a mark as drawn, in rules pixels.
const TILE_PX: float = 128.0
const EDGE_PX: float = 2.5
const ARROW_SIZE: Vector2 = Vector2(22.0, 40.0)
const ARROW_GAP_PX: float = 44.0
const SIDE_AIM_PX: float = 230.0
## A column stops this far outside the depth band.
const VERGE_PX: float = 18.0
const FADE_IN_TICKS: int = 6
const SWIPE_ALPHA: float = 0.45
const BODY_WEIGHT: float = 0.7
const LIT_ARROW: Color = Color(1.3, 1.3, 1.3)
const UNLIT_ARROW: Color = Color(1.0, 1.0, 1.0, 0.4)
const FIRING: Color = Color(1.8, 1.6, 1.4)

## How near the warning is to firing, from 0 to 1.
var fill: float = 0.0
var warning: BrawlWarning = null
var shape: String = ""
var is_round: bool = false
## A threat with a body has sprites of its own, so its mark is lighter and has no trap's jaws.
var has_body: bool = false
var opacity: float = 1.0
var shown_clock: int = -1
## The ground that the threat covers, around its place.
var footprint: Rect2 = Rect2()

func _draw() -> void:
	var warning: BrawlWarning = self.warning
	if warning == null:
		return
	if is_round:
		self.draw_spot(warning)
	elif shape == "lane":
		self.draw_lane(warning)
	elif shape != "aim":
		self.draw_area(warning)
	for heading: Dictionary in warning.spec.headings:
		var way: Vector2 = Vector2(warning.facing * heading.forward, heading.down).normalized()
		var range_px: float = BeatemUpContentCatalog.AIM_PX if shape == "aim" else BrawlGroundMark.SIDE_AIM_PX
		self.draw_arrows(way, footprint.end.x, minf(range_px, self.road_ahead_px(warning, way)))

func attach(warning: BrawlWarning) -> void:
	var spec: Dictionary = warning.spec
	self.warning = warning
	shown_clock = -1
	shape = spec.shape
	is_round = BrawlWarning.is_round(spec)
	has_body = spec.body != ""
	# The enemy's pose warns of an ordinary blow, so the mark only has to show the reach.
	opacity = BrawlGroundMark.SWIPE_ALPHA if spec.shape == "swipe" and spec.flight_ticks == 0 else 1.0
	footprint = Rect2(
		-spec.half_width_px,
		-spec.half_depth_px,
		2.0 * spec.half_width_px,
		2.0 * spec.half_depth_px,
	)

func show_state() -> void:
	var clock: int = warning.clock
	var warn_ticks: int = warning.warn_ticks
	# Hit-stop holds the warning's clock.
	if clock == shown_clock:
		return
	shown_clock = clock
	fill = Easing.ramp(clock, 0, warn_ticks)
	var is_firing: bool = clock >= warn_ticks and clock < warn_ticks + 4
	self_modulate = Color(
		BrawlGroundMark.FIRING if is_firing else Color.WHITE,
		minf(float(clock + 1) / BrawlGroundMark.FADE_IN_TICKS, 1.0) * opacity,
	)
	self.queue_redraw()

## How far a shot can go this way before it leaves the road.
func road_ahead_px(warning: BrawlWarning, way: Vector2) -> float:
	if way.y == 0.0:
		return INF
	return ((warning.y if way.y < 0.0 else BeatemUpContentCatalog.DEPTH_PX - warning.y) + BrawlGroundMark.VERGE_PX) / absf(way.y)

func picture(name: String) -> Texture2D:
	var clip: Clip = clips[name]
	return clip.frames[0 if clip.frame_count == 1 else clip.frame_after(warning.clock)]

## A trap looks like any marked spot until it is set.
func draw_spot(warning: BrawlWarning) -> void:
	var shape: String = self.shape
	var is_trap: bool = shape == "trap" and not has_body
	var clip: String = "circle" if shape == "trap" and (has_body or not warning.is_live()) else shape
	self.draw_texture_rect(self.picture(clip), footprint, false)
	if clip == "trap":
		return
	var inner: String = "trap" if is_trap else "circle_fill"
	var filled: Rect2 = Rect2((footprint.position * fill), (footprint.size * fill))
	self.draw_texture_rect(self.picture(inner), filled, false, Color(Color.WHITE, 0.85))

func draw_area(warning: BrawlWarning) -> void:
	var verge: float = BrawlGroundMark.VERGE_PX
	var whole: Rect2 = footprint
	var is_column: bool = shape == "column"
	var area: Rect2 = Rect2(whole.position.x, -warning.y - verge, whole.size.x, BeatemUpContentCatalog.DEPTH_PX + 2.0 * verge) if is_column else whole
	var unfilled: float = 0.5 * area.size.x * (1.0 - fill)
	self.draw_box(area, area.grow_individual(-unfilled, 0.0, -unfilled, 0.0))

## All the ground that the sweep has yet to cover. It fills the way that the attack will go.
func draw_lane(warning: BrawlWarning) -> void:
	var half_width: float = warning.spec.half_width_px
	var half_depth: float = minf(warning.spec.half_depth_px, 0.5 * BeatemUpContentCatalog.DEPTH_PX + BrawlGroundMark.VERGE_PX)
	var from_px: float = absf(warning.live_x() - warning.x) - half_width
	var span_px: float = warning.sweep_px() + half_width - from_px
	var way: int = warning.facing
	var area: Rect2 = Rect2(way * from_px, -half_depth, way * span_px, 2.0 * half_depth)
	var filled: Rect2 = Rect2(way * from_px, -half_depth, way * span_px * fill, 2.0 * half_depth)
	self.draw_box(area.abs(), filled.abs())
	self.draw_arrows(Vector2(way, 0.0), from_px, from_px + span_px)

func draw_box(area: Rect2, filled: Rect2) -> void:
	var tile: float = BrawlGroundMark.TILE_PX
	var texels: float = sheet_scale
	var stripes: Texture2D = self.picture("box")
	var weight: float = BrawlGroundMark.BODY_WEIGHT if has_body else 1.0
	for column: int in range(ceili(area.size.x / tile)):
		for row: int in range(ceili(area.size.y / tile)):
			var whole: Rect2 = Rect2(area.position.x + column * tile, area.position.y + row * tile, tile, tile)
			var piece: Rect2 = whole.intersection(area)
			var source: Rect2 = Rect2(0.0, 0.0, piece.size.x * texels, piece.size.y * texels)
			self.draw_texture_rect_region(stripes, piece, source, Color(Color.WHITE, 0.6 * weight))
	self.draw_rect(filled, Color(BrawlPalette.DANGER, 0.45 * weight))
	self.draw_edges(area.grow(0.5 * BrawlGroundMark.EDGE_PX), BrawlPalette.DANGER.lightened(0.3))

## Four rectangles join the fill's batch, where an outline would be a new mesh on each tick.
func draw_edges(area: Rect2, colour: Color) -> void:
	var edge: float = BrawlGroundMark.EDGE_PX
	self.draw_rect(area.grow_side(Side.SIDE_BOTTOM, edge - area.size.y), colour)
	self.draw_rect(area.grow_side(Side.SIDE_TOP, edge - area.size.y), colour)
	var between: Rect2 = area.grow_individual(0.0, -edge, 0.0, -edge)
	self.draw_rect(between.grow_side(Side.SIDE_RIGHT, edge - area.size.x), colour)
	self.draw_rect(between.grow_side(Side.SIDE_LEFT, edge - area.size.x), colour)

## A row of chevrons that light up one by one as the warning fills.
func draw_arrows(way: Vector2, from_px: float, to_px: float) -> void:
	var arrow: Texture2D = self.picture("chevron")
	var extent: Vector2 = BrawlGroundMark.ARROW_SIZE
	var count: int = floori((to_px - from_px) / BrawlGroundMark.ARROW_GAP_PX)
	self.draw_set_transform(Vector2.ZERO, way.angle())
	var first_left_px: float = from_px + 0.5 * (BrawlGroundMark.ARROW_GAP_PX - extent.x)
	for index: int in range(count):
		var corner: Vector2 = Vector2(first_left_px + index * BrawlGroundMark.ARROW_GAP_PX, -0.5 * extent.y)
		var tint: Color = BrawlGroundMark.LIT_ARROW if index < fill * count else BrawlGroundMark.UNLIT_ARROW
		self.draw_texture_rect(arrow, Rect2(corner, extent), false, tint)
	self.draw_set_transform(Vector2.ZERO)
