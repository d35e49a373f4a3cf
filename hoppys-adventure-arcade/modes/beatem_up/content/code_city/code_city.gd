# Generated from ts-src/modes/beatem_up/content/code_city/code_city.ts. Edit that file, not this one. [25288bf0]

@tool
extends BrawlCampaign
class_name CodeCity

func _init() -> void:
	super(BeatemUpContentCodeCityWords.ALL)
	name = "code_city"
	route = "code_city_brawl"
	title = "Code City Brawl"
	story = BeatemUpContentCodeCityStory.OPENING
	ending = BeatemUpContentCodeCityStory.ENDING
	self.add_released_rows()
	self.add_weapons(BeatemUpContentCodeCityWeapons.ALL)
	self.add_districts([BeatemUpContentCodeCityCliIde.DISTRICT, BeatemUpContentCodeCitySecurity.DISTRICT, BeatemUpContentCodeCityGitHq.DISTRICT])

## Fixes the indices that state hashes and Training's replays depend on. A new row needs no entry here.
func add_released_rows() -> void:
	self.add_enemies([
		BeatemUpContentCodeCityEnemies.CLI_GREMLIN,
		BeatemUpContentCodeCityEnemies.SYNTAX_ERROR_SPRITE,
		BeatemUpContentCodeCityEnemies.LINTER_ENFORCER,
		BeatemUpContentCodeCityEnemies.CVE_CRAWLER,
		BeatemUpContentCodeCityEnemies.INJECTION_DRONE,
		BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT,
		BeatemUpContentCodeCityEnemies.MERGE_CONFLICT_SOLDIER,
		BeatemUpContentCodeCityEnemies.FORCE_PUSH_BANDIT,
		BeatemUpContentCodeCityEnemies.STALE_BRANCH_ZOMBIE,
	])
	threats.append_array([
		BeatemUpContentCodeCityThreats.INJECTION_BOMB,
		BeatemUpContentCodeCityThreats.SCANNER_COLUMN,
		BeatemUpContentCodeCityThreats.SERVER_BREACH,
		BeatemUpContentCodeCityThreats.DETACHED_HEAD,
		BeatemUpContentCodeCityThreats.COMMIT_LANE,
		BeatemUpContentCodeCityThreats.STACK_SLAM,
		BeatemUpContentCodeCityThreats.STACK_DASH,
		BeatemUpContentCodeCityThreats.EXPLOIT_SLAM,
		BeatemUpContentCodeCityThreats.EXPLOIT_DASH,
		BeatemUpContentCodeCityThreats.CONFLICT_SWEEP,
		BeatemUpContentCodeCityThreats.CONFLICT_SLAM,
		BeatemUpContentCodeCityThreats.CHAOS_SLAM,
		BeatemUpContentCodeCityThreats.OURS_VOLLEY,
		BeatemUpContentCodeCityThreats.THEIRS_VOLLEY,
		BeatemUpContentCodeCityThreats.MARKER_STORM,
	])
	props.append_array([
		BeatemUpContentCodeCityStreet.KIOSK,
		BeatemUpContentCodeCityStreet.IDE_TERMINAL,
		BeatemUpContentCodeCityStreet.SERVER_RACK,
		BeatemUpContentCodeCityStreet.CRATE,
		BeatemUpContentCodeCityStreet.PILLAR,
		BeatemUpContentCodeCityStreet.SCAFFOLDING,
	])
	allies.append_array([BeatemUpContentCodeCityStreet.CR_BOT, BeatemUpContentCodeCityStreet.LINTING_FAIRY, BeatemUpContentCodeCityStreet.SENIOR_DEV])
