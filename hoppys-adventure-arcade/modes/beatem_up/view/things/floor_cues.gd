# Generated from ts-src/modes/beatem_up/view/things/floor_cues.ts. Edit that file, not this one. [bab5ea70]

## What is painted on the road besides warnings: the spot under a flier, a cast, a pull, and the dry ground in a downpour.
extends Node2D
class_name BrawlFloorCues

const RING_CORNERS: int = 32
const FLIER_RING_PX: float = 34.0
const CAST_RING_PX: float = 62.0
const CHEVRON_GAP: float = 56.0
const CHEVRON_SPEED: float = 3.0
const LINE: float = 4.0

var fliers: Array[BrawlFoe] = []
var healers: Array[BrawlEnemy] = []
## The area of each pull, on screen. The width is below 0 for a pull that reaches left.
var pulls: Array[Rect2] = []
## On screen; empty unless a boss is sheltering.
var dry_spot: Rect2 = Rect2()

@onready
var dry_words: Label = self.get_node("%DryWords")

var tick: int = 0
var flier_ring: PackedVector2Array = BrawlFloorCues.ring_strokes(BrawlFloorCues.FLIER_RING_PX, 1.0)
var cast_ring: PackedVector2Array = BrawlFloorCues.ring_strokes(BrawlFloorCues.CAST_RING_PX, 1.0)

## Whether a foe is in the air by its own power, and not because it was thrown.
static func is_flying(foe: BrawlFoe) -> bool:
	if foe.z <= 0.0:
		return false
	if foe is BrawlEnemy:
		return (foe as BrawlEnemy).is_standing()
	return (foe as BrawlBossBase).is_hovering()

func _draw() -> void:
	if dry_spot.has_area():
		self.draw_rect(dry_spot, Color(BrawlPalette.LIME, 0.5 + 0.1 * Easing.wave(tick, 30)))
		self.draw_rect(dry_spot.grow(-BrawlFloorCues.LINE), Color.WHITE, false, BrawlFloorCues.LINE)
	for pull: Rect2 in pulls:
		self.draw_pull(pull)
	for flier: BrawlFoe in fliers:
		var spot: Vector2 = BrawlLens.point(flier.x, flier.y)
		self.draw_dashed_line(spot, BrawlLens.over(flier, 0.0), Color(BrawlPalette.INK, 0.5), BrawlFloorCues.LINE, 9.0)
		self.draw_ring(flier, flier_ring, Color.WHITE)
	for healer: BrawlEnemy in healers:
		var share: float = float(healer.state_ticks) / BeatemUpContentFoes.HEAL_TICKS
		self.draw_ring(healer, cast_ring, Color.WHITE)
		if share > 0.0:
			self.draw_ring(healer, BrawlFloorCues.ring_strokes(BrawlFloorCues.CAST_RING_PX, share), BrawlPalette.LIME)

func show_state(world: BrawlWorld) -> void:
	if visible:
		self.forget()
	if world.flow.is_fighting():
		self.gather(world)
	visible = dry_spot.has_area() or fliers.size() + healers.size() + pulls.size() > 0
	if not visible:
		return
	tick = world.tick
	dry_words.visible = dry_spot.has_area()
	var words_x: float = dry_spot.get_center().x - 0.5 * dry_words.size.x
	dry_words.position = Vector2(words_x, dry_spot.end.y - 70.0)
	self.queue_redraw()

func forget() -> void:
	fliers.clear()
	healers.clear()
	pulls.clear()
	dry_spot = Rect2()
	dry_words.visible = false

func gather(world: BrawlWorld) -> void:
	for enemy: BrawlEnemy in world.crowd.enemies:
		if enemy.z > 0.0 and BrawlFloorCues.is_flying(enemy):
			fliers.append(enemy)
		if enemy.state == BrawlEnemy.State.HEALING:
			healers.append(enemy)
		elif enemy.state == BrawlEnemy.State.WINDING_UP and enemy.has_trait("pull"):
			self.add_pull(world, enemy)
	var boss: BrawlBossBase = world.crowd.boss
	if boss == null:
		return
	if BrawlFloorCues.is_flying(boss):
		fliers.append(boss)
	if boss.pose != BrawlBossBase.Pose.SHELTER or world.threats.owned_by(boss.id) == null:
		return
	var corner: Vector2 = BrawlLens.point(boss.x - BeatemUpContentFoes.SHELTER_PX, 0.0)
	var far_corner: Vector2 = BrawlLens.point(boss.x + BeatemUpContentFoes.SHELTER_PX, BeatemUpContentCatalog.DEPTH_PX)
	dry_spot = Rect2(corner, Vector2.ZERO).expand(far_corner)

func add_pull(world: BrawlWorld, enemy: BrawlEnemy) -> void:
	var warning: BrawlWarning = world.threats.owned_by(enemy.id)
	if warning == null:
		return
	var half_depth: float = warning.spec.half_depth_px
	var near: Vector2 = BrawlLens.point(warning.x + enemy.facing * warning.spec.half_width_px, enemy.y - half_depth)
	var far: Vector2 = BrawlLens.point(enemy.x + enemy.facing * BeatemUpContentFoes.PULL_REACH_PX, enemy.y + half_depth)
	pulls.append(Rect2(near, (far - near)))

## Chevrons that run in toward whoever pulls.
func draw_pull(area: Rect2) -> void:
	var way: float = signf(area.size.x)
	var gap: float = BrawlFloorCues.CHEVRON_GAP
	var middle_y: float = area.get_center().y
	self.draw_rect(area.abs(), Color(BrawlPalette.CYAN, 0.4))
	for index: int in range(1, 1 + floori(absf(area.size.x) / gap)):
		var tip_x: float = area.position.x + way * (index * gap - fposmod(tick * BrawlFloorCues.CHEVRON_SPEED, gap))
		var back_x: float = tip_x + way * 20.0
		var spread: float = 0.35 * area.size.y
		var corners: Array[Vector2] = [
			Vector2(back_x, middle_y - spread),
			Vector2(tip_x, middle_y),
			Vector2(back_x, middle_y + spread),
		]
		self.draw_inked(BrawlFloorCues.strokes_through(corners, 1.5), BrawlPalette.CYAN)

func draw_ring(body: BrawlBody, strokes: PackedVector2Array, colour: Color) -> void:
	self.draw_set_transform(BrawlLens.point(body.x, body.y))
	self.draw_inked(strokes, colour)
	self.draw_set_transform(Vector2.ZERO)

## Separate strokes join one batch, where a smooth polyline takes three draw calls.
func draw_inked(strokes: PackedVector2Array, colour: Color) -> void:
	self.draw_multiline(strokes, BrawlPalette.INK, 2.2 * BrawlFloorCues.LINE, true)
	self.draw_multiline(strokes, colour, BrawlFloorCues.LINE, true)

## A `share` of a ring on the ground, clockwise from its far side.
static func ring_strokes(radius_px: float, share: float) -> PackedVector2Array:
	var radii: Vector2 = Vector2(radius_px * BrawlLens.ZOOM, 0.6 * radius_px * BrawlLens.DEPTH_ZOOM)
	var corners: Array[Vector2] = []
	for corner: int in range(BrawlFloorCues.RING_CORNERS + 1):
		corners.append((radii * Vector2.UP.rotated((TAU * share * corner) / BrawlFloorCues.RING_CORNERS)))
	return BrawlFloorCues.strokes_through(corners, 0.7)

## Each stroke's two ends. It runs on by `overlap` screen pixels at both, to close the corners.
static func strokes_through(corners: Array[Vector2], overlap: float) -> PackedVector2Array:
	var ends: PackedVector2Array = PackedVector2Array()
	for index: int in range(1, corners.size()):
		var extra: Vector2 = (corners[index - 1].direction_to(corners[index]) * overlap)
		ends.append((corners[index - 1] - extra))
		ends.append((corners[index] + extra))
	return ends
