# Generated from ts-src/modes/platformer/drawn_world.ts. Edit that file, not this one. [7b903cd9]

## The rules over the levels that are on disk, for a run with no scene. `tools/platformer/rules.ts` is its twin on Node.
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
