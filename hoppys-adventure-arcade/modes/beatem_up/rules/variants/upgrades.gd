# Generated from ts-src/modes/beatem_up/rules/variants/upgrades.ts. Edit that file, not this one. [e1522ecc]

## The upgrades on offer between Survival's waves, and those taken. A team shares each one.
@tool
extends RefCounted
class_name BrawlUpgrades

## Rows of `BrawlSurvivalRules.UPGRADES`.
var offered: Array[int] = []
var taken: Array[int] = []

## Picks the offers. An upgrade at its limit, or one that would heal nobody, is left out.
func deal(world: BrawlWorld) -> void:
	var deck: Array[int] = []
	for row: int in range(BeatemUpContentSurvival.UPGRADES.size()):
		if self.is_worth_offering(world, row):
			deck.append(row)
	offered.clear()
	while offered.size() < BeatemUpContentSurvival.OFFERS and not deck.is_empty():
		var drawn: int = world.dice.roll(0, deck.size() - 1)
		offered.append(deck[drawn if drawn >= 0 else Js.index(drawn)])
		JsArray.splice(deck, drawn, 1)

func take(world: BrawlWorld, offer: int) -> void:
	var upgrade: Dictionary = BeatemUpContentSurvival.UPGRADES[Js.index(offered[offer if offer >= 0 else Js.index(offer)])]
	taken.append(offered[offer if offer >= 0 else Js.index(offer)])
	world.max_hearts += upgrade.hearts
	for player: BrawlPlayer in world.seats:
		player.hp = mini(player.hp + upgrade.heals, world.max_hearts)
		player.perks.extra_pace += upgrade.pace
		player.perks.extra_meter_per_hit += upgrade.meter_per_hit
		player.perks.extra_finisher_damage += upgrade.finisher_damage
	for player: BrawlPlayer in world.players:
		self.give(world, player, upgrade)

func sync(tape: Tape) -> void:
	offered = tape.wholes(offered)
	taken = tape.wholes(taken)

func give(world: BrawlWorld, player: BrawlPlayer, upgrade: Dictionary) -> void:
	if upgrade.gives_weapon:
		var row: int = world.dice.roll(0, world.campaign.weapons.size() - 1)
		world.loot.equip(world, player, world.loot.lay(world, world.campaign.weapons[row if row >= 0 else Js.index(row)], player.x, player.y))
	if upgrade.get("status") != null:
		player.statuses.apply(world, player, upgrade.get("status"))

func is_worth_offering(world: BrawlWorld, row: int) -> bool:
	var upgrade: Dictionary = BeatemUpContentSurvival.UPGRADES[row if row >= 0 else Js.index(row)]
	if upgrade.gives_weapon:
		return not world.campaign.weapons.is_empty()
	if upgrade.limit > 0:
		return taken.filter(func(earlier: int) -> bool: return earlier == row).size() < upgrade.limit
	if upgrade.heals == 0:
		return true
	for player: BrawlPlayer in world.players:
		if player.hp < world.max_hearts:
			return true
	return false
