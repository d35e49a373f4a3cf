# Generated from ts-src/modes/beatem_up/view/stage/room_motion.ts. Edit that file, not this one. [d8308804]

## Runs the scenery's emitters and animations in the group `room_1` only while the picture `Room1` shows, and so on.
@tool
extends RefCounted
class_name BrawlRoomMotion

## Each picture's nodes.
var rooms: Array[Array] = []
## The first and the last picture on screen, from 0.
var in_sight: Vector2i = Vector2i(-1, -1)

func use(district: Node, picture_count: int) -> void:
	var nodes: Array[Node] = district.find_children("*", "", true, false)
	rooms = Array(range(picture_count).map(func(room: int) -> Array[Node]: return nodes.filter(func(node: Node) -> bool: return node.is_in_group("room_" + str(room + 1)))), TYPE_ARRAY, &"", null)
	in_sight = Vector2i(-1, -1)

func follow(camera: BrawlCamera) -> void:
	var left: float = camera.x / BrawlRoomPictures.WIDTH_PX
	var in_sight: Vector2i = Vector2i(
		floori(left),
		ceili(left + BeatemUpContentCatalog.SCREEN_WIDTH_PX / BrawlRoomPictures.WIDTH_PX) - 1,
	)
	if in_sight == self.in_sight or rooms.is_empty():
		return
	self.in_sight = in_sight
	# A street that is longer than its pictures repeats them.
	var shown: Array[Node] = Array(JsArray.flat_map(range(maxi(0, in_sight.x), in_sight.y + 1), func(index: int) -> Array[Node]: return rooms[index % rooms.size()]), TYPE_OBJECT, &"Node", null)
	for node: Node in JsArray.flat(rooms):
		# A hidden emitter does not move its particles.
		node.set("active" if node is AnimationPlayer else "visible", shown.has(node))
