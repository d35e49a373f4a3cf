# Generated from ts-src/modes/beatem_up/content/code_city/enemies.ts. Edit that file, not this one. [c5677bf0]

@tool
extends RefCounted
class_name BeatemUpContentCodeCityEnemies

# The enemies of Code City Brawl, each with its attack. An unarmed combo deals 4 damage.

static var CLI_GREMLIN: Dictionary = BeatemUpContentRows.enemy({
	"name": "cli_gremlin",
	"title": "CLI Gremlin",
	"hp": 4,
	"points": 100,
	"speed": 2.3,
	"recovery_ticks": 30,
	"traits": ["flank"] as Array[String],
	"attack": BeatemUpContentThreatShapes.swipe({"name": "keyboard_swipe", "warn_ticks": 34, "sounds": {"warn": "warn_gremlin", "fire": "keyboard_swipe"}}),
	"sounds": {"defeat": "defeat_creature"},
})

static var SYNTAX_ERROR_SPRITE: Dictionary = BeatemUpContentRows.enemy({
	"name": "syntax_error_sprite",
	"title": "Syntax Error Sprite",
	"hp": 4,
	"points": 120,
	"speed": 1.9,
	"standoff_px": 270.0,
	"strike_px": 250.0,
	"rest_ticks": 130,
	"attack": BeatemUpContentThreatShapes.aim({
		"name": "semicolon_spit",
		"warn_ticks": 40,
		"projectile": "semicolon",
		"shot_speed": 5.2,
		"sounds": {"warn": "warn_sprite", "shot": "spit"},
	}),
	"sounds": {"defeat": "defeat_creature"},
})

static var LINTER_ENFORCER: Dictionary = BeatemUpContentRows.enemy({
	"name": "linter_enforcer",
	"title": "Linter Enforcer",
	"hp": 8,
	"points": 250,
	"speed": 1.4,
	"standoff_px": 150.0,
	"strike_px": 88.0,
	"recovery_ticks": 48,
	"rest_ticks": 90,
	"traits": ["armor", "poise"] as Array[String],
	"attack": BeatemUpContentThreatShapes.circle({
		"name": "ruler_slam",
		"warn_ticks": 48,
		"half_width_px": 70.0,
		"half_depth_px": 46.0,
		"height_px": 55.0,
		"sounds": {"warn": "warn_enforcer", "fire": "ruler_slam"},
	}),
})

static var CVE_CRAWLER: Dictionary = BeatemUpContentRows.enemy({
	"name": "cve_crawler",
	"title": "CVE Crawler",
	"hp": 5,
	"points": 150,
	"speed": 2.6,
	"standoff_px": 200.0,
	"strike_px": 140.0,
	"recovery_ticks": 38,
	"traits": ["dodge"] as Array[String],
	"attack": BeatemUpContentThreatShapes.lane({
		"name": "pounce",
		"warn_ticks": 34,
		"live_ticks": 13,
		"half_width_px": 36.0,
		"height_px": 40.0,
		"sweep_px": 140.0,
		"sounds": {"warn": "warn_crawler", "fire": "bite"},
	}),
	"sounds": {"defeat": "defeat_creature"},
})

static var INJECTION_DRONE: Dictionary = BeatemUpContentRows.enemy({
	"name": "injection_drone",
	"kind": "injection_attack_drone",
	"title": "Injection Attack Drone",
	"hp": 4,
	"points": 160,
	"speed": 2.1,
	"standoff_px": 290.0,
	"strike_px": 260.0,
	"recovery_ticks": 44,
	"rest_ticks": 150,
	"attack": BeatemUpContentThreatShapes.aim({
		"name": "needle_spread",
		"warn_ticks": 44,
		"status": BeatemUpContentStatuses.Status.STRENGTH_DOWN,
		"projectile": "needle",
		"shot_speed": 5.0,
		"headings": BeatemUpContentHeadings.SPREAD,
		"sounds": {"warn": "warn_drone", "shot": "needles"},
	}),
	"sounds": {"defeat": "defeat_machine"},
})

static var DEPENDENCY_BOT: Dictionary = BeatemUpContentRows.enemy({
	"name": "dependency_bot",
	"title": "Dependency Bot",
	"hp": 7,
	"points": 180,
	"speed": 1.6,
	"standoff_px": 260.0,
	"strike_px": 280.0,
	"aim": "lob",
	"recovery_ticks": 40,
	"rest_ticks": 130,
	"attack": BeatemUpContentThreatShapes.circle({
		"name": "parcel_lob",
		"warn_ticks": 66,
		"flight_ticks": 32,
		"half_width_px": 58.0,
		"projectile": "parcel",
		"sounds": {"warn": "warn_bot", "fire": "parcel_burst"},
	}),
	"sounds": {"defeat": "defeat_machine"},
})

static var BAYONET_LUNGE: Dictionary = BeatemUpContentThreatShapes.lane({"name": "bayonet_lunge", "warn_ticks": 32, "sounds": {"warn": "warn_soldier"}})

static var SOLDIER_OURS: Dictionary = BeatemUpContentRows.enemy({
	"name": "merge_conflict_ours",
	"kind": "merge_conflict_soldier",
	"title": "Soldier (ours)",
	"hp": 2,
	"points": 60,
	"speed": 2.5,
	"standoff_px": 160.0,
	"strike_px": 105.0,
	"recovery_ticks": 40,
	"rest_ticks": 110,
	"attack": BAYONET_LUNGE,
})

static var SOLDIER_THEIRS: Dictionary = BeatemUpContentRows.enemy(JsRecord.merged([SOLDIER_OURS, {
	"name": "merge_conflict_theirs",
	"sheet": "merge_conflict_theirs",
	"title": "Soldier (theirs)",
	"traits": ["flank"] as Array[String],
}]))

static var MERGE_CONFLICT_SOLDIER: Dictionary = BeatemUpContentRows.enemy({
	"name": "merge_conflict_soldier",
	"title": "Merge Conflict Soldier",
	"hp": 4,
	"points": 160,
	"speed": 2.0,
	"strike_px": 105.0,
	"attack": BAYONET_LUNGE,
	"splits_into": [SOLDIER_OURS, SOLDIER_THEIRS] as Array[Dictionary],
})

static var FORCE_PUSH_BANDIT: Dictionary = BeatemUpContentRows.enemy({
	"name": "force_push_bandit",
	"title": "Force Push Bandit",
	"hp": 7,
	"points": 220,
	"speed": 2.2,
	"standoff_px": 280.0,
	"strike_px": 270.0,
	"recovery_ticks": 10,
	"rest_ticks": 130,
	"traits": ["poise", "reckless"] as Array[String],
	"attack": BeatemUpContentThreatShapes.lane({
		"name": "force_push",
		"warn_ticks": 42,
		"live_ticks": 44,
		"half_width_px": 40.0,
		"half_depth_px": 34.0,
		"height_px": 50.0,
		"sweep_px": 460.0,
		"sounds": {"warn": "warn_bandit", "fire": "charge"},
	}),
})

static var STALE_BRANCH_ZOMBIE: Dictionary = BeatemUpContentRows.enemy({
	"name": "stale_branch_zombie",
	"title": "Stale Branch Zombie",
	"hp": 4,
	"points": 200,
	"speed": 1.1,
	"standoff_px": 120.0,
	"strike_px": 76.0,
	"recovery_ticks": 46,
	"rest_ticks": 70,
	"traits": ["poise", "revive"] as Array[String],
	"attack": BeatemUpContentThreatShapes.swipe({
		"name": "dead_wood_sweep",
		"warn_ticks": 44,
		"live_ticks": 6,
		"half_width_px": 58.0,
		"half_depth_px": 52.0,
		"status": BeatemUpContentStatuses.Status.SLOW,
		"sounds": {"warn": "warn_zombie"},
	}),
})
