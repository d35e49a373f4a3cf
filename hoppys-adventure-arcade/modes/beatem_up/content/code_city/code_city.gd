# Generated from ts-src/modes/beatem_up/content/code_city/code_city.ts. Edit that file, not this one. [bf25e632]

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
	roster.add([BeatemUpContentCodeCityEnemies.CLI_GREMLIN, BeatemUpContentCodeCityEnemies.CVE_CRAWLER, BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT, BeatemUpContentCodeCityEnemies.FORCE_PUSH_BANDIT, BeatemUpContentCodeCityEnemies.INJECTION_DRONE, BeatemUpContentCodeCityEnemies.LINTER_ENFORCER, BeatemUpContentCodeCityEnemies.MERGE_CONFLICT_SOLDIER, BeatemUpContentCodeCityEnemies.STALE_BRANCH_ZOMBIE, BeatemUpContentCodeCityEnemies.SYNTAX_ERROR_SPRITE])
	roster.add([BeatemUpContentCodeCityBosses.GRAND_MERGE_CONFLICT, BeatemUpContentCodeCityBosses.STACK_OVERFLOW, BeatemUpContentCodeCityBosses.ZERO_DAY])
	roster.add([BeatemUpContentCodeCityStreet.COMMIT_LANES, BeatemUpContentCodeCityStreet.CRATE, BeatemUpContentCodeCityStreet.CR_BOT, BeatemUpContentCodeCityStreet.DETACHED_HEADS, BeatemUpContentCodeCityStreet.IDE_TERMINAL, BeatemUpContentCodeCityStreet.INJECTION_BOMBS, BeatemUpContentCodeCityStreet.KIOSK, BeatemUpContentCodeCityStreet.LINTING_FAIRY, BeatemUpContentCodeCityStreet.PILLAR, BeatemUpContentCodeCityStreet.SCAFFOLDING, BeatemUpContentCodeCityStreet.SCANNER_COLUMNS, BeatemUpContentCodeCityStreet.SENIOR_DEV, BeatemUpContentCodeCityStreet.SERVER_BREACHES, BeatemUpContentCodeCityStreet.SERVER_RACK])
	roster.add([BeatemUpContentCodeCityWeapons.API_KEY_WHIP, BeatemUpContentCodeCityWeapons.DEBUG_STICK, BeatemUpContentCodeCityWeapons.FIREWALL_SHIELD, BeatemUpContentCodeCityWeapons.GIT_BRANCH, BeatemUpContentCodeCityWeapons.LINTER_STAFF, BeatemUpContentCodeCityWeapons.REFACTOR_HAMMER])
	self.add_released_rows()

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
	self.add_weapons([
		BeatemUpContentCodeCityWeapons.DEBUG_STICK,
		BeatemUpContentCodeCityWeapons.LINTER_STAFF,
		BeatemUpContentCodeCityWeapons.API_KEY_WHIP,
		BeatemUpContentCodeCityWeapons.GIT_BRANCH,
		BeatemUpContentCodeCityWeapons.FIREWALL_SHIELD,
		BeatemUpContentCodeCityWeapons.REFACTOR_HAMMER,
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
