# Generated from ts-src/modes/beatem_up/rules/variants/boss_rush.ts. Edit that file, not this one. [642d93ab]

## Every boss in turn, on one set of hearts. Each win gives one back, and a retry starts from the first boss.
@tool
extends BrawlVariant
class_name BrawlBossRush

## Each seat's hearts for the next boss; empty for the first.
var hearts: Array[int] = []

func title() -> String:
	return "BOSS RUSH"

func has_story() -> bool:
	return false

func open(world: BrawlWorld, _start: String) -> void:
	world.flow.enter_district(world, 0)

func first_room(world: BrawlWorld) -> int:
	return (world.encounter.district(world).rooms as Array).size() - 1

func district_loaded(world: BrawlWorld) -> void:
	for seat: int in range(hearts.size()):
		world.seats[seat].hp = hearts[seat]

func step_room(world: BrawlWorld) -> void:
	world.crowd.call_boss(world, world.encounter.district(world).boss)

func boss_fell(world: BrawlWorld, is_final: bool) -> void:
	hearts.clear()
	for player: BrawlPlayer in world.seats:
		hearts.append(mini(player.hp + 1, world.max_hearts))
	world.flow.boss_fell(world, is_final)

func starts_over() -> bool:
	return true

func retry(world: BrawlWorld) -> void:
	hearts.clear()
	world.start_over()
	world.flow.enter_district(world, 0)

func sync(tape: Tape) -> void:
	hearts = tape.wholes(hearts)
