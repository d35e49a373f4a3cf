# Generated from ts-src/editor/plugin.ts. Edit that file, not this one. [09deabf8]

## What the project adds to the editor. `addons/arcade/plugin.cfg` names it.
@tool
extends EditorPlugin

# The district editor is loaded by path, so that an import or an export compiles none of the brawler.
const DISTRICT_SCRIPT: String = "res://modes/beatem_up/view/districts/district_node.gd"
const DISTRICT_EDITOR: String = "res://editor/districts/district_editor.gd"
const DISTRICT_EDITOR_NAME: String = "DistrictEditor"

var texture_export: TextureExport = TextureExport.new()
var dock: ArcadeDock = null

func _enter_tree() -> void:
	self.add_export_plugin(texture_export)
	self.add_child(SaveFilter.new())
	if DisplayServer.get_name() != "headless":
		self.add_tools()
	scene_changed.connect(open_district)
	self.open_district(EditorInterface.get_edited_scene_root())

func _exit_tree() -> void:
	self.remove_export_plugin(texture_export)
	if dock != null:
		self.remove_dock(dock)
		dock.free()
	scene_changed.disconnect(open_district)
	for root: Node in EditorInterface.get_open_scene_roots():
		if root != null:
			var found: Node = root.get_node_or_null(DISTRICT_EDITOR_NAME)
			if found != null:
				found.free()

## Tells a scene that is run which of its nodes is selected. A district then starts in that room.
func _run_scene(scene: String, args: PackedStringArray) -> PackedStringArray:
	var root: Node = EditorInterface.get_edited_scene_root()
	var selected: Array[Node] = EditorInterface.get_selection().get_selected_nodes()
	if root != null and root.scene_file_path == scene and not selected.is_empty():
		args.append("--selected=" + str(root.get_path_to(selected[0])).uri_encode())
	return args

func add_tools() -> void:
	self.add_child(ContentReloader.new())
	dock = ArcadeDock.new()
	self.add_dock(dock)

func open_district(root: Node) -> void:
	var script: Script = null if root == null else root.get_script()
	if script == null or script.resource_path != DISTRICT_SCRIPT:
		return
	if root.has_node(DISTRICT_EDITOR_NAME):
		return
	var editor: Node = (load(DISTRICT_EDITOR) as GDScript).call("new", self)
	editor.name = DISTRICT_EDITOR_NAME
	root.add_child(editor, false, Node.INTERNAL_MODE_BACK)
