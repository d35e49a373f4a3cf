# Generated from ts-src/modes/beatem_up/rules/variants/variant.ts. Edit that file, not this one. [9a1fa9c3]

## A way to play a campaign's content. This one is the campaign itself; the others override what they change.
@tool
extends RefCounted
class_name BrawlVariant

## The title of the run-in's banner; empty for the district's number.
func title() -> String:
	return ""

## Whether the run opens and closes with story pages.
func has_story() -> bool:
	return true

## Whether any of the campaign's foes may come on, and not only the district's own.
func mixes_districts() -> bool:
	return false

## Whether the run can be frozen and stepped, with its hit areas shown.
func is_practice() -> bool:
	return false

## The wave that an endless run has reached, or 0.
func wave_reached() -> int:
	return 0

func open(world: BrawlWorld, start: String) -> void:
	world.flow.open(world, start)

## The room that Hoppy runs into.
func first_room(_world: BrawlWorld) -> int:
	return 0

## A district has been loaded, and everyone has full health.
func district_loaded(_world: BrawlWorld) -> void:
	pass

## Every tick, in every phase.
func step(_world: BrawlWorld) -> void:
	pass

## Every tick of combat with no boss and a closed gate.
func step_room(world: BrawlWorld) -> void:
	world.encounter.run_room(world)

func boss_fell(world: BrawlWorld, is_final: bool) -> void:
	world.flow.boss_fell(world, is_final)

## The hearts that a player gets back on losing his last one.
func hearts_after_knockout(_world: BrawlWorld) -> int:
	return 0

## The cards of the `choice` phase.
func options(_world: BrawlWorld) -> Array[Dictionary]:
	return []

func choose(_world: BrawlWorld, _option: int) -> void:
	pass

## Whether a retry keeps nothing of the run.
func starts_over() -> bool:
	return false

## Starts the district again, with the score that it was entered with.
func retry(world: BrawlWorld) -> void:
	for player: BrawlPlayer in world.seats:
		player.score.roll_back()
	world.flow.enter_district(world, world.encounter.district_index)

func sync(_tape: Tape) -> void:
	pass
