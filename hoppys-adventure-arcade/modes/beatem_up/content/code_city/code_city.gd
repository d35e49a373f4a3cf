# Generated from ts-src/modes/beatem_up/content/code_city/code_city.ts. Edit that file, not this one. [19caf041]

## Code City Brawl.
extends BrawlCampaign
class_name CodeCity

func _init() -> void:
	super(CodeCityWords.ALL)
	self.name = "code_city"
	self.route = "code_city_brawl"
	self.title = "Code City Brawl"
	self.districts = [CodeCityCliIde.DISTRICT, CodeCitySecurity.DISTRICT, CodeCityGitHq.DISTRICT]
	self.enemies = CodeCityEnemies.ALL
	self.bosses = CodeCityBosses.ALL
	self.threats = CodeCityThreats.ALL
	self.hazards = CodeCityStreet.HAZARDS
	self.props = CodeCityStreet.PROPS
	self.allies = CodeCityStreet.ALLIES
	self.story = CodeCityStory.OPENING
	self.ending = CodeCityStory.ENDING
	self.arm(CodeCityWeapons.ALL)
