# Generated from ts-src/modes/beatem_up/rules/variants/training.ts. Edit that file, not this one. [6bbf1b3d]

## One foe at a time, by choice, with every weapon to hand and no way to lose.
extends BrawlArenaVariant
class_name BrawlTraining

## Held together, they call a fight off.
const CHANGE_FOE_BUTTONS: int = Buttons.PICKUP + Buttons.SPECIAL
const RACK_FROM_PX: float = 120.0
const RACK_GAP_PX: float = 110.0

## The enemies that are not another's copy, and then the bosses.
static func foe_names(world: BrawlWorld) -> Array[String]:
	var names: Array[String] = []
	for enemy: Dictionary in world.campaign.enemies:
		names.append(enemy.name)
	for enemy: Dictionary in world.campaign.enemies:
		for copy: String in enemy.splits_into:
			names.erase(copy)
	for boss: Dictionary in world.campaign.bosses:
		names.append(boss.name)
	return names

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

func hearts_after_last(world: BrawlWorld) -> int:
	return world.max_hearts

func options(world: BrawlWorld) -> Array[Dictionary]:
	var names: Array[String] = BrawlTraining.foe_names(world)
	var cards: Array[Dictionary] = []
	for enemy: Dictionary in world.campaign.enemies:
		if names.has(enemy.name):
			cards.append({"title": enemy.title, "text": "", "picture": enemy.name})
	for boss: Dictionary in world.campaign.bosses:
		cards.append({"title": boss.title, "text": "", "picture": boss.phases[0].sheet})
	return cards

func choose(world: BrawlWorld, option: int) -> void:
	var names: Array[String] = BrawlTraining.foe_names(world)
	world.crowd.clear()
	self.stock_up(world)
	if option < names.size() - world.campaign.bosses.size():
		world.crowd.call_in(world, names[option if option >= 0 else Js.index(option)], 1)
	else:
		world.crowd.call_boss(world, names[option if option >= 0 else Js.index(option)])

func stock_up(world: BrawlWorld) -> void:
	world.terrain.props.clear()
	world.loot.pickups.clear()
	for row: int in range(world.campaign.weapons.size()):
		var at_x: float = world.encounter.left() + BrawlTraining.RACK_FROM_PX + row * BrawlTraining.RACK_GAP_PX
		world.loot.lay(world, world.campaign.weapons[row].name, at_x, BeatemUpContentCatalog.DEPTH_PX - BeatemUpContentHero.TOUCH_REACH_PX)
	for player: BrawlPlayer in world.seats:
		player.hp = world.max_hearts
		player.meter = BeatemUpContentHero.METER_FULL
