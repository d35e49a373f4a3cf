# Generated from ts-src/modes/beatem_up/content/code_city/code_city.ts. Edit that file, not this one. [1a69d4ed]

## Code City Brawl.
extends BrawlCampaign
class_name CodeCity

func _init() -> void:
	super(CodeCityWords.ALL)
	name = "code_city"
	route = "code_city_brawl"
	title = "Code City Brawl"
	districts = [CodeCityCliIde.DISTRICT, CodeCitySecurity.DISTRICT, CodeCityGitHq.DISTRICT]
	enemies = CodeCityEnemies.ALL
	bosses = CodeCityBosses.ALL
	threats = CodeCityThreats.ALL
	hazards = CodeCityStreet.HAZARDS
	props = CodeCityStreet.PROPS
	allies = CodeCityStreet.ALLIES
	story = CodeCityStory.OPENING
	ending = CodeCityStory.ENDING
	self.arm(CodeCityWeapons.ALL)
