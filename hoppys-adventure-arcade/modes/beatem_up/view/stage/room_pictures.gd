# Generated from ts-src/modes/beatem_up/view/stage/room_pictures.ts. Edit that file, not this one. [98e6b26d]

## Releases the pictures of the rooms that cannot be seen again: a district's `Street/Room1`, `Street/Room2` and so on.
@tool
extends RefCounted
class_name BrawlRoomPictures

## The camera eases toward a room's wall, and never quite reaches it.
const ARRIVED_PX: float = 0.5

## Null for a room with no such sprite.
var sprites: Array[Sprite2D] = []
## The rooms that still have their pictures, from `first` to before `end`.
var first: int = 0
var end: int = 0

func use(district: Node, room_count: int) -> void:
	sprites.clear()
	for room: int in range(room_count):
		sprites.append(district.get_node_or_null("Street/Room" + str(room + 1)))
	first = 0
	end = room_count

## Whether a room that can be seen has lost its picture, as after a retry.
func lacks_any(world: BrawlWorld) -> bool:
	return BrawlRoomPictures.first_in_sight(world) < first or self.end_in_sight(world) > end

func release_passed(world: BrawlWorld) -> void:
	if world.encounter.room_index == first:
		return
	while first < BrawlRoomPictures.first_in_sight(world):
		self.release(first, first + 1)
		first += 1

## For a variant that stays in one room.
func release_unreached(world: BrawlWorld) -> void:
	while end > self.end_in_sight(world):
		self.release(end - 1, end - 2)
		end -= 1

static func first_in_sight(world: BrawlWorld) -> int:
	var at_left_edge: int = floori((world.camera.x + BrawlRoomPictures.ARRIVED_PX) / BeatemUpContentCatalog.ROOM_WIDTH_PX)
	return clampi(at_left_edge, 0, world.encounter.room_index)

func end_in_sight(world: BrawlWorld) -> int:
	return world.encounter.room_index + 1 if world.variant.mixes_districts() else sprites.size()

## A shaking camera looks past the wall, so the neighbour now shows the margin that its region cut off on that side.
func release(room: int, neighbour: int) -> void:
	var released: Sprite2D = sprites[room]
	var kept: Sprite2D = sprites[neighbour]
	if released == null or kept == null or kept.texture == null:
		return
	released.texture = null
	var region: Rect2 = kept.region_rect
	if neighbour < room:
		kept.region_rect = region.grow_side(Side.SIDE_RIGHT, kept.texture.get_width() - region.end.x)
	else:
		kept.region_rect = region.grow_side(Side.SIDE_LEFT, region.position.x)
		kept.offset = (kept.offset - Vector2(region.position.x, 0.0))
