# Generated from ts-src/modes/beatem_up/content/code_city/bosses.ts. Edit that file, not this one. [71ff73a7]

extends RefCounted
class_name BeatemUpContentCodeCityBosses

## Each phase loops its routine. The final boss's routines hold all their attacks before the opening, so none is missed.
static var ALL: Array[Dictionary] = [
	{
		"name": "stack_overflow",
		"title": "STACK OVERFLOW",
		"hp": 14,
		"bonus": 500,
		"is_final": false,
		"has_shield": false,
		"music": "code_city_district_boss",
		"stand_in": "linter_enforcer",
		"adds": ["cli_gremlin", "cli_gremlin"] as Array[String],
		"phases": [
			{
				"title": "",
				"sheet": "stack_overflow",
				"from_hp": 14,
				"overlay": "",
				"speed": 1.8,
				"routine": [
					{"move": "leap", "ticks": 26, "threat": "stack_slam"},
					{"move": "line_up", "ticks": 80, "threat": ""},
					{"move": "dash", "ticks": 0, "threat": "stack_dash"},
					{"move": "rest", "ticks": 44, "threat": ""},
					{"move": "pursue", "ticks": 40, "threat": ""},
				] as Array[Dictionary],
			},
		] as Array[Dictionary],
	},
	{
		"name": "zero_day",
		"title": "ZERO-DAY",
		"hp": 18,
		"bonus": 500,
		"is_final": false,
		"has_shield": false,
		"music": "code_city_district_boss",
		"stand_in": "force_push_bandit",
		"adds": ["dependency_bot", "dependency_bot"] as Array[String],
		"phases": [
			{
				"title": "",
				"sheet": "zero_day",
				"from_hp": 18,
				"overlay": "",
				"speed": 2.4,
				"routine": [
					{"move": "line_up", "ticks": 80, "threat": ""},
					{"move": "dash", "ticks": 0, "threat": "exploit_dash"},
					{"move": "rest", "ticks": 26, "threat": ""},
					{"move": "leap", "ticks": 34, "threat": "exploit_slam"},
					{"move": "flank", "ticks": 36, "threat": ""},
					{"move": "leap", "ticks": 44, "threat": "exploit_slam"},
				] as Array[Dictionary],
			},
		] as Array[Dictionary],
	},
	{
		"name": "grand_merge_conflict",
		"title": "THE GRAND MERGE CONFLICT",
		"hp": 24,
		"bonus": 1000,
		"is_final": true,
		"has_shield": false,
		"music": "code_city_grand_merge_conflict",
		"stand_in": "merge_conflict_soldier",
		"adds": ["merge_conflict_soldier", "merge_conflict_soldier"] as Array[String],
		"phases": [
			{
				"title": "Conflict Spawner",
				"sheet": "grand_merge_conflict_1",
				"from_hp": 24,
				"overlay": "",
				"speed": 1.7,
				"routine": [
					{"move": "pursue", "ticks": 80, "threat": ""},
					{"move": "summon", "ticks": 56, "threat": ""},
					{"move": "pursue", "ticks": 150, "threat": ""},
					{"move": "leap", "ticks": 30, "threat": "conflict_sweep"},
					{"move": "leap", "ticks": 14, "threat": "conflict_slam"},
					{"move": "expose", "ticks": 144, "threat": ""},
				] as Array[Dictionary],
			},
			{
				"title": "Split Screen",
				"sheet": "grand_merge_conflict_2",
				"from_hp": 12,
				"overlay": "divide",
				"speed": 2.0,
				"routine": [
					{"move": "flank", "ticks": 52, "threat": ""},
					{"move": "volley", "ticks": 56, "threat": "ours_volley"},
					{"move": "flank", "ticks": 52, "threat": ""},
					{"move": "volley", "ticks": 56, "threat": "theirs_volley"},
					# It closes in first, or the opening would be spent on walking to it.
					{"move": "pursue", "ticks": 80, "threat": ""},
					{"move": "expose", "ticks": 126, "threat": ""},
				] as Array[Dictionary],
			},
			{
				"title": "Merge Chaos",
				"sheet": "grand_merge_conflict_3",
				"from_hp": 6,
				"overlay": "distortion",
				"speed": 2.6,
				"routine": [
					{"move": "flank", "ticks": 34, "threat": ""},
					{"move": "storm", "ticks": 70, "threat": "marker_storm"},
					{"move": "flank", "ticks": 34, "threat": ""},
					{"move": "summon", "ticks": 44, "threat": ""},
					{"move": "leap", "ticks": 18, "threat": "chaos_slam"},
					{"move": "leap", "ticks": 14, "threat": "chaos_slam"},
					{"move": "expose", "ticks": 126, "threat": ""},
				] as Array[Dictionary],
			},
		] as Array[Dictionary],
	},
]
