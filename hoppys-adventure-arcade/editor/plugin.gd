# Generated from ts-src/editor/plugin.ts. Edit that file, not this one. [40d3e3d9]

## What the project adds to the editor. `addons/arcade/plugin.cfg` names it.
@tool
extends EditorPlugin

var texture_export: TextureExport = TextureExport.new()

func _enter_tree() -> void:
	self.add_export_plugin(texture_export)

func _exit_tree() -> void:
	self.remove_export_plugin(texture_export)
