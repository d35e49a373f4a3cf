# Generated from ts-src/tests/support/load_spy.ts. Edit that file, not this one. [fe422b93]

## Notes each file that the engine goes to the disk for, and leaves the loading to the engine's own loaders.
## It has no global name, because Godot installs a loader that has one in every run of the game.
extends ResourceFormatLoader

var paths: Array[String] = []

func _recognize_path(path: String, _type: StringName) -> bool:
	paths.append(path)
	return false
