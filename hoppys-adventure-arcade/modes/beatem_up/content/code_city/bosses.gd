# Generated from ts-src/modes/beatem_up/content/code_city/bosses.ts. Edit that file, not this one. [e7c1cd50]

@tool
extends RefCounted
class_name BeatemUpContentCodeCityBosses

# Each phase loops its routine. The final boss exposes its core last, so that every attack is seen.

static var STACK_OVERFLOW: Dictionary = BeatemUpContentRows.boss({
	"name": "stack_overflow",
	"title": "STACK OVERFLOW",
	"hp": 14,
	"music": "code_city_district_boss",
	"stand_in": BeatemUpContentCodeCityEnemies.LINTER_ENFORCER,
	"adds": [BeatemUpContentCodeCityEnemies.CLI_GREMLIN, BeatemUpContentCodeCityEnemies.CLI_GREMLIN] as Array[Dictionary],
	"phases": [
		{
			"speed": 1.8,
			"routine": [
				{"move": "leap", "ticks": 26, "threat": BeatemUpContentCodeCityThreats.STACK_SLAM},
				{"move": "line_up", "ticks": 80},
				{"move": "dash", "ticks": 0, "threat": BeatemUpContentCodeCityThreats.STACK_DASH},
				{"move": "rest", "ticks": 44},
				{"move": "pursue", "ticks": 40},
			] as Array[Dictionary],
		},
	] as Array[Dictionary],
})

static var ZERO_DAY: Dictionary = BeatemUpContentRows.boss({
	"name": "zero_day",
	"title": "ZERO-DAY",
	"hp": 18,
	"music": "code_city_district_boss",
	"stand_in": BeatemUpContentCodeCityEnemies.FORCE_PUSH_BANDIT,
	"adds": [BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT, BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT] as Array[Dictionary],
	"phases": [
		{
			"speed": 2.4,
			"routine": [
				{"move": "line_up", "ticks": 80},
				{"move": "dash", "ticks": 0, "threat": BeatemUpContentCodeCityThreats.EXPLOIT_DASH},
				{"move": "rest", "ticks": 26},
				{"move": "leap", "ticks": 34, "threat": BeatemUpContentCodeCityThreats.EXPLOIT_SLAM},
				{"move": "flank", "ticks": 36},
				{"move": "leap", "ticks": 44, "threat": BeatemUpContentCodeCityThreats.EXPLOIT_SLAM},
			] as Array[Dictionary],
		},
	] as Array[Dictionary],
})

static var GRAND_MERGE_CONFLICT: Dictionary = BeatemUpContentRows.boss({
	"name": "grand_merge_conflict",
	"title": "THE GRAND MERGE CONFLICT",
	"hp": 24,
	"bonus": 1000,
	"is_final": true,
	"music": "code_city_grand_merge_conflict",
	"stand_in": BeatemUpContentCodeCityEnemies.MERGE_CONFLICT_SOLDIER,
	"adds": [BeatemUpContentCodeCityEnemies.MERGE_CONFLICT_SOLDIER, BeatemUpContentCodeCityEnemies.MERGE_CONFLICT_SOLDIER] as Array[Dictionary],
	"phases": [
		{
			"title": "Conflict Spawner",
			"sheet": "grand_merge_conflict_1",
			"speed": 1.7,
			"routine": [
				{"move": "pursue", "ticks": 80},
				{"move": "summon", "ticks": 56},
				{"move": "pursue", "ticks": 150},
				{"move": "leap", "ticks": 30, "threat": BeatemUpContentCodeCityThreats.CONFLICT_SWEEP},
				{"move": "leap", "ticks": 14, "threat": BeatemUpContentCodeCityThreats.CONFLICT_SLAM},
				{"move": "expose", "ticks": 144},
			] as Array[Dictionary],
		},
		{
			"title": "Split Screen",
			"sheet": "grand_merge_conflict_2",
			"from_hp": 12,
			"overlay": "divide",
			"speed": 2.0,
			"routine": [
				{"move": "flank", "ticks": 52},
				{"move": "volley", "ticks": 56, "threat": BeatemUpContentCodeCityThreats.OURS_VOLLEY},
				{"move": "flank", "ticks": 52},
				{"move": "volley", "ticks": 56, "threat": BeatemUpContentCodeCityThreats.THEIRS_VOLLEY},
				# The boss comes close first, or the player would spend the opening walking to it.
				{"move": "pursue", "ticks": 80},
				{"move": "expose", "ticks": 126},
			] as Array[Dictionary],
		},
		{
			"title": "Merge Chaos",
			"sheet": "grand_merge_conflict_3",
			"from_hp": 6,
			"overlay": "distortion",
			"speed": 2.6,
			"routine": [
				{"move": "flank", "ticks": 34},
				{"move": "storm", "ticks": 70, "threat": BeatemUpContentCodeCityThreats.MARKER_STORM},
				{"move": "flank", "ticks": 34},
				{"move": "summon", "ticks": 44},
				{"move": "leap", "ticks": 18, "threat": BeatemUpContentCodeCityThreats.CHAOS_SLAM},
				{"move": "leap", "ticks": 14, "threat": BeatemUpContentCodeCityThreats.CHAOS_SLAM},
				{"move": "expose", "ticks": 126},
			] as Array[Dictionary],
		},
	] as Array[Dictionary],
})
