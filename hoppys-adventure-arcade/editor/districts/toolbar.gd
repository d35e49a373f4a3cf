# Generated from ts-src/editor/districts/toolbar.ts. Edit that file, not this one. [80119c3e]

## The buttons over the 2D view that add a part where it belongs, ready to play.
@tool
extends HBoxContainer
class_name DistrictToolbar

## New things stand this far apart, so that one does not hide another.
const SPACING: float = 180.0

var district: BrawlDistrictNode = null

## After the selected room, or at the end.
func add_room() -> void:
	var district: BrawlDistrictNode = self.district
	var rooms: Array[BrawlRoomNode] = BrawlRoomNode.all_in(district)
	var selected: int = BrawlTrial.room_index_of(district, SelectedRoom.selected_node())
	var room: BrawlRoomNode = BrawlRoomNode.new()
	room.title = "Room " + str(rooms.size() + 1)
	self.insert(district, room, "Room" + str(rooms.size() + 1), null if selected < 0 else rooms[selected])

## With one enemy, since a wave needs one.
func add_wave() -> void:
	var selected: SelectedRoom = SelectedRoom.find()
	if selected == null:
		return
	var waves: Array[BrawlWaveNode] = BrawlWaveNode.all_in(selected.room)
	var wave: BrawlWaveNode = BrawlWaveNode.new()
	var spawn: BrawlSpawnNode = DistrictToolbar.make_spawn(null)
	spawn.name = "Spawn"
	wave.add_child(spawn)
	var value_2: BrawlRoomNode = selected.room
	var value_3: String = "Wave" + str(waves.size() + 1)
	var value: BrawlWaveNode = JsArray.at(waves, -1)
	self.insert(value_2, wave, value_3, value if value != null else null)

## To the selected wave, or else the room's last.
func add_enemy() -> void:
	var selected: SelectedRoom = SelectedRoom.find()
	if selected == null:
		return
	var node: Node = SelectedRoom.selected_node()
	var waves: Array[BrawlWaveNode] = BrawlWaveNode.all_in(selected.room)
	var found: BrawlWaveNode = null
	for each: BrawlWaveNode in waves:
		if each == node or (node != null and each.is_ancestor_of(node)):
			found = each
			break
	var wave: BrawlWaveNode = found if found != null else JsArray.at(waves, -1)
	if wave == null:
		self.add_wave()
	else:
		var value: BrawlSpawnNode = JsArray.at(BrawlSpawnNode.all_in(wave), -1)
		self.insert(wave, DistrictToolbar.make_spawn(value if value != null else null), "Spawn", null)

func add_prop() -> void:
	self.add_to_room(BrawlPropNode.new(), "Prop", "prop")

func add_pickup() -> void:
	self.add_to_room(BrawlPickupNode.new(), "Pickup", "item")

func add_hazard() -> void:
	self.add_to_room(BrawlHazardNode.new(), "Hazard", "hazard")

static func first_choice(property: String) -> String:
	var value: Variant = JsArray.at(BrawlPartNode.choices.get(property), 0) if BrawlPartNode.choices.get(property) != null else null
	return value if value != null else ""

static func make_spawn(like: BrawlSpawnNode) -> BrawlSpawnNode:
	var spawn: BrawlSpawnNode = BrawlSpawnNode.new()
	spawn.enemy = DistrictToolbar.first_choice("enemy") if like == null else like.enemy
	return spawn

func add_to_room(part: BrawlPartNode, part_name: String, property: String) -> void:
	var selected: SelectedRoom = SelectedRoom.find()
	if selected == null:
		part.free()
		return
	var room: BrawlRoomNode = selected.room
	var placed: Array[Node] = room.get_children().filter(func(child: Node) -> bool: return child is BrawlPartNode and (child as BrawlPartNode).has_place())
	var x: float = fposmod(0.5 * room.width + placed.size() * DistrictToolbar.SPACING, room.width)
	part.position = Vector2(x, 0.5 * (BeatemUpContentDistrictsFormat.BAND_TOP + BeatemUpContentDistrictsFormat.BAND_BOTTOM))
	part.set(property, DistrictToolbar.first_choice(property))
	self.insert(room, part, part_name, null)

## As one action that can be undone. With no `after`, the part goes last.
func insert(parent: Node, part: BrawlPartNode, part_name: String, after: Node) -> void:
	var history: EditorUndoRedoManager = EditorInterface.get_editor_undo_redo()
	part.name = part_name
	history.create_action("Add " + part_name, UndoRedo.MERGE_DISABLE, district)
	history.add_do_method(parent, "add_child", part, true)
	if after != null:
		history.add_do_method(parent, "move_child", part, after.get_index() + 1)
	for node: Node in [part] + part.get_children():
		history.add_do_method(node, "set_owner", district)
	history.add_do_reference(part)
	history.add_undo_method(parent, "remove_child", part)
	history.commit_action()
	EditorInterface.get_selection().clear()
	EditorInterface.get_selection().add_node(part)
