# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/noon_express.ts. Edit that file, not this one. [897dc280]

extends RefCounted
class_name BeatemUpContentHeroesVsVillainsNoonExpress

## On a moving train the wind carries every jump back, and signal arms sweep the whole roof.
static var DISTRICT: Dictionary = {
	"name": "noon_express",
	"title": "The Noon Express",
	"music": "noon_express",
	"boss": "boiler_belle",
	"par_seconds": 240,
	"wind_speed": -1.0,
	"rooms": [
		{
			"title": "Flatcars",
			"waves": [
				# Step away from the last bang.
				{"enemies": ["short_fuse", "short_fuse"] as Array[String], "at_once": 2, "ally": ""},
				# The doctor first.
				{"enemies": ["door_man", "quack_doctor", "pickpocket"] as Array[String], "at_once": 3, "ally": ""},
				# Kick a firework into its friends.
				{"enemies": ["pickpocket", "short_fuse", "pickpocket", "short_fuse"] as Array[String], "at_once": 4, "ally": "scoop"},
			] as Array[Dictionary],
			"hazards": ["signal_arms"] as Array[String],
			"props": [
				{"name": "luggage", "x": 440.0, "y": 10.0, "drop": "fire_hose"},
				{"name": "barrel", "x": 720.0, "y": 180.0, "drop": ""},
				{"name": "luggage", "x": 1020.0, "y": 10.0, "drop": "token"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
		{
			"title": "Carriage Roofs",
			"waves": [
				# Jumping into the wind.
				{"enemies": ["stool_pigeon", "short_fuse", "stool_pigeon", "stool_pigeon"] as Array[String], "at_once": 3, "ally": ""},
				# A doctor behind two doors.
				{"enemies": ["door_man", "quack_doctor", "door_man", "pickpocket"] as Array[String], "at_once": 4, "ally": ""},
				# A doctor nobody can see for birds.
				{
					"enemies": ["stool_pigeon", "quack_doctor", "pickpocket", "stool_pigeon", "pickpocket"] as Array[String],
					"at_once": 4,
					"ally": "",
				},
				# Fireworks under air cover.
				{
					"enemies": ["short_fuse", "stool_pigeon", "short_fuse", "quack_doctor", "short_fuse"] as Array[String],
					"at_once": 4,
					"ally": "nana_hop",
				},
			] as Array[Dictionary],
			"hazards": ["signal_arms"] as Array[String],
			"props": [
				{"name": "luggage", "x": 460.0, "y": 70.0, "drop": "bin_lid"},
				{"name": "luggage", "x": 820.0, "y": 180.0, "drop": ""},
				{"name": "barrel", "x": 1060.0, "y": 10.0, "drop": "token"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
		{
			"title": "The Engine",
			"waves": [
				# Two doctors.
				{"enemies": ["quack_doctor", "pickpocket", "quack_doctor", "pickpocket", "door_man"] as Array[String], "at_once": 4, "ally": ""},
				# The whole crew.
				{
					"enemies": ["short_fuse", "door_man", "stool_pigeon", "quack_doctor", "pickpocket", "short_fuse"] as Array[String],
					"at_once": 4,
					"ally": "nana_hop",
				},
			] as Array[Dictionary],
			"hazards": ["spilt_coals", "signal_arms"] as Array[String],
			"props": [
				{"name": "barrel", "x": 360.0, "y": 10.0, "drop": "baguette"},
				{"name": "barrel", "x": 700.0, "y": 10.0, "drop": ""},
				{"name": "luggage", "x": 1080.0, "y": 215.0, "drop": "coffee"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
	] as Array[Dictionary],
}
