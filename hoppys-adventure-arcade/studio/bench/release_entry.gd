# Generated from ts-src/studio/bench/release_entry.ts. Edit that file, not this one. [e8d16e02]

## A release template ignores `--script`, so `tools/bench/release.ts` exports this as the main scene. It gives the tree
## a probe's script, and leaves the tree and the settings as `--script` would.
extends Node

func _ready() -> void:
	# A probe may add to the root, which is still adding this scene.
	start_probe.call_deferred()

func start_probe() -> void:
	var tree: SceneTree = self.get_tree()
	ProjectSettings.set_setting("application/run/main_scene", self.get_meta("main_scene"))
	tree.root.remove_child(self)
	self.queue_free()
	tree.set_script(load(OS.get_environment("HOPPY_PROBE")))
	tree.call("_initialize")
