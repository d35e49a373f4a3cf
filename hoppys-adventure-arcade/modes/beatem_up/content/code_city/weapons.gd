# Generated from ts-src/modes/beatem_up/content/code_city/weapons.ts. Edit that file, not this one. [00153301]

@tool
extends RefCounted
class_name BeatemUpContentCodeCityWeapons

static var DEBUG_STICK: Dictionary = BeatemUpContentRows.weapon({
	"name": "debug_stick",
	"title": "Debug Stick",
	"durability": 5,
	"extra_ticks": 2,
	"damage": 2,
	"reach_px": 120.0,
	"sounds": {"swing": "swing_stick", "hit": "hit_stick"},
})

static var LINTER_STAFF: Dictionary = BeatemUpContentRows.weapon({
	"name": "linter_staff",
	"title": "Linter Staff",
	"durability": 8,
	"extra_ticks": 2,
	"reach_px": 130.0,
	"lane_px": 96.0,
	"sounds": {"swing": "swing_staff", "hit": "hit_staff"},
})

static var API_KEY_WHIP: Dictionary = BeatemUpContentRows.weapon({
	"name": "api_key_whip",
	"title": "API Key Whip",
	"durability": 6,
	"extra_ticks": 4,
	"reach_px": 190.0,
	"sounds": {"swing": "swing_whip", "hit": "hit_whip"},
})

static var GIT_BRANCH: Dictionary = BeatemUpContentRows.weapon({
	"name": "git_branch",
	"title": "Git Branch",
	"durability": 4,
	"extra_ticks": 6,
	"damage": 2,
	"reach_px": 125.0,
	"knockback_speed": 11.0,
	"sounds": {"swing": "swing_branch", "hit": "hit_branch"},
})

static var FIREWALL_SHIELD: Dictionary = BeatemUpContentRows.weapon({
	"name": "firewall_shield",
	"title": "Firewall Shield",
	"durability": 3,
	"is_guard": true,
})

static var REFACTOR_HAMMER: Dictionary = BeatemUpContentRows.weapon({
	"name": "refactor_hammer",
	"title": "Refactor Hammer",
	"durability": 3,
	"extra_ticks": 20,
	"damage": 4,
	"finisher_damage": 4,
	"reach_px": 120.0,
	"aim": "single",
	"knockback_speed": 3.0,
	"sounds": {"swing": "swing_hammer", "hit": "hit_hammer"},
})
