# Generated from ts-src/modes/beatem_up/rules/variants/wave_maker.ts. Edit that file, not this one. [995f29d4]

## Proposes Survival's waves. Enemies become available in the order in which the campaign's waves introduce them.
@tool
extends RefCounted
class_name BrawlWaveMaker

static func propose(campaign: BrawlCampaign, wave_number: int, dice: Dice) -> Dictionary:
	var level: int = mini(wave_number, BeatemUpContentSurvival.HARDEST_WAVE)
	var roster: Array[Dictionary] = BrawlWaveMaker.roster_of(campaign)
	var known: int = BeatemUpContentSurvival.FIRST_KINDS + int(float(level) / BeatemUpContentSurvival.WAVES_PER_NEW_KIND)
	var spawns: Array[Dictionary] = []
	var points: int = BeatemUpContentSurvival.BASE_POINTS + Js.product(level, BeatemUpContentSurvival.POINTS_PER_WAVE)
	while points > 0:
		var enemy: Dictionary = roster[Js.index(dice.roll(0, mini(known, roster.size()) - 1))]
		spawns.append({"enemy": enemy})
		points -= maxi(1, enemy.points)
	var at_once: int = BeatemUpContentSurvival.FIRST_AT_ONCE + int(float(level) / BeatemUpContentSurvival.WAVES_PER_EXTRA_AT_ONCE)
	return {"spawns": spawns, "at_once": at_once}

## The campaign's first wave, which is used when no proposal passes its check.
static func fallback(campaign: BrawlCampaign) -> Dictionary:
	return campaign.waves()[0]

static func roster_of(campaign: BrawlCampaign) -> Array[Dictionary]:
	var spawns: Array[Dictionary] = Array(JsArray.flat_map(campaign.waves(), func(wave: Dictionary) -> Array[Dictionary]: return wave.spawns), TYPE_DICTIONARY, &"", null)
	return Array(JsSet.new(spawns.map(func(spawn: Dictionary) -> Dictionary: return spawn.enemy)).values().to_array(), TYPE_DICTIONARY, &"", null)
