# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/villains.ts. Edit that file, not this one. [a0906577]

extends RefCounted
class_name BeatemUpContentHeroesVsVillainsVillains

## Piggy Banks is hit from behind, Boiler Belle in the air, and the Baron from under his own umbrella.
static var ALL: Array[Dictionary] = [
	{
		"name": "piggy_banks",
		"title": "PIGGY BANKS",
		"hp": 16,
		"bonus": 500,
		"is_final": false,
		"has_shield": true,
		"music": "villain",
		"stand_in": "door_man",
		"adds": ["pickpocket", "pickpocket"] as Array[String],
		"phases": [
			{
				"title": "",
				"sheet": "piggy_banks",
				"from_hp": 16,
				"overlay": "",
				"speed": 1.7,
				"routine": [
					{"move": "pursue", "ticks": 60, "threat": ""},
					{"move": "volley", "ticks": 40, "threat": "coin_spray"},
					{"move": "line_up", "ticks": 80, "threat": ""},
					{"move": "dash", "ticks": 0, "threat": "bank_run"},
					# His back is turned.
					{"move": "rest", "ticks": 90, "threat": ""},
					{"move": "leap", "ticks": 60, "threat": "market_crash"},
				] as Array[Dictionary],
			},
		] as Array[Dictionary],
	},
	{
		"name": "boiler_belle",
		"title": "BOILER BELLE",
		"hp": 18,
		"bonus": 500,
		"is_final": false,
		"has_shield": false,
		"music": "villain",
		"stand_in": "short_fuse",
		"adds": ["short_fuse", "stool_pigeon"] as Array[String],
		"phases": [
			{
				"title": "",
				"sheet": "boiler_belle",
				"from_hp": 18,
				"overlay": "",
				"speed": 2.2,
				"routine": [
					{"move": "hover", "ticks": 70, "threat": ""},
					{"move": "bombard", "ticks": 130, "threat": "coal_shower"},
					{"move": "hover", "ticks": 50, "threat": ""},
					{"move": "line_up", "ticks": 80, "threat": ""},
					{"move": "dash", "ticks": 0, "threat": "full_steam"},
					{"move": "rest", "ticks": 26, "threat": ""},
					{"move": "leap", "ticks": 34, "threat": "boiler_drop"},
				] as Array[Dictionary],
			},
		] as Array[Dictionary],
	},
	{
		"name": "baron_brolly",
		"title": "BARON BROLLY",
		"hp": 24,
		"bonus": 1000,
		"is_final": true,
		"has_shield": false,
		"music": "baron_brolly",
		"stand_in": "magnet_moose",
		"adds": ["short_fuse", "copycat"] as Array[String],
		"phases": [
			{
				"title": "Light Drizzle",
				"sheet": "baron_brolly_1",
				"from_hp": 24,
				"overlay": "",
				"speed": 1.8,
				"routine": [
					{"move": "pursue", "ticks": 70, "threat": ""},
					{"move": "summon", "ticks": 56, "threat": ""},
					{"move": "pursue", "ticks": 120, "threat": ""},
					{"move": "bombard", "ticks": 130, "threat": "brolly_toss"},
					{"move": "pursue", "ticks": 70, "threat": ""},
					{"move": "shelter", "ticks": 10, "threat": "downpour"},
					{"move": "expose", "ticks": 144, "threat": ""},
				] as Array[Dictionary],
			},
			{
				"title": "Gale Warning",
				"sheet": "baron_brolly_2",
				"from_hp": 12,
				"overlay": "",
				"speed": 2.1,
				"routine": [
					{"move": "flank", "ticks": 48, "threat": ""},
					{"move": "storm", "ticks": 60, "threat": "gale"},
					{"move": "line_up", "ticks": 80, "threat": ""},
					{"move": "dash", "ticks": 20, "threat": "brolly_charge"},
					{"move": "leap", "ticks": 14, "threat": "puddle_stomp"},
					{"move": "expose", "ticks": 126, "threat": ""},
				] as Array[Dictionary],
			},
			{
				"title": "Total Eclipse",
				"sheet": "baron_brolly_3",
				"from_hp": 6,
				"overlay": "eclipse",
				"speed": 2.6,
				"routine": [
					{"move": "flank", "ticks": 34, "threat": ""},
					{"move": "bombard", "ticks": 130, "threat": "thunderclap"},
					{"move": "leap", "ticks": 18, "threat": "puddle_stomp"},
					{"move": "shelter", "ticks": 10, "threat": "downpour"},
					{"move": "expose", "ticks": 126, "threat": ""},
				] as Array[Dictionary],
			},
		] as Array[Dictionary],
	},
]
