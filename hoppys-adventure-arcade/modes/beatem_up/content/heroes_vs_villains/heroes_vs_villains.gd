# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/heroes_vs_villains.ts. Edit that file, not this one. [e8b0c073]

## Heroes vs. Villains.
extends BrawlCampaign
class_name HeroesVsVillains

func _init() -> void:
	super(HeroesWords.ALL)
	name = "heroes_vs_villains"
	route = "heroes_vs_villains"
	title = "Heroes vs. Villains"
	districts = [HeroesSunnyside.DISTRICT, HeroesNoonExpress.DISTRICT, HeroesParasol.DISTRICT]
	enemies = HeroesEnemies.ALL
	bosses = HeroesVillains.ALL
	threats = HeroesThreats.ALL
	threat_styles = HeroesThreatStyles.ALL
	hazards = HeroesStreet.HAZARDS
	props = HeroesStreet.PROPS
	allies = HeroesStreet.ALLIES
	story = HeroesStory.OPENING
	ending = HeroesStory.ENDING
	self.arm(HeroesWeapons.ALL)
