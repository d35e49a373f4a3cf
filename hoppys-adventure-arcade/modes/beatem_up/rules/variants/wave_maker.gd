# Generated from ts-src/modes/beatem_up/rules/variants/wave_maker.ts. Edit that file, not this one. [18582357]

## Proposes Survival's waves, from a campaign's enemies in the order that it brings them in.
extends RefCounted
class_name BrawlWaveMaker

static func propose(campaign: BrawlCampaign, wave_number: int, dice: Dice) -> Dictionary:
	var level: int = mini(wave_number, BeatemUpContentSurvival.HARDEST_WAVE)
	var cast: Array[Dictionary] = BrawlWaveMaker.cast_of(campaign)
	var known: int = BeatemUpContentSurvival.FIRST_KINDS + int(float(level) / BeatemUpContentSurvival.WAVES_PER_NEW_KIND)
	var enemies: Array[String] = []
	var points: int = BeatemUpContentSurvival.BASE_POINTS + Js.product(level, BeatemUpContentSurvival.POINTS_PER_WAVE)
	while points > 0:
		var enemy: Dictionary = cast[Js.index(dice.roll(0, mini(known, cast.size()) - 1))]
		enemies.append(enemy.name)
		points -= maxi(1, enemy.points)
	var at_once: int = BeatemUpContentSurvival.FIRST_AT_ONCE + int(float(level) / BeatemUpContentSurvival.WAVES_PER_EXTRA_AT_ONCE)
	return {"enemies": enemies, "at_once": at_once, "ally": ""}

## Dealt when no proposal passes its check: the campaign's own first wave.
static func fallback(campaign: BrawlCampaign) -> Dictionary:
	return campaign.districts[0].rooms[0].waves[0]

static func cast_of(campaign: BrawlCampaign) -> Array[Dictionary]:
	var names: Array[String] = []
	for district: Dictionary in campaign.districts:
		for room: Dictionary in district.rooms:
			for wave: Dictionary in room.waves:
				names.append_array((wave.enemies as Array))
	var met: Array[String] = []
	var cast: Array[Dictionary] = []
	for name: String in names:
		if met.has(name):
			continue
		met.append(name)
		cast.append(campaign.enemies[Js.index(BrawlCampaign.row_of(campaign.enemies, name))])
	return cast
