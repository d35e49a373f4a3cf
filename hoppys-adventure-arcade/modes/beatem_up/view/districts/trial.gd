# Generated from ts-src/modes/beatem_up/view/districts/trial.ts. Edit that file, not this one. [4fb067f5]

## Plays a district from one of its rooms, for a maker who tries it from the editor.
@tool
extends RefCounted
class_name BrawlTrial

## The editor's plug-in adds this to the arguments of a scene that it runs, with the selected node's path.
const SELECTION_ARGUMENT: String = "--selected="
# NO_TRANSLATE
const NOT_LISTED: String = "No campaign has this district. Add its title and scene to build.districts, in a file of manifests/."

## The manifest that lists a district's scene.
static func manifest_of(district: Node) -> ModeManifest:
	var manifests: Array[ModeManifest] = Manifests.load_routes().manifests
	for manifest: ModeManifest in manifests:
		if manifest.stage_scenes.has(district.scene_file_path):
			return manifest
	return null

## The index of the room that is or holds a node, or -1.
static func room_index_of(district: Node, node: Node) -> int:
	if node == null:
		return -1
	var items: Array[BrawlRoomNode] = BrawlRoomNode.all_in(district)
	for index: int in range(items.size()):
		var room: BrawlRoomNode = items[index]
		if room == node or room.is_ancestor_of(node):
			return index
	return -1

## With no room, it is the district's run-in.
static func start_at(manifest: ModeManifest, district: Node, room_index: int) -> String:
	var stage: int = manifest.stage_scenes.find(district.scene_file_path) + 1
	return str(stage) if room_index < 0 else str(stage) + "-" + str(room_index + 1)

static func start(district: Node, args: PackedStringArray) -> void:
	var manifest: ModeManifest = BrawlTrial.manifest_of(district)
	if manifest == null:
		RefusalScreen.open_over(district, "", [BrawlTrial.NOT_LISTED])
		return
	var room_index: int = BrawlTrial.room_index_of(district, BrawlTrial.selected_in(district, args))
	Navigator.next_options.is_trial = true
	Navigator.next_options.setup.start = BrawlTrial.start_at(manifest, district, room_index)
	Navigator.play(manifest.id)

static func selected_in(district: Node, args: PackedStringArray) -> Node:
	for argument: String in args:
		if not argument.begins_with(BrawlTrial.SELECTION_ARGUMENT):
			continue
		return district.get_node_or_null(argument.trim_prefix(BrawlTrial.SELECTION_ARGUMENT).uri_decode())
	return null
