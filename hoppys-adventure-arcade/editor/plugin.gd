# Generated from ts-src/editor/plugin.ts. Edit that file, not this one. [979b83d9]

## What the project adds to the editor. `addons/arcade/plugin.cfg` names it.
@tool
extends EditorPlugin

var texture_export: TextureExport = TextureExport.new()

func _enter_tree() -> void:
	self.add_export_plugin(texture_export)
	self.add_child(SaveFilter.new())

func _exit_tree() -> void:
	self.remove_export_plugin(texture_export)
