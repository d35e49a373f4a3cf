# Generated from ts-src/shell/app/boot.ts. Edit that file, not this one. [70a13e51]

## The first scene. Godot compiles every class that a script names before it runs any of it, so this one names almost
## none: the hub's pictures then load on another thread while the rest compiles.
extends Node

const MAIN_PATH: String = "res://shell/app/main.gd"
const ARGUMENTS_MAIN_PATH: String = "res://shell/app/arguments_main.gd"

func _ready() -> void:
	var has_arguments: bool = not OS.get_cmdline_user_args().is_empty()
	# The headless renderer cannot make textures on two threads at once.
	var can_preload: bool = OS.has_feature("threads") and DisplayServer.get_name() != "headless"
	if can_preload and not has_arguments:
		self.get_tree().root.add_child.call_deferred(HubPreloader.new())
	var main: GDScript = load(ARGUMENTS_MAIN_PATH if has_arguments else MAIN_PATH)
	self.add_child(main.call("new"))
