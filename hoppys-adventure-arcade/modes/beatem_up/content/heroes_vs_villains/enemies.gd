# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/enemies.ts. Edit that file, not this one. [872f277d]

@tool
extends RefCounted
class_name BeatemUpContentHeroesVsVillainsEnemies

# The enemies of Heroes vs. Villains, each with its attack. An unarmed combo deals 4 damage.

static var PICKPOCKET: Dictionary = BeatemUpContentRows.enemy({
	"name": "pickpocket",
	"title": "Pickpocket",
	"hp": 5,
	"points": 100,
	"speed": 2.4,
	"recovery_ticks": 30,
	"traits": ["flank", "steal"] as Array[String],
	"attack": BeatemUpContentThreatShapes.swipe({"name": "sack_swing", "warn_ticks": 36, "sounds": {"warn": "warn_pickpocket"}}),
	"sounds": {"defeat": "defeat_creature"},
})

static var DOOR_MAN: Dictionary = BeatemUpContentRows.enemy({
	"name": "door_man",
	"title": "Door Man",
	"hp": 7,
	"points": 220,
	"speed": 1.4,
	"standoff_px": 150.0,
	"strike_px": 84.0,
	"recovery_ticks": 46,
	"traits": ["guard", "poise"] as Array[String],
	"attack": BeatemUpContentThreatShapes.swipe({
		"name": "door_slam",
		"warn_ticks": 50,
		"live_ticks": 5,
		"half_width_px": 56.0,
		"half_depth_px": 40.0,
		"height_px": 55.0,
		"sounds": {"warn": "warn_door_man", "fire": "door_slam"},
	}),
})

static var STOOL_PIGEON: Dictionary = BeatemUpContentRows.enemy({
	"name": "stool_pigeon",
	"title": "Stool Pigeon",
	"hp": 4,
	"points": 140,
	"speed": 1.8,
	"strike_px": 240.0,
	"aim": "lob",
	"recovery_ticks": 40,
	"rest_ticks": 140,
	"traits": ["fly"] as Array[String],
	"attack": BeatemUpContentThreatShapes.circle({
		"name": "egg_drop",
		"warn_ticks": 62,
		"flight_ticks": 28,
		"half_width_px": 50.0,
		"half_depth_px": 36.0,
		"projectile": "egg",
		"impact": "splat",
		"sounds": {"warn": "warn_pigeon", "fire": "splat"},
	}),
	"sounds": {"defeat": "defeat_creature"},
})

static var QUACK_DOCTOR: Dictionary = BeatemUpContentRows.enemy({
	"name": "quack_doctor",
	"title": "Quack Doctor",
	"hp": 4,
	"points": 180,
	"speed": 1.8,
	"standoff_px": 290.0,
	"strike_px": 260.0,
	"rest_ticks": 150,
	"traits": ["heal"] as Array[String],
	"attack": BeatemUpContentThreatShapes.aim({
		"name": "pill_toss",
		"warn_ticks": 42,
		"status": BeatemUpContentStatuses.Status.SLOW,
		"projectile": "pill",
		"shot_speed": 5.4,
		"sounds": {"warn": "warn_quack", "shot": "spit"},
	}),
	"sounds": {"defeat": "defeat_creature"},
})

static var SHORT_FUSE: Dictionary = BeatemUpContentRows.enemy({
	"name": "short_fuse",
	"title": "Short Fuse",
	"hp": 4,
	"points": 150,
	"speed": 2.5,
	"standoff_px": 190.0,
	"strike_px": 60.0,
	"aim": "around",
	"recovery_ticks": 44,
	"rest_ticks": 90,
	"traits": ["volatile"] as Array[String],
	"attack": BeatemUpContentThreatShapes.circle({
		"name": "firework",
		"warn_ticks": 46,
		"half_width_px": 96.0,
		"half_depth_px": 54.0,
		"height_px": 70.0,
		"impact": "firework",
		"sounds": {"warn": "warn_fuse", "fire": "firework"},
	}),
	"sounds": {"defeat": "defeat_machine"},
})

static var COPYCAT: Dictionary = BeatemUpContentRows.enemy({
	"name": "copycat",
	"title": "Copycat",
	"hp": 6,
	"points": 200,
	"speed": 2.1,
	"standoff_px": 150.0,
	"strike_px": 110.0,
	"recovery_ticks": 52,
	"rest_ticks": 70,
	"traits": ["parry"] as Array[String],
	"attack": BeatemUpContentThreatShapes.lane({"name": "riposte", "warn_ticks": 34, "half_width_px": 42.0, "sweep_px": 80.0, "sounds": {"warn": "warn_copycat"}}),
	"sounds": {"defeat": "defeat_creature"},
})

static var MAGNET_MOOSE: Dictionary = BeatemUpContentRows.enemy({
	"name": "magnet_moose",
	"title": "Magnet Moose",
	"hp": 9,
	"points": 260,
	"speed": 1.3,
	"standoff_px": 220.0,
	"strike_px": 195.0,
	"recovery_ticks": 54,
	"rest_ticks": 100,
	"traits": ["pull", "poise"] as Array[String],
	"attack": BeatemUpContentThreatShapes.swipe({
		"name": "antler_crush",
		"warn_ticks": 58,
		"live_ticks": 6,
		"half_width_px": 78.0,
		"half_depth_px": 40.0,
		"height_px": 55.0,
		"sounds": {"warn": "warn_magnet", "fire": "ruler_slam"},
	}),
})
