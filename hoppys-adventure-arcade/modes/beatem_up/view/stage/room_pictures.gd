# Generated from ts-src/modes/beatem_up/view/stage/room_pictures.ts. Edit that file, not this one. [c89637e5]

## Releases the pictures of the street that cannot be seen again.
@tool
extends RefCounted
class_name BrawlRoomPictures

## How much of the rules' street each picture covers.
const WIDTH_PX: float = BeatemUpContentDistrictsFormat.USUAL_WIDTH / BeatemUpContentDistrictsFormat.ZOOM
## The camera eases toward a room's wall, and never quite reaches it.
const ARRIVED_PX: float = 0.5

var sprites: Array[Sprite2D] = []
## The sprites that still have their pictures, from `first` to before `end`.
var first: int = 0
var end: int = 0

func use(sprites: Array[Sprite2D]) -> void:
	self.sprites = sprites
	first = 0
	end = sprites.size()

## Whether a sprite that can be seen has lost its picture, as after a retry.
func lacks_any(world: BrawlWorld) -> bool:
	return BrawlRoomPictures.first_in_sight(world) < first or self.end_in_sight(world) > end

func release_passed(world: BrawlWorld) -> void:
	if first + 1 >= end or world.encounter.left() < (first + 1) * BrawlRoomPictures.WIDTH_PX:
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
	var left_x: float = minf(world.camera.x + BrawlRoomPictures.ARRIVED_PX, world.encounter.left())
	return maxi(0, floori(left_x / BrawlRoomPictures.WIDTH_PX))

func end_in_sight(world: BrawlWorld) -> int:
	if not world.variant.mixes_districts():
		return sprites.size()
	return mini(ceili(world.encounter.right() / BrawlRoomPictures.WIDTH_PX), sprites.size())

## A shaking camera looks past the wall, so the neighbour now shows the margin that its region cut off on that side.
func release(index: int, neighbour: int) -> void:
	var released: Sprite2D = sprites[index]
	var kept: Sprite2D = sprites[neighbour]
	if kept.texture == null:
		return
	released.texture = null
	var region: Rect2 = kept.region_rect
	if neighbour < index:
		kept.region_rect = region.grow_side(Side.SIDE_RIGHT, kept.texture.get_width() - region.end.x)
	else:
		kept.region_rect = region.grow_side(Side.SIDE_LEFT, region.position.x)
		kept.offset = (kept.offset - Vector2(region.position.x, 0.0))
