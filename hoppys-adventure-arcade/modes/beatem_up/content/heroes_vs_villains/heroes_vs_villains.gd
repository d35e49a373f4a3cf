# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/heroes_vs_villains.ts. Edit that file, not this one. [6b9f08c4]

## Heroes vs. Villains.
extends BrawlCampaign
class_name HeroesVsVillains

func _init() -> void:
	super(HeroesWords.ALL)
	self.name = "heroes_vs_villains"
	self.route = "heroes_vs_villains"
	self.title = "Heroes vs. Villains"
	self.districts = [HeroesSunnyside.DISTRICT, HeroesNoonExpress.DISTRICT, HeroesParasol.DISTRICT]
	self.enemies = HeroesEnemies.ALL
	self.bosses = HeroesVillains.ALL
	self.threats = HeroesThreats.ALL
	self.threat_styles = HeroesThreatStyles.ALL
	self.hazards = HeroesStreet.HAZARDS
	self.props = HeroesStreet.PROPS
	self.allies = HeroesStreet.ALLIES
	self.story = HeroesStory.OPENING
	self.ending = HeroesStory.ENDING
	self.arm(HeroesWeapons.ALL)
