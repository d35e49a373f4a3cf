# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/street.ts. Edit that file, not this one. [3604b202]

extends RefCounted
class_name BeatemUpContentHeroesVsVillainsStreet

# What the rooms hold besides enemies.

static var HAZARDS: Array[Dictionary] = [
	{"name": "falling_safes", "threat": "falling_safe", "place": "on_player", "prop": "", "every_ticks": 520},
	{"name": "runaway_trolleys", "threat": "runaway_trolley", "place": "screen_edge", "prop": "", "every_ticks": 560},
	{"name": "signal_arms", "threat": "signal_arm", "place": "ahead", "prop": "", "every_ticks": 620},
	{"name": "spilt_coals", "threat": "spilt_coal", "place": "beside_player", "prop": "", "every_ticks": 520},
	{"name": "lightning_strikes", "threat": "lightning", "place": "on_player", "prop": "", "every_ticks": 540},
	{"name": "bursting_barrels", "threat": "barrel_burst", "place": "at_prop", "prop": "rain_barrel", "every_ticks": 430},
]

static var PROPS: Array[Dictionary] = [
	{"name": "news_box", "hp": 2, "height_px": 55.0, "drops": ["token", "token", "speed", "baguette", "slow"] as Array[String]},
	{"name": "hot_dog_cart", "hp": 3, "height_px": 70.0, "drops": ["token", "token", "speed", "baguette", "coffee"] as Array[String]},
	{"name": "luggage", "hp": 2, "height_px": 45.0, "drops": ["token", "token", "speed", "stop_sign", "confused"] as Array[String]},
	{"name": "barrel", "hp": 3, "height_px": 60.0, "drops": ["token", "token", "approval_shield", "fire_hose", "slow"] as Array[String]},
	{
		"name": "umbrella_stand",
		"hp": 2,
		"height_px": 65.0,
		"drops": ["token", "token", "speed", "parking_meter", "strength_down"] as Array[String],
	},
	{"name": "rain_barrel", "hp": 4, "height_px": 60.0, "drops": ["token", "token", "approval_shield", "fire_hose", "slow"] as Array[String]},
]

static var ALLIES: Array[Dictionary] = [
	{"name": "nana_hop", "title": "Nana Hop", "gift": "coffee", "line": "Even heroes stop for elevenses, dear."},
	{"name": "scoop", "title": "Scoop", "gift": "speed", "line": "Hurry! We go to print at noon!"},
]
