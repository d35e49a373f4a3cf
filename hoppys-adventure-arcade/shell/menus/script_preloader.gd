# Generated from ts-src/shell/menus/script_preloader.ts. Edit that file, not this one. [a83b83c8]

## Compiles a game's scripts while its menu is open, so that Play waits only for its pictures.
extends Preloader
class_name ScriptPreloader

func _init(scene_path: String) -> void:
	# With no threads a request blocks, and would delay the menu for a game that may not be played.
	if OS.has_feature("threads"):
		self.request(scene_path)

func wants(path: String) -> bool:
	return path.ends_with(".gd")
