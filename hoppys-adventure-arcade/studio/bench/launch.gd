# Generated from ts-src/studio/bench/launch.ts. Edit that file, not this one. [e7ba37ff]

## From the engine's start to the first drawn frame of the hub, or of nothing in a project with no main scene.
extends BenchProbe

func measure() -> Dictionary:
	var main_scene: String = ProjectSettings.get_setting("application/run/main_scene")
	if main_scene != "":
		self.add_main_scene(main_scene)
	await RenderingServer.frame_post_draw
	while main_scene != "" and not self.is_in_hub():
		await RenderingServer.frame_post_draw
	return {"milliseconds": Time.get_ticks_usec() / 1000.0, "megabytes": self.peak_megabytes()}

## As the engine does when no `--script` is given.
func add_main_scene(path: String) -> void:
	var scene: Node = (load(path) as PackedScene).instantiate()
	root.add_child(scene)
	current_scene = scene

func is_in_hub() -> bool:
	return current_scene != null and current_scene.scene_file_path.ends_with("/hub.tscn")
