# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/sunnyside.ts. Edit that file, not this one. [51fe5713]

extends RefCounted
class_name BeatemUpContentHeroesVsVillainsSunnyside

## The first stage teaches the throw and the jump kick.
static var DISTRICT: Dictionary = {
	"name": "sunnyside",
	"title": "Sunnyside",
	"music": "sunnyside",
	"boss": "piggy_banks",
	"par_seconds": 190,
	"wind_speed": 0.0,
	"rooms": [
		{
			"title": "Market Street",
			"waves": [
				# They make for the baguette.
				{"enemies": ["pickpocket", "pickpocket"] as Array[String], "at_once": 2, "ally": ""},
				# A door to throw.
				{"enemies": ["door_man", "pickpocket"] as Array[String], "at_once": 2, "ally": ""},
				# A bird to kick.
				{"enemies": ["stool_pigeon", "pickpocket", "pickpocket"] as Array[String], "at_once": 3, "ally": ""},
			] as Array[Dictionary],
			"hazards": [] as Array[String],
			"props": [
				{"name": "news_box", "x": 90.0, "y": 10.0, "drop": "token"},
				{"name": "hot_dog_cart", "x": 900.0, "y": 10.0, "drop": "coffee"},
			] as Array[Dictionary],
			"pickups": [{"name": "baguette", "x": 620.0, "y": 190.0}] as Array[Dictionary],
		},
		{
			"title": "Fountain Plaza",
			"waves": [
				# Nothing on the ground.
				{"enemies": ["stool_pigeon", "stool_pigeon"] as Array[String], "at_once": 2, "ally": ""},
				# A crowd to bowl the door into.
				{"enemies": ["pickpocket", "door_man", "pickpocket", "pickpocket"] as Array[String], "at_once": 4, "ally": "scoop"},
				# High and low.
				{"enemies": ["door_man", "stool_pigeon", "pickpocket", "stool_pigeon"] as Array[String], "at_once": 3, "ally": ""},
			] as Array[Dictionary],
			"hazards": ["runaway_trolleys"] as Array[String],
			"props": [
				{"name": "news_box", "x": 430.0, "y": 10.0, "drop": "stop_sign"},
				{"name": "hot_dog_cart", "x": 760.0, "y": 170.0, "drop": ""},
				{"name": "news_box", "x": 1050.0, "y": 10.0, "drop": "coffee"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
		{
			"title": "First Piggy Bank",
			"waves": [
				# Two doors: one opens the other.
				{"enemies": ["door_man", "door_man", "pickpocket"] as Array[String], "at_once": 3, "ally": ""},
				# The getaway gang.
				{
					"enemies": ["pickpocket", "stool_pigeon", "pickpocket", "door_man", "pickpocket", "pickpocket"] as Array[String],
					"at_once": 4,
					"ally": "nana_hop",
				},
			] as Array[Dictionary],
			"hazards": ["falling_safes"] as Array[String],
			"props": [
				{"name": "hot_dog_cart", "x": 380.0, "y": 10.0, "drop": "parking_meter"},
				{"name": "news_box", "x": 820.0, "y": 10.0, "drop": ""},
				{"name": "news_box", "x": 1080.0, "y": 210.0, "drop": "approval_shield"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
	] as Array[Dictionary],
}
