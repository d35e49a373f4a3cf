# Generated from ts-src/modes/beatem_up/view/hud/minimap.ts. Edit that file, not this one. [fdbd0083]

## The run's encounters as tiles, over a live map of the present room. Each tick takes a snapshot, and drawing reads only that.
extends Control
class_name BrawlMinimap

const TILE_SIDE: float = 16.0
const TILE_PITCH: float = 19.0
const DISTRICT_GAP: float = 9.5
## The row of tiles shrinks to fit this, in a campaign with more rooms.
const TILES_WIDTH: float = 187.0
const TILES_AT: Vector2 = Vector2(12.0, 10.0)
## Where the room's walls and the edges of its depth band are drawn.
const ROOM: Rect2 = Rect2(17.0, 41.0, 170.0, 34.0)
const GATE: Rect2 = Rect2(190.0, 36.0, 5.0, 45.0)
## A dot moves about half a pixel a tick, so the map need not be drawn on every one.
const REDRAW_TICKS: int = 4
const GATE_DASHES: int = 5
## A check mark: an L, drawn tilted.
const CHECK_STROKES: Array[Rect2] = [Rect2(-4.5, -3.5, 2.5, 6.0), Rect2(-4.5, 0.0, 10.0, 2.5)]

@export
var dot: Texture2D = null
## For each encounter of the run, the district that it is in.
var tile_districts: Array[int] = []
var tile_scale: float = 1.0
var current_tile: int = -1
var cleared_tiles: int = 0
## From 0 to 1: the glow of the current tile.
var pulse: float = 0.0
var is_gate_open: bool = false
var hero_dot: Vector2 = Vector2.ZERO
var hero_seat: int = 0
## Empty without a second player.
var partner_dots: Array[Vector2] = []
var enemy_dots: Array[Vector2] = []
var boss_dots: Array[Vector2] = []
## Marks the final boss.
@onready
var star: Polygon2D = self.get_node("Star")

func _draw() -> void:
	if tile_districts.is_empty():
		return
	for tile: int in range(tile_districts.size()):
		self.draw_tile(tile)
	self.draw_gate()
	for at: Vector2 in enemy_dots:
		self.draw_dot(at, 4.5, BrawlPalette.PINK)
	for at: Vector2 in boss_dots:
		self.draw_dot(at, 8.0, BrawlPalette.DANGER)
	for at: Vector2 in partner_dots:
		self.draw_player(at, 1)
	self.draw_player(hero_dot, hero_seat)

func show_state(world: BrawlWorld) -> void:
	if tile_districts.is_empty():
		self.lay_tiles(world.campaign)
	var encounter: BrawlEncounter = world.encounter
	var boss: BrawlBossBase = world.crowd.boss
	var is_won: bool = encounter.is_gate_open or (boss != null and boss.hp <= 0)
	var tile: int = tile_districts.find(encounter.district_index) + encounter.room_index
	if tile != current_tile or is_won != is_gate_open:
		self.show_progress(tile, is_won)
	pulse = 0.5 + 0.5 * Easing.wave(world.tick, 48)
	self.take_dots(world)
	if world.tick % BrawlMinimap.REDRAW_TICKS == 0:
		self.queue_redraw()

func show_progress(tile: int, is_won: bool) -> void:
	var last_tile: int = tile_districts.size() - 1
	current_tile = tile
	cleared_tiles = tile + (1 if is_won else 0)
	is_gate_open = is_won
	star.visible = cleared_tiles <= last_tile
	star.position = self.tile_place(last_tile).get_center()
	star.color = BrawlPalette.DANGER if tile == last_tile else Color.WHITE

func take_dots(world: BrawlWorld) -> void:
	var room: Rect2 = BrawlMinimap.ROOM
	var shrink: Vector2 = (room.size / Vector2(world.encounter.width(), BeatemUpContentCatalog.DEPTH_PX))
	var to_map: Transform2D = Transform2D(
		0.0,
		shrink,
		0.0,
		Vector2(room.position.x - world.encounter.left() * shrink.x, room.position.y),
	)
	var boss: BrawlBossBase = world.crowd.boss
	hero_dot = (to_map * Vector2(world.players[0].x, world.players[0].y))
	hero_seat = world.players[0].seat
	partner_dots.clear()
	if world.players.size() > 1:
		partner_dots.append((to_map * Vector2(world.players[1].x, world.players[1].y)))
	boss_dots.clear()
	if boss != null and boss.hp > 0:
		boss_dots.append((to_map * Vector2(boss.x, boss.y)))
	enemy_dots.clear()
	for enemy: BrawlEnemy in world.crowd.enemies:
		if enemy.hp > 0 or enemy.is_living():
			enemy_dots.append((to_map * Vector2(enemy.x, enemy.y)))

func lay_tiles(campaign: BrawlCampaign) -> void:
	for district: int in range(campaign.districts.size()):
		for _room: Dictionary in campaign.districts[district].rooms:
			tile_districts.append(district)
	var width: float = self.tile_place(tile_districts.size() - 1).end.x - BrawlMinimap.TILES_AT.x
	tile_scale = minf(1.0, BrawlMinimap.TILES_WIDTH / width)
	star.scale = Vector2(tile_scale, tile_scale)

func tile_place(tile: int) -> Rect2:
	var district: int = tile_districts[tile]
	var left: float = (tile * BrawlMinimap.TILE_PITCH + district * BrawlMinimap.DISTRICT_GAP) * tile_scale
	var side: float = BrawlMinimap.TILE_SIDE * tile_scale
	return Rect2(BrawlMinimap.TILES_AT.x + left, BrawlMinimap.TILES_AT.y, side, side)

func tile_colour(tile: int) -> Color:
	if tile < cleared_tiles:
		return BrawlPalette.MINT
	if tile == current_tile:
		return BrawlPalette.GOLD.lightened(0.6 * pulse)
	return BrawlPalette.DANGER if tile == tile_districts.size() - 1 else BrawlPalette.SLATE

## Made of plain rectangles, which the renderer draws in one batch.
func draw_tile(tile: int) -> void:
	var place: Rect2 = self.tile_place(tile)
	var colour: Color = self.tile_colour(tile)
	self.draw_rect(place.grow_individual(0.0, -1.5, 0.0, -1.5), colour)
	self.draw_rect(place.grow_individual(-1.5, 0.0, -1.5, 0.0), colour)
	if tile >= cleared_tiles:
		return
	self.draw_set_transform(place.get_center(), -0.25 * PI, Vector2(tile_scale, tile_scale))
	for stroke: Rect2 in BrawlMinimap.CHECK_STROKES:
		self.draw_rect(stroke, BrawlPalette.INK)
	self.draw_set_transform(Vector2.ZERO)

func draw_gate() -> void:
	var gate: Rect2 = BrawlMinimap.GATE
	if not is_gate_open:
		self.draw_rect(gate, BrawlPalette.DANGER)
		return
	var dash: float = gate.size.y / (2 * BrawlMinimap.GATE_DASHES - 1)
	for index: int in range(BrawlMinimap.GATE_DASHES):
		self.draw_rect(Rect2(gate.position.x, gate.position.y + 2 * index * dash, gate.size.x, dash), BrawlPalette.MINT)

func draw_player(at: Vector2, seat: int) -> void:
	self.draw_dot(at, 6.5, Color.WHITE)
	self.draw_dot(at, 4.0, BrawlPalette.of_seat(seat))

## Anyone outside the room is drawn at its wall.
func draw_dot(at: Vector2, radius: float, colour: Color) -> void:
	var middle: Vector2 = at.clamp(BrawlMinimap.ROOM.position, BrawlMinimap.ROOM.end)
	self.draw_texture_rect(dot, Rect2(middle, Vector2.ZERO).grow(radius), false, colour)
