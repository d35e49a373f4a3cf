# Generated from ts-src/editor/districts/line_up.ts. Edit that file, not this one. [0fb36059]

## Positions the parts that have no place on the street. Below each room is a row for each wave, and one for its hazards.
@tool
extends RefCounted
class_name DistrictLineUp

const TOP: float = 780.0
const ROW_HEIGHT: float = 270.0
## From the top of a row down to the feet of those in it.
const FEET: float = 250.0
const INSET: float = 150.0
const PITCH: float = 220.0
const HAZARD_PITCH: float = 420.0

## Each spawn's `is_placed` after the last edit, by instance id. It tells a drag from a change in the Inspector.
var was_placed: Dictionary = {}

## Where a wave's spawn waits. The slot after the last spawn's is the ally's.
static func slot(room: BrawlRoomNode, wave: BrawlWaveNode, index: int) -> Vector2:
	var row: int = BrawlWaveNode.all_in(room).find(wave)
	return DistrictLineUp.in_row(room, row, index, BrawlSpawnNode.all_in(wave).size() + 1, DistrictLineUp.PITCH)

func arrange(district: BrawlDistrictNode) -> void:
	for part: BrawlPartNode in DistrictReview.parts_of(district):
		var is_moved: bool = part.has_place() or part is BrawlSpawnNode
		part.transform = Transform2D(0.0, part.position if is_moved else Vector2.ZERO)
	BrawlStreetLayout.arrange(district)
	for room: BrawlRoomNode in BrawlRoomNode.all_in(district):
		var waves: Array[BrawlWaveNode] = BrawlWaveNode.all_in(room)
		for wave: BrawlWaveNode in waves:
			var spawns: Array[BrawlSpawnNode] = BrawlSpawnNode.all_in(wave)
			for index: int in range(spawns.size()):
				self.settle(spawns[index], DistrictLineUp.slot(room, wave, index))
		var hazards: Array[BrawlHazardNode] = BrawlHazardNode.all_in(room)
		for index: int in range(hazards.size()):
			var at: Vector2 = DistrictLineUp.in_row(room, waves.size(), index, hazards.size(), DistrictLineUp.HAZARD_PITCH)
			var value: BrawlHazardNode = hazards[index]
			value.position = (at + Vector2(100.0, -80.0))

static func in_row(room: BrawlRoomNode, row: int, index: int, count: int, pitch: float) -> Vector2:
	var fitted: float = minf(pitch, (room.width - 2.0 * DistrictLineUp.INSET) / maxi(1, count - 1))
	var top: float = DistrictLineUp.TOP + row * DistrictLineUp.ROW_HEIGHT
	return Vector2(DistrictLineUp.INSET + index * fitted, top + DistrictLineUp.FEET)

## Makes a spawn's position and its `is_placed` agree. Whichever has just changed decides, so undoing either works.
func settle(spawn: BrawlSpawnNode, slot: Vector2) -> void:
	var id: int = spawn.get_instance_id()
	var is_switched: bool = not was_placed.has(id) or was_placed[id] != spawn.is_placed
	var is_below: bool = spawn.position.y > DistrictLineUp.TOP
	if not is_switched and spawn.is_placed == is_below:
		spawn.is_placed = not is_below
	if not spawn.is_placed:
		spawn.position = slot
	elif is_below:
		spawn.position = Vector2(slot.x, 0.5 * (BeatemUpContentDistrictsFormat.BAND_TOP + BeatemUpContentDistrictsFormat.BAND_BOTTOM))
	# Its position shows in the Inspector only while it is placed.
	if was_placed.has(id) and was_placed[id] != spawn.is_placed:
		spawn.notify_property_list_changed()
	was_placed.set(id, spawn.is_placed)
