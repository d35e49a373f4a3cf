# Generated from ts-src/modes/beatem_up/content/code_city/code_city.ts. Edit that file, not this one. [568acc7c]

## Code City Brawl.
extends BrawlCampaign
class_name CodeCity

func _init() -> void:
	super(BeatemUpContentCodeCityWords.ALL)
	name = "code_city"
	route = "code_city_brawl"
	title = "Code City Brawl"
	districts = [BeatemUpContentCodeCityCliIde.DISTRICT, BeatemUpContentCodeCitySecurity.DISTRICT, BeatemUpContentCodeCityGitHq.DISTRICT]
	enemies = BeatemUpContentCodeCityEnemies.ALL
	bosses = BeatemUpContentCodeCityBosses.ALL
	threats = BeatemUpContentCodeCityThreats.ALL
	hazards = BeatemUpContentCodeCityStreet.HAZARDS
	props = BeatemUpContentCodeCityStreet.PROPS
	allies = BeatemUpContentCodeCityStreet.ALLIES
	story = BeatemUpContentCodeCityStory.OPENING
	ending = BeatemUpContentCodeCityStory.ENDING
	self.arm(BeatemUpContentCodeCityWeapons.ALL)
