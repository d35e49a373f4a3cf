# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/threats.ts. Edit that file, not this one. [e28146fd]

@tool
extends RefCounted
class_name BeatemUpContentHeroesVsVillainsThreats

# The attacks of hazards and bosses. An enemy's attack is on its own row.

# Hazards.

static var FALLING_SAFE: Dictionary = BeatemUpContentThreatShapes.circle({
	"name": "falling_safe",
	"warn_ticks": 78,
	"flight_ticks": 34,
	"half_width_px": 62.0,
	"half_depth_px": 46.0,
	"height_px": 70.0,
	"projectile": "safe",
	"impact": "poof",
	"sounds": {"warn": "warn_bomb", "fire": "break_metal"},
})

static var RUNAWAY_TROLLEY: Dictionary = BeatemUpContentThreatShapes.aim({
	"name": "runaway_trolley",
	"warn_ticks": 60,
	"projectile": "trolley",
	"sounds": {"warn": "warn_lane", "shot": "charge"},
})

static var SIGNAL_ARM: Dictionary = BeatemUpContentThreatShapes.lane({
	"name": "signal_arm",
	"warn_ticks": 72,
	"live_ticks": 70,
	"half_width_px": 22.0,
	"half_depth_px": 240.0,
	"height_px": 36.0,
	"sweep_px": 840.0,
	"projectile": "signal_arm",
	"body": "row",
	"hint": "JUMP!",
	"sounds": {"warn": "warn_crossing", "fire": "gust"},
})

static var SPILT_COAL: Dictionary = BeatemUpContentThreatShapes.trap({
	"name": "spilt_coal",
	"warn_ticks": 60,
	"live_ticks": 300,
	"projectile": "hot_coal",
	"body": "heap",
	"impact": "spark",
	"sounds": {"fire": "parcel_burst"},
})

static var LIGHTNING: Dictionary = BeatemUpContentThreatShapes.column({"name": "lightning", "warn_ticks": 66, "projectile": "bolt", "body": "bolts"})

static var BARREL_BURST: Dictionary = BeatemUpContentThreatShapes.breach({
	"name": "barrel_burst",
	"warn_ticks": 66,
	"projectile": "raindrop",
	"impact": "splash",
	"sounds": {"fire": "splash", "shot": ""},
})

# Bosses.

static var COIN_SPRAY: Dictionary = BeatemUpContentThreatShapes.aim({
	"name": "coin_spray",
	"warn_ticks": 54,
	"projectile": "coin",
	"shot_speed": 6.5,
	"sounds": {"shot": "coins"},
})

static var BANK_RUN: Dictionary = BeatemUpContentThreatShapes.dash({"name": "bank_run", "warn_ticks": 50})

static var MARKET_CRASH: Dictionary = BeatemUpContentThreatShapes.slam({
	"name": "market_crash",
	"warn_ticks": 72,
	"projectile": "coin",
	"shot_speed": 5.5,
	"headings": BeatemUpContentHeadings.BOTH_WAYS,
	"sounds": {"shot": "coins"},
})

static var COAL_SHOWER: Dictionary = BeatemUpContentThreatShapes.circle({
	"name": "coal_shower",
	"warn_ticks": 60,
	"flight_ticks": 28,
	"half_width_px": 56.0,
	"half_depth_px": 40.0,
	"projectile": "hot_coal",
	"sounds": {"warn": "warn_bomb", "fire": "parcel_burst"},
})

static var FULL_STEAM: Dictionary = BeatemUpContentThreatShapes.dash({
	"name": "full_steam",
	"warn_ticks": 46,
	"live_ticks": 64,
	"half_width_px": 58.0,
	"sounds": {"warn": "warn_whistle"},
})

static var BOILER_DROP: Dictionary = BeatemUpContentThreatShapes.slam({
	"name": "boiler_drop",
	"warn_ticks": 66,
	"flight_ticks": 26,
	"projectile": "gust",
	"shot_speed": 6.0,
	"headings": BeatemUpContentHeadings.BOTH_WAYS,
	"impact": "poof",
	"sounds": {"shot": "gust"},
})

static var BROLLY_TOSS: Dictionary = BeatemUpContentThreatShapes.circle({
	"name": "brolly_toss",
	"warn_ticks": 62,
	"flight_ticks": 30,
	"projectile": "brolly",
	"impact": "splash",
	"sounds": {"warn": "warn_sprite", "fire": "splash"},
})

static var DOWNPOUR: Dictionary = BeatemUpContentThreatShapes.column({
	"name": "downpour",
	"warn_ticks": 96,
	"half_width_px": 120.0,
	"status": BeatemUpContentStatuses.Status.SLOW,
	"projectile": "raindrop",
	"body": "rain",
	"sounds": {"fire": "rain"},
})

static var PUDDLE_STOMP: Dictionary = BeatemUpContentThreatShapes.slam({
	"name": "puddle_stomp",
	"warn_ticks": 70,
	"flight_ticks": 39,
	"live_ticks": 6,
	"half_width_px": 120.0,
	"half_depth_px": 72.0,
	"impact": "splash",
	"sounds": {"fire": "splash"},
})

static var GALE: Dictionary = BeatemUpContentThreatShapes.aim({
	"name": "gale",
	"warn_ticks": 70,
	"live_ticks": 37,
	"projectile": "gust",
	"shot_speed": 6.5,
	"sounds": {"shot": "gust"},
})

static var BROLLY_CHARGE: Dictionary = BeatemUpContentThreatShapes.dash({"name": "brolly_charge", "warn_ticks": 48, "live_ticks": 66, "half_width_px": 60.0})

static var THUNDERCLAP: Dictionary = BeatemUpContentThreatShapes.column({
	"name": "thunderclap",
	"warn_ticks": 60,
	"live_ticks": 12,
	"half_width_px": 36.0,
	"projectile": "bolt",
	"body": "bolts",
})
