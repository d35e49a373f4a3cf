# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/weapons.ts. Edit that file, not this one. [720b45b4]

@tool
extends RefCounted
class_name BeatemUpContentHeroesVsVillainsWeapons

static var BAGUETTE: Dictionary = BeatemUpContentRows.weapon({
	"name": "baguette",
	"title": "Stale Baguette",
	"durability": 9,
	"finisher_damage": 3,
	"sounds": {"hit": "hit_baguette"},
})

static var STOP_SIGN: Dictionary = BeatemUpContentRows.weapon({
	"name": "stop_sign",
	"title": "Stop Sign",
	"durability": 6,
	"extra_ticks": 6,
	"damage": 2,
	"reach_px": 150.0,
	"lane_px": 80.0,
	"sounds": {"swing": "swing_staff", "hit": "hit_sign"},
})

static var FIRE_HOSE: Dictionary = BeatemUpContentRows.weapon({
	"name": "fire_hose",
	"title": "Fire Hose",
	"durability": 7,
	"extra_ticks": 4,
	"reach_px": 170.0,
	"lane_px": 56.0,
	"sounds": {"swing": "swing_whip", "hit": "hit_hose"},
})

static var PARKING_METER: Dictionary = BeatemUpContentRows.weapon({
	"name": "parking_meter",
	"title": "Parking Meter",
	"durability": 4,
	"extra_ticks": 16,
	"damage": 3,
	"finisher_damage": 5,
	"reach_px": 115.0,
	"knockback_speed": 6.0,
	"sounds": {"swing": "swing_hammer", "hit": "hit_meter"},
})

static var BIN_LID: Dictionary = BeatemUpContentRows.weapon({
	"name": "bin_lid",
	"title": "Bin Lid",
	"durability": 2,
	"is_guard": true,
	"sounds": {"block": "hit_sign"},
})
