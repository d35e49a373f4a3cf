# Generated from ts-src/modes/beatem_up/rules/variants/wave_maker.ts. Edit that file, not this one. [b7bcbc81]

## Proposes Survival's waves, from a campaign's enemies in the order that it brings them in.
extends RefCounted
class_name BrawlWaveMaker

static func propose(campaign: BrawlCampaign, wave_number: int, dice: Dice) -> Dictionary:
	var level: int = mini(wave_number, BrawlSurvivalRules.HARDEST_WAVE)
	var cast: Array[Dictionary] = BrawlWaveMaker.cast_of(campaign)
	var known: int = BrawlSurvivalRules.FIRST_KINDS + int(float(level) / BrawlSurvivalRules.WAVES_PER_NEW_KIND)
	var enemies: Array[String] = []
	var points: int = BrawlSurvivalRules.BASE_POINTS + Js.product(level, BrawlSurvivalRules.POINTS_PER_WAVE)
	while points > 0:
		var enemy: Dictionary = cast[Js.index(dice.roll(0, mini(known, cast.size()) - 1))]
		enemies.append(enemy.name)
		points -= maxi(1, enemy.points)
	var at_once: int = BrawlSurvivalRules.FIRST_AT_ONCE + int(float(level) / BrawlSurvivalRules.WAVES_PER_EXTRA_AT_ONCE)
	return {"enemies": enemies, "at_once": at_once, "ally": ""}

## Dealt when no proposal passes its check: the campaign's own first wave.
static func fallback(campaign: BrawlCampaign) -> Dictionary:
	return campaign.districts[0].rooms[0].waves[0]

static func cast_of(campaign: BrawlCampaign) -> Array[Dictionary]:
	var names: Array[String] = []
	for district: Dictionary in campaign.districts:
		for room: Dictionary in district.rooms:
			for wave: Dictionary in room.waves:
				names.append_array(wave.enemies)
	var met: Array[String] = []
	var cast: Array[Dictionary] = []
	for name: String in names:
		if met.has(name):
			continue
		met.append(name)
		cast.append(campaign.enemies[Js.index(BrawlCampaign.row_of(campaign.enemies, name))])
	return cast
