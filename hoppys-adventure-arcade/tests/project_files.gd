# Generated from ts-src/tests/project_files.ts. Edit that file, not this one. [7281f467]

## Godot reports a broken script or scene only when something loads it, so this loads them all.
extends TestSuite

func test_every_script_compiles() -> void:
	for path: String in TestFiles.find("res://", ["gd"]):
		var script: GDScript = load(path)
		self.check(script != null and (script.can_instantiate() or script.is_abstract()), path + " compiles")

func test_every_scene_and_resource_loads() -> void:
	for path: String in TestFiles.find("res://", ["tres"]):
		self.check(load(path) != null, path + " loads")
	for path: String in TestFiles.find("res://", ["tscn"]):
		var scene: PackedScene = load(path)
		if not self.check(scene != null, path + " loads"):
			continue
		var instance: Node = scene.instantiate()
		if self.check(instance != null, path + " can be instantiated"):
			instance.free()
