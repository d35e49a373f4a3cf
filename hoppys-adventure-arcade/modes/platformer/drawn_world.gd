# Generated from ts-src/modes/platformer/drawn_world.ts. Edit that file, not this one. [96dfe088]

## The rules with the levels loaded from disk, for a run with no scene. Node uses `tools/platformer/rules.ts`.
extends PlatformerWorld
class_name PlatformerDrawnWorld

func _init(setup: RunSetup) -> void:
	super(setup, PlatformerDrawnWorld.load_levels())

static func load_levels() -> Array[PlatformerLevel]:
	var shelf: PlatformerLevelShelf = PlatformerLevelShelf.new(PlatformerLevelShelf.paths())
	shelf.free_scenes()
	for problem: String in shelf.problems:
		push_error(problem)
	return shelf.levels
