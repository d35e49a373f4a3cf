# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/parasol.ts. Edit that file, not this one. [e292e139]

extends RefCounted
class_name BeatemUpContentHeroesVsVillainsParasol

## The last stage punishes haste, and its third room belongs to the Baron.
static var DISTRICT: Dictionary = {
	"name": "parasol",
	"title": "The Parasol",
	"music": "parasol",
	"boss": "baron_brolly",
	"par_seconds": 290,
	"wind_speed": 0.0,
	"rooms": [
		{
			"title": "Mooring Deck",
			"waves": [
				# Let them swing first.
				{"enemies": ["copycat", "copycat"] as Array[String], "at_once": 2, "ally": ""},
				# Leave the lane, or be reeled in.
				{"enemies": ["magnet_moose", "pickpocket", "pickpocket"] as Array[String], "at_once": 3, "ally": ""},
				# Pulled toward a firework.
				{"enemies": ["magnet_moose", "short_fuse", "copycat", "short_fuse"] as Array[String], "at_once": 3, "ally": "scoop"},
				# A doctor who is hard to get at.
				{"enemies": ["copycat", "quack_doctor", "magnet_moose", "copycat"] as Array[String], "at_once": 4, "ally": ""},
			] as Array[Dictionary],
			"hazards": ["lightning_strikes"] as Array[String],
			"props": [
				{"name": "umbrella_stand", "x": 430.0, "y": 10.0, "drop": "stop_sign"},
				{"name": "umbrella_stand", "x": 760.0, "y": 150.0, "drop": ""},
				{"name": "umbrella_stand", "x": 1040.0, "y": 10.0, "drop": "coffee"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
		{
			"title": "The Rain Works",
			"waves": [
				# Two magnets, and eggs from above.
				{"enemies": ["magnet_moose", "stool_pigeon", "magnet_moose", "stool_pigeon"] as Array[String], "at_once": 4, "ally": ""},
				# Nobody can be hit head on.
				{"enemies": ["door_man", "copycat", "stool_pigeon", "copycat"] as Array[String], "at_once": 4, "ally": ""},
				# The household guard.
				{
					"enemies": ["copycat", "short_fuse", "magnet_moose", "quack_doctor", "door_man", "pickpocket", "copycat"] as Array[String],
					"at_once": 4,
					"ally": "nana_hop",
				},
			] as Array[Dictionary],
			"hazards": ["bursting_barrels"] as Array[String],
			"props": [
				{"name": "rain_barrel", "x": 420.0, "y": 190.0, "drop": "parking_meter"},
				{"name": "rain_barrel", "x": 780.0, "y": 60.0, "drop": ""},
				{"name": "umbrella_stand", "x": 1050.0, "y": 10.0, "drop": "coffee"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
		{
			"title": "The Great Canopy",
			"waves": [] as Array[Dictionary],
			"hazards": [] as Array[String],
			"props": [
				{"name": "umbrella_stand", "x": 160.0, "y": 10.0, "drop": "approval_shield"},
				{"name": "umbrella_stand", "x": 620.0, "y": 10.0, "drop": "coffee"},
				{"name": "umbrella_stand", "x": 1040.0, "y": 10.0, "drop": "baguette"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
	] as Array[Dictionary],
}
