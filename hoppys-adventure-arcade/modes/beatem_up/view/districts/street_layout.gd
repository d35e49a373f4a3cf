# Generated from ts-src/modes/beatem_up/view/districts/street_layout.ts. Edit that file, not this one. [2d3a30a9]

# NO_TRANSLATE
## Lays a district's rooms end to end, and fits its scenery to them. The game and the editor both use it.
@tool
extends RefCounted
class_name BrawlStreetLayout

## Scenery is painted this far past the screen, for the camera's shake.
const MARGIN: float = 32.0
## In front of the scenery's street, and behind its vignette.
const BACKDROP_Z: int = -60
const BACKDROP_NAME: String = "RoomBackdrop"
## A layer's scroll rate in its own scene.
const PAINTED_RATE_META: String = "painted_rate"
## The engine's typings lack this property of a layer.
const REPEAT_SIZE: String = "repeat_size"

## The scenery's `Street/Room1`, `Street/Room2` and so on. Each covers a room of the usual width.
var pictures: Array[Sprite2D] = []
## Whether the rooms go on past the painted street, which then starts again.
var is_repeating: bool = false
var length: float = 0.0

static func arrange(district: Node) -> BrawlStreetLayout:
	var layout: BrawlStreetLayout = BrawlStreetLayout.new()
	layout.place_rooms(district)
	layout.fit_scenery(district)
	return layout

## Those of the scenery. A layer of the district's own scene is its maker's, and would be saved as it is changed.
static func layers_of(district: Node) -> Array[Parallax2D]:
	var layers: Array[Parallax2D] = []
	for layer: Node in district.find_children("*", "Parallax2D", true, false):
		if layer.owner != district and not district.is_editable_instance(layer.owner):
			layers.append(layer)
	return layers

func place_rooms(district: Node) -> void:
	var rooms: Array[BrawlRoomNode] = BrawlRoomNode.all_in(district)
	for room: BrawlRoomNode in rooms:
		room.position = Vector2(length, 0.0)
		length += room.width
		BrawlStreetLayout.hang_backdrop(room, room == rooms[0], room == rooms.back())

func fit_scenery(district: Node) -> void:
	var layers: Array[Parallax2D] = BrawlStreetLayout.layers_of(district)
	var found: Parallax2D = null
	for layer: Parallax2D in layers:
		if str(layer.name) == "Street":
			found = layer
			break
	var street: Parallax2D = found
	while street != null and street.has_node("Room" + str(pictures.size() + 1)):
		pictures.append(street.get_node("Room" + str(pictures.size() + 1)))
	var painted: float = pictures.size() * BeatemUpContentDistrictsFormat.USUAL_WIDTH
	is_repeating = painted > 0.0 and length > painted
	for layer: Parallax2D in layers:
		self.fit_layer(layer, painted)
	if not is_repeating:
		return
	# The last picture's margin would cover the start of the repeat.
	var last: Sprite2D = pictures.back()
	var region: Rect2 = last.region_rect
	last.region_rect = Rect2(region.position, Vector2((painted - last.position.x) / last.scale.x, region.size.y))

## On a longer street, the near layers repeat, and the far ones scroll more slowly so that they last.
func fit_layer(layer: Parallax2D, painted: float) -> void:
	if not layer.has_meta(BrawlStreetLayout.PAINTED_RATE_META):
		if not is_repeating or layer.get(BrawlStreetLayout.REPEAT_SIZE) != Vector2.ZERO:
			return
		layer.set_meta(BrawlStreetLayout.PAINTED_RATE_META, layer.scroll_scale.x)
	var rate: float = layer.get_meta(BrawlStreetLayout.PAINTED_RATE_META)
	var screen: float = ScreenMetrics.PICTURE.x
	if rate >= 1.0:
		layer.set(BrawlStreetLayout.REPEAT_SIZE, Vector2(painted * rate if is_repeating else 0.0, 0.0))
		layer.repeat_times = 3
	else:
		var share: float = (painted - screen) / (length - screen) if is_repeating else 1.0
		layer.scroll_scale = Vector2(rate * share, layer.scroll_scale.y)

static func hang_backdrop(room: BrawlRoomNode, is_first: bool, is_last: bool) -> void:
	var old: Node = room.get_node_or_null(BrawlStreetLayout.BACKDROP_NAME)
	var is_picture: bool = room.backdrop != "" and ResourceLoader.exists(room.backdrop, "Texture2D")
	# Loaded first, so that the editor keeps a picture that has not changed.
	var picture: Texture2D = load(room.backdrop) if is_picture else null
	if old != null:
		old.free()
	if picture == null:
		return
	var margin: float = BrawlStreetLayout.MARGIN
	var zoom: float = (ScreenMetrics.PICTURE.y + 2.0 * margin) / picture.get_height()
	var left: float = -margin if is_first else 0.0
	var right: float = room.width + (margin if is_last else 0.0)
	var sprite: Sprite2D = Sprite2D.new()
	sprite.name = BrawlStreetLayout.BACKDROP_NAME
	sprite.texture = picture
	sprite.texture_repeat = CanvasItem.TEXTURE_REPEAT_MIRROR
	sprite.centered = false
	sprite.region_enabled = true
	sprite.region_rect = Rect2(left / zoom, 0.0, (right - left) / zoom, picture.get_height())
	sprite.position = Vector2(left, -margin)
	sprite.scale = Vector2(zoom, zoom)
	sprite.z_index = BrawlStreetLayout.BACKDROP_Z
	room.add_child(sprite, false, Node.INTERNAL_MODE_FRONT)
