# Generated from ts-src/editor/districts/guides.ts. Edit that file, not this one. [bb92c3f9]

## Draws over an open district: the depth band, the gates, the waves' rows, and the camera's view of what is being looked at.
@tool
extends Node2D
class_name DistrictGuides

const FONT_SIZE: int = 14
## Text and lines keep their size on screen, until the view is zoomed out so far that they would collide.
const MOST_MAGNIFIED: float = 4.0
## How far the shade beyond the street's ends reaches.
const OUTSIDE: float = 20000.0

var district: BrawlDistrictNode = null
var campaign: BrawlCampaign = null
var layers: Array[Parallax2D] = []
var view: Transform2D = Transform2D.IDENTITY
var camera_x: float = 0.0
## The scene's pixels for each of the screen's.
var pixel: float = 1.0

func _ready() -> void:
	z_index = RenderingServer.CANVAS_ITEM_Z_MAX

func _process(_delta: float) -> void:
	if district != null and self.get_viewport().global_canvas_transform != view:
		self.follow_view()

func _draw() -> void:
	if district == null:
		return
	var rooms: Array[BrawlRoomNode] = BrawlRoomNode.all_in(district)
	if rooms.is_empty():
		return
	self.shade_outside((rooms.back() as BrawlRoomNode).position.x + (rooms.back() as BrawlRoomNode).width)
	for index: int in range(rooms.size()):
		self.draw_room(rooms[index], index, index + 1 == rooms.size())
	var picture: Rect2 = Rect2(Vector2(camera_x, 0.0), ScreenMetrics.PICTURE)
	self.draw_rect(picture, Color.WHITE, false, 1.5 * pixel)
	self.write("Camera", Vector2(camera_x, 0.0), Vector2(6.0, 18.0), Color.WHITE)

func show_district(district: BrawlDistrictNode, campaign: BrawlCampaign) -> void:
	self.district = district
	self.campaign = campaign
	layers = BrawlStreetLayout.layers_of(district)
	self.follow_view()

## The camera is on the middle of the editor's view, within that room's walls. The scenery scrolls as it would in play.
func follow_view() -> void:
	view = self.get_viewport().global_canvas_transform
	pixel = minf(1.0 / view.get_scale().x, DistrictGuides.MOST_MAGNIFIED)
	var middle: Vector2 = (view.affine_inverse() * self.get_viewport_rect().get_center())
	var screen: float = ScreenMetrics.PICTURE.x
	camera_x = 0.0
	for room: BrawlRoomNode in BrawlRoomNode.all_in(district):
		var left: float = room.position.x
		if middle.x >= left:
			camera_x = clampf(middle.x - 0.5 * screen, left, left + room.width - screen)
	for layer: Parallax2D in layers:
		if is_instance_valid(layer):
			layer.screen_offset = Vector2(camera_x, 0.0)
	self.queue_redraw()

func shade_outside(length: float) -> void:
	var shade: Color = RenderingServer.get_default_clear_color()
	var margin: float = BrawlStreetLayout.MARGIN
	var size: Vector2 = Vector2(DistrictGuides.OUTSIDE, DistrictLineUp.TOP + 2.0 * margin)
	self.draw_rect(Rect2(Vector2(-margin - size.x, -2.0 * margin), size), shade)
	self.draw_rect(Rect2(Vector2(length + margin, -2.0 * margin), size), shade)

func draw_room(room: BrawlRoomNode, index: int, is_last: bool) -> void:
	var left: float = room.position.x
	var right: float = left + room.width
	var band: Rect2 = Rect2(left, BeatemUpContentDistrictsFormat.BAND_TOP, room.width, BeatemUpContentDistrictsFormat.BAND_BOTTOM - BeatemUpContentDistrictsFormat.BAND_TOP)
	self.draw_rect(band, Color(BrawlPalette.MINT, 0.1))
	self.draw_rect(band, Color(BrawlPalette.MINT, 0.7), false, pixel)
	var entry_x: float = left + BeatemUpContentCatalog.ROOM_ENTRY_PX * BeatemUpContentDistrictsFormat.ZOOM
	var entry_top: Vector2 = Vector2(entry_x, BeatemUpContentDistrictsFormat.BAND_TOP)
	self.draw_dashed_line(
		entry_top,
		Vector2(entry_x, BeatemUpContentDistrictsFormat.BAND_BOTTOM),
		BrawlPalette.MINT,
		pixel,
		5 * pixel,
	)
	self.write("Start", entry_top, Vector2(4.0, 16.0), BrawlPalette.MINT)
	self.draw_line(Vector2(right, 0.0), Vector2(right, ScreenMetrics.PICTURE.y), BrawlPalette.GOLD, 3.0 * pixel)
	self.write("End" if is_last else "Gate", Vector2(right, BeatemUpContentDistrictsFormat.BAND_TOP), Vector2(-38.0, 16.0), BrawlPalette.GOLD)
	self.write(
		str(index + 1) + ". " + room.title,
		Vector2(left, -BrawlStreetLayout.MARGIN),
		Vector2(0.0, -8.0),
		Color.WHITE,
	)
	var waves: Array[BrawlWaveNode] = BrawlWaveNode.all_in(room)
	for row: int in range(waves.size()):
		self.draw_wave(room, waves[row], row)
	var hazards: Array[BrawlHazardNode] = BrawlHazardNode.all_in(room)
	if not hazards.is_empty():
		self.draw_row(room, waves.size(), "Hazards")
	for hazard: BrawlHazardNode in hazards:
		self.draw_hazard(hazard)

func draw_wave(room: BrawlRoomNode, wave: BrawlWaveNode, row: int) -> void:
	var ally: String = "" if wave.ally == BeatemUpContentDistrictsFormat.NO_ALLY else ", then " + wave.ally
	self.draw_row(room, row, "Wave " + str(row + 1) + ": " + str(wave.at_once) + " at once" + ally)
	var spawns: Array[BrawlSpawnNode] = BrawlSpawnNode.all_in(wave)
	for index: int in range(spawns.size()):
		if not spawns[index].is_placed:
			continue
		var slot: Vector2 = room.to_global(DistrictLineUp.slot(room, wave, index))
		var at: Vector2 = spawns[index].global_position
		self.draw_dashed_line(slot, at, Color(BrawlPalette.PINK, 0.8), pixel, 5.0 * pixel)
		self.draw_circle(slot, 4.0 * pixel, BrawlPalette.PINK)

func draw_row(room: BrawlRoomNode, row: int, caption: String) -> void:
	var top: float = DistrictLineUp.TOP + row * DistrictLineUp.ROW_HEIGHT
	var area: Rect2 = Rect2(room.position.x, top, room.width, DistrictLineUp.ROW_HEIGHT).grow(-6.0)
	self.draw_rect(area, Color(Color.WHITE, 0.25), false, pixel)
	self.write(caption, area.position, Vector2(6.0, 16.0), Color.WHITE)

## Its area at its true size, as far as the row has room.
func draw_hazard(node: BrawlHazardNode) -> void:
	var hazard: Variant = JsArray.find(campaign.roster.hazards, func(row: Dictionary) -> bool: return row.name == node.hazard) if campaign != null else null
	if hazard == null:
		return
	var threat: Dictionary = hazard.threat
	var half: Vector2 = Vector2(threat.half_width_px * BeatemUpContentDistrictsFormat.ZOOM, threat.half_depth_px * BeatemUpContentDistrictsFormat.DEPTH_ZOOM)
	var shown: Vector2 = half.min(Vector2(180.0, 60.0))
	var at: Vector2 = node.global_position
	self.draw_rect(Rect2((at - shown), (shown * 2.0)), BrawlPalette.DANGER, false, pixel)
	var seconds: String = JsNumber.to_fixed(float(hazard.every_ticks) / Simulation.TICKS_PER_SECOND, 1)
	self.write("every " + seconds + " s", Vector2(at.x - shown.x, at.y + 80.0), Vector2.ZERO, BrawlPalette.DANGER)

## `offset` is in the screen's pixels.
func write(text: String, at: Vector2, offset: Vector2, colour: Color) -> void:
	var font: Font = EditorInterface.get_editor_theme().default_font
	var size: int = roundi(DistrictGuides.FONT_SIZE * EditorInterface.get_editor_scale())
	var line: TextLine = TextLine.new()
	line.add_string(text, font, size)
	var corner: Vector2 = Vector2(offset.x, offset.y - line.get_line_ascent())
	self.draw_set_transform(at, 0.0, Vector2(pixel, pixel))
	# The last argument stops the editor from resampling the letters for its zoom.
	line.draw_outline(self.get_canvas_item(), corner, 5, BrawlPalette.INK, 1.0)
	line.draw(self.get_canvas_item(), corner, colour, 1.0)
	self.draw_set_transform(Vector2.ZERO)
