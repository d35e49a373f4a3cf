# Generated from ts-src/modes/beatem_up/content/code_city/street.ts. Edit that file, not this one. [cb1587a7]

extends RefCounted
class_name BeatemUpContentCodeCityStreet

# What the rooms hold besides enemies.

static var HAZARDS: Array[Dictionary] = [
	{"name": "injection_bombs", "threat": "injection_bomb", "place": "on_player", "prop": "", "every_ticks": 460},
	{"name": "scanner_columns", "threat": "scanner_column", "place": "on_player", "prop": "", "every_ticks": 560},
	{"name": "server_breaches", "threat": "server_breach", "place": "at_prop", "prop": "server_rack", "every_ticks": 430},
	{"name": "detached_heads", "threat": "detached_head", "place": "beside_player", "prop": "", "every_ticks": 500},
	{"name": "commit_lanes", "threat": "commit_lane", "place": "screen_edge", "prop": "", "every_ticks": 440},
]

static var PROPS: Array[Dictionary] = [
	{"name": "kiosk", "hp": 2, "height_px": 65.0, "drops": ["token", "token", "speed", "debug_stick", "slow"] as Array[String]},
	{"name": "ide_terminal", "hp": 3, "height_px": 60.0, "drops": ["token", "token", "speed", "git_branch", "confused"] as Array[String]},
	{
		"name": "server_rack",
		"hp": 4,
		"height_px": 120.0,
		"drops": ["token", "token", "approval_shield", "api_key_whip", "strength_down"] as Array[String],
	},
	{"name": "crate", "hp": 2, "height_px": 45.0, "drops": ["token", "token", "speed", "linter_staff", "slow"] as Array[String]},
	{"name": "pillar", "hp": 4, "height_px": 140.0, "drops": ["token", "token", "speed", "refactor_hammer", "strength_down"] as Array[String]},
	{
		"name": "scaffolding",
		"hp": 3,
		"height_px": 120.0,
		"drops": ["token", "token", "approval_shield", "debug_stick", "confused"] as Array[String],
	},
]

static var ALLIES: Array[Dictionary] = [
	{"name": "cr_bot", "title": "CR Bot", "gift": "approval_shield", "line": "Approved, with one nit: stay alive."},
	{"name": "linting_fairy", "title": "Linting Fairy", "gift": "speed", "line": "I trimmed your trailing whitespace!"},
	{"name": "senior_dev", "title": "Senior Dev", "gift": "coffee", "line": "Seen worse. Drink this."},
]
