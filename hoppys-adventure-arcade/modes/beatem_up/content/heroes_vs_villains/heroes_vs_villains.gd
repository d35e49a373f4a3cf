# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/heroes_vs_villains.ts. Edit that file, not this one. [40dc2cca]

## Heroes vs. Villains.
extends BrawlCampaign
class_name HeroesVsVillains

func _init() -> void:
	super(BeatemUpContentHeroesVsVillainsWords.ALL)
	name = "heroes_vs_villains"
	route = "heroes_vs_villains"
	title = "Heroes vs. Villains"
	districts = [BeatemUpContentHeroesVsVillainsSunnyside.DISTRICT, BeatemUpContentHeroesVsVillainsNoonExpress.DISTRICT, BeatemUpContentHeroesVsVillainsParasol.DISTRICT]
	enemies = BeatemUpContentHeroesVsVillainsEnemies.ALL
	bosses = BeatemUpContentHeroesVsVillainsVillains.ALL
	threats = BeatemUpContentHeroesVsVillainsThreats.ALL
	threat_styles = BeatemUpContentHeroesVsVillainsThreatStyles.ALL
	hazards = BeatemUpContentHeroesVsVillainsStreet.HAZARDS
	props = BeatemUpContentHeroesVsVillainsStreet.PROPS
	allies = BeatemUpContentHeroesVsVillainsStreet.ALLIES
	story = BeatemUpContentHeroesVsVillainsStory.OPENING
	ending = BeatemUpContentHeroesVsVillainsStory.ENDING
	self.arm(BeatemUpContentHeroesVsVillainsWeapons.ALL)
