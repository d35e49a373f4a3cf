# Generated from ts-src/modes/beatem_up/rules/variants/arena.ts. Edit that file, not this one. [5804b73d]

## A variant that stays in one room, to which any of the campaign's foes may come.
@tool
extends BrawlVariant
class_name BrawlArenaVariant

func has_story() -> bool:
	return false

func mixes_districts() -> bool:
	return true

## Only the district of `start` is used.
func open(world: BrawlWorld, start: String) -> void:
	world.flow.enter_district(world, 0 if start == "" else JsText.split(start, "-")[0].to_int() - 1)
