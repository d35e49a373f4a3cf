# Generated from ts-src/editor/selected_room.ts. Edit that file, not this one. [05508468]

## The room of the open district that is selected or holds the selection, or else its first.
@tool
extends RefCounted
class_name SelectedRoom

## Null when no district is open, or it has no room.
static func find() -> SelectedRoom:
	var district: Node = EditorInterface.get_edited_scene_root()
	if not district is BrawlDistrictNode:
		return null
	var rooms: Array[BrawlRoomNode] = BrawlRoomNode.all_in(district)
	var index: int = maxi(0, BrawlTrial.room_index_of(district, SelectedRoom.selected_node()))
	return null if rooms.is_empty() else SelectedRoom.new(district, rooms[index], index)

static func selected_node() -> Node:
	var nodes: Array[Node] = EditorInterface.get_selection().get_selected_nodes()
	return null if nodes.is_empty() else nodes[0]

var district: BrawlDistrictNode
var room: BrawlRoomNode
var index: int
func _init(district: BrawlDistrictNode, room: BrawlRoomNode, index: int) -> void:
	self.district = district
	self.room = room
	self.index = index

## With this district as it stands in the editor, saved or not. It can be played if it has no `problems`.
func read_campaign() -> BrawlCampaign:
	var manifest: ModeManifest = BrawlTrial.manifest_of(district)
	if manifest == null:
		var blank: BrawlCampaign = BrawlCampaigns.blanks()[0]
		blank.problems.append(BrawlTrial.NOT_LISTED)
		return blank
	(manifest.scenes as EngineScenes).open_scene = district
	return BrawlCampaigns.read(manifest)

## A run that starts in this room. Call it only if the campaign has no `problems`.
func make_setup() -> RunSetup:
	var manifest: ModeManifest = BrawlTrial.manifest_of(district)
	var setup: RunSetup = RunSetup.new()
	setup.mode = manifest.id
	setup.start = BrawlTrial.start_at(manifest, district, index)
	return setup
