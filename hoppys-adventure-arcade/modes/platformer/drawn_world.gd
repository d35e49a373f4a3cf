# Generated from ts-src/modes/platformer/drawn_world.ts. Edit that file, not this one. [aff7a2ce]

## The rules with the levels loaded from disk, for a run with no scene. Node uses `tools/platformer/rules.ts`.
@tool
extends PlatformerWorld
class_name PlatformerDrawnWorld

func _init(setup: RunSetup) -> void:
	super(setup, PlatformerDrawnWorld.load_levels())

static func load_levels() -> Array[PlatformerLevel]:
	var loader: PlatformerLevelLoader = PlatformerLevelLoader.new(PlatformerLevelLoader.paths())
	loader.free_scenes()
	for problem: String in loader.problems:
		push_error(problem)
	return loader.levels
