# Generated from ts-src/tests/support/load_spy.ts. Edit that file, not this one. [27d339b5]

## Records each path that the main thread tries to load, and leaves the loading to the engine's own loaders. The class
## has no global name, because Godot would install such a loader in every run of the game.
extends ResourceFormatLoader

var paths: Array[String] = []

func _recognize_path(path: String, _type: StringName) -> bool:
	if OS.get_thread_caller_id() == OS.get_main_thread_id():
		paths.append(path)
	return false
