# Generated from ts-src/modes/beatem_up/rules/variants/training.ts. Edit that file, not this one. [ebe4f3a0]

## One chosen foe at a time, with every weapon on the ground and no way to lose.
@tool
extends BrawlArenaVariant
class_name BrawlTraining

## Holding both ends the fight, and offers the choice of foes again.
const CHANGE_FOE_BUTTONS: int = Buttons.PICKUP + Buttons.SPECIAL
const RACK_FROM_PX: float = 120.0
const RACK_GAP_PX: float = 110.0

## Every enemy but those that another splits into.
static func offered_enemies(world: BrawlWorld) -> Array[Dictionary]:
	var enemies: Array[Dictionary] = world.campaign.enemies
	var copies: Array[Dictionary] = Array(JsArray.flat_map(enemies, func(enemy: Dictionary) -> Array[Dictionary]: return enemy.splits_into), TYPE_DICTIONARY, &"", null)
	return enemies.filter(func(enemy: Dictionary) -> bool: return not JsArray.includes(copies, enemy))

func title() -> String:
	return "TRAINING"

func is_practice() -> bool:
	return true

func step(world: BrawlWorld) -> void:
	for player: BrawlPlayer in world.players:
		var is_asked: bool = (player.controls.held & BrawlTraining.CHANGE_FOE_BUTTONS) == BrawlTraining.CHANGE_FOE_BUTTONS
		if is_asked and world.flow.is_fighting():
			world.flow.offer_choice(world)

func step_room(world: BrawlWorld) -> void:
	if world.crowd.enemies.is_empty():
		world.flow.offer_choice(world)

func boss_fell(world: BrawlWorld, _is_final: bool) -> void:
	world.flow.offer_choice(world)

func hearts_after_knockout(world: BrawlWorld) -> int:
	return world.max_hearts

func options(world: BrawlWorld) -> Array[Dictionary]:
	var cards: Array[Dictionary] = []
	for enemy: Dictionary in BrawlTraining.offered_enemies(world):
		cards.append({"title": enemy.title, "text": "", "picture": enemy.sheet})
	for boss: Dictionary in world.campaign.bosses:
		cards.append({"title": boss.title, "text": "", "picture": boss.phases[0].sheet})
	return cards

func choose(world: BrawlWorld, option: int) -> void:
	var enemies: Array[Dictionary] = BrawlTraining.offered_enemies(world)
	world.crowd.clear()
	self.restock(world)
	if option < enemies.size():
		world.crowd.call_in(world, enemies[option if option >= 0 else Js.index(option)], 1)
	else:
		world.crowd.call_boss(world, world.campaign.bosses[Js.index(option - enemies.size())])

func restock(world: BrawlWorld) -> void:
	world.terrain.clear()
	world.loot.pickups.clear()
	var count: int = world.campaign.weapons.size()
	var length_px: float = world.encounter.width() - 2.0 * BrawlTraining.RACK_FROM_PX
	var gap_px: float = minf(BrawlTraining.RACK_GAP_PX, length_px / maxi(1, count - 1))
	for row: int in range(count):
		var at_x: float = world.encounter.left() + BrawlTraining.RACK_FROM_PX + row * gap_px
		world.loot.lay(world, world.campaign.weapons[row], at_x, BeatemUpContentCatalog.DEPTH_PX - BeatemUpContentHero.TOUCH_REACH_PX)
	for player: BrawlPlayer in world.seats:
		player.hp = world.max_hearts
		player.meter = BeatemUpContentHero.METER_FULL
