# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/sunnyside.ts. Edit that file, not this one. [4ee9a593]

@tool
extends RefCounted
class_name BeatemUpContentHeroesVsVillainsSunnyside

## The first district teaches the throw and the jump kick.
static var DISTRICT: Dictionary = BeatemUpContentRows.district({
	"name": "sunnyside",
	"title": "Sunnyside",
	"music": "sunnyside",
	"boss": BeatemUpContentHeroesVsVillainsVillains.PIGGY_BANKS,
	"par_seconds": 190,
	"rooms": [
		{
			"title": "Market Street",
			"waves": [
				# Introduces stealing: they go for the weapon on the ground.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET] as Array[Dictionary], "at_once": 2},
				# Introduces a guard, which a throw breaks.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET] as Array[Dictionary], "at_once": 2},
				# Introduces a flier, which a jump kick reaches.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET] as Array[Dictionary], "at_once": 3},
			] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentHeroesVsVillainsStreet.NEWS_BOX, "x": 90.0, "y": 10.0, "drop": BeatemUpContentItems.TOKEN},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.HOT_DOG_CART, "x": 900.0, "y": 10.0, "drop": BeatemUpContentItems.COFFEE},
			] as Array[Dictionary],
			"pickups": [{"item": BeatemUpContentHeroesVsVillainsWeapons.BAGUETTE, "x": 620.0, "y": 190.0}] as Array[Dictionary],
		},
		{
			"title": "Fountain Plaza",
			"waves": [
				# Only fliers.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON, BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON] as Array[Dictionary], "at_once": 2},
				# A crowd to throw the guard into.
				{
					"enemies": [BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET, BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET] as Array[Dictionary],
					"at_once": 4,
					"ally": BeatemUpContentHeroesVsVillainsStreet.SCOOP,
				},
				# Fliers with enemies on the ground.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN, BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET, BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON] as Array[Dictionary], "at_once": 3},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentHeroesVsVillainsStreet.RUNAWAY_TROLLEYS] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentHeroesVsVillainsStreet.NEWS_BOX, "x": 430.0, "y": 10.0, "drop": BeatemUpContentHeroesVsVillainsWeapons.STOP_SIGN},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.HOT_DOG_CART, "x": 760.0, "y": 170.0},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.NEWS_BOX, "x": 1050.0, "y": 10.0, "drop": BeatemUpContentItems.COFFEE},
			] as Array[Dictionary],
		},
		{
			"title": "First Piggy Bank",
			"waves": [
				# Two guards: one can be thrown at the other.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN, BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET] as Array[Dictionary], "at_once": 3},
				# The district's largest wave.
				{
					"enemies": [
						BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET,
						BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON,
						BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET,
						BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN,
						BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET,
						BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET,
					] as Array[Dictionary],
					"at_once": 4,
					"ally": BeatemUpContentHeroesVsVillainsStreet.NANA_HOP,
				},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentHeroesVsVillainsStreet.FALLING_SAFES] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentHeroesVsVillainsStreet.HOT_DOG_CART, "x": 380.0, "y": 10.0, "drop": BeatemUpContentHeroesVsVillainsWeapons.PARKING_METER},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.NEWS_BOX, "x": 820.0, "y": 10.0},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.NEWS_BOX, "x": 1080.0, "y": 210.0, "drop": BeatemUpContentItems.APPROVAL_SHIELD},
			] as Array[Dictionary],
		},
	] as Array[Dictionary],
})
