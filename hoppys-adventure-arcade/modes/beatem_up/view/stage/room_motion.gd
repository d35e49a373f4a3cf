# Generated from ts-src/modes/beatem_up/view/stage/room_motion.ts. Edit that file, not this one. [f3ca1190]

## Runs a district's emitters and animations that are in the groups `room_1`, `room_2` and so on only while such a room shows.
@tool
extends RefCounted
class_name BrawlRoomMotion

## Each room's nodes.
var rooms: Array[Array] = []
## The first and the last room on screen, from 0.
var in_sight: Vector2i = Vector2i(-1, -1)

func use(district: Node, room_count: int) -> void:
	var nodes: Array[Node] = district.find_children("*", "", true, false)
	rooms = Array(range(room_count).map(func(room: int) -> Array[Node]: return nodes.filter(func(node: Node) -> bool: return node.is_in_group("room_" + str(room + 1)))), TYPE_ARRAY, &"", null)
	in_sight = Vector2i(-1, -1)

func follow(camera: BrawlCamera) -> void:
	var left: float = camera.x / BeatemUpContentCatalog.ROOM_WIDTH_PX
	var in_sight: Vector2i = Vector2i(
		floori(left),
		ceili(left + BeatemUpContentCatalog.SCREEN_WIDTH_PX / BeatemUpContentCatalog.ROOM_WIDTH_PX) - 1,
	)
	if in_sight == self.in_sight:
		return
	self.in_sight = in_sight
	var shown: Array[Node] = Array(JsArray.flat(JsArray.slice(rooms, maxi(0, in_sight.x), in_sight.y + 1)), TYPE_OBJECT, &"Node", null)
	for node: Node in JsArray.flat(rooms):
		# A hidden emitter does not move its particles.
		node.set("active" if node is AnimationPlayer else "visible", shown.has(node))
