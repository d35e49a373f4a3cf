# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/parasol.ts. Edit that file, not this one. [36dd5e08]

@tool
extends RefCounted
class_name BeatemUpContentHeroesVsVillainsParasol

## The last district's enemies parry and pull. Its third room holds only the boss.
static var DISTRICT: Dictionary = BeatemUpContentRows.district({
	"name": "parasol",
	"title": "The Parasol",
	"music": "parasol",
	"boss": BeatemUpContentHeroesVsVillainsVillains.BARON_BROLLY,
	"par_seconds": 290,
	"rooms": [
		{
			"title": "Mooring Deck",
			"waves": [
				# Introduces the parry.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.COPYCAT, BeatemUpContentHeroesVsVillainsEnemies.COPYCAT] as Array[Dictionary], "at_once": 2},
				# Introduces the pull.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.MAGNET_MOOSE, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET] as Array[Dictionary], "at_once": 3},
				# The pull drags Hoppy toward a blast.
				{
					"enemies": [BeatemUpContentHeroesVsVillainsEnemies.MAGNET_MOOSE, BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE, BeatemUpContentHeroesVsVillainsEnemies.COPYCAT, BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE] as Array[Dictionary],
					"at_once": 3,
					"ally": BeatemUpContentHeroesVsVillainsStreet.SCOOP,
				},
				# A healer who is hard to reach.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.COPYCAT, BeatemUpContentHeroesVsVillainsEnemies.QUACK_DOCTOR, BeatemUpContentHeroesVsVillainsEnemies.MAGNET_MOOSE, BeatemUpContentHeroesVsVillainsEnemies.COPYCAT] as Array[Dictionary], "at_once": 4},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentHeroesVsVillainsStreet.LIGHTNING_STRIKES] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentHeroesVsVillainsStreet.UMBRELLA_STAND, "x": 430.0, "y": 10.0, "drop": BeatemUpContentHeroesVsVillainsWeapons.STOP_SIGN},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.UMBRELLA_STAND, "x": 760.0, "y": 150.0},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.UMBRELLA_STAND, "x": 1040.0, "y": 10.0, "drop": BeatemUpContentItems.COFFEE},
			] as Array[Dictionary],
		},
		{
			"title": "The Rain Works",
			"waves": [
				# Two pulls under covering fire.
				{
					"enemies": [BeatemUpContentHeroesVsVillainsEnemies.MAGNET_MOOSE, BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON, BeatemUpContentHeroesVsVillainsEnemies.MAGNET_MOOSE, BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON] as Array[Dictionary],
					"at_once": 4,
				},
				# No enemy that a plain swing from the front can hit.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN, BeatemUpContentHeroesVsVillainsEnemies.COPYCAT, BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON, BeatemUpContentHeroesVsVillainsEnemies.COPYCAT] as Array[Dictionary], "at_once": 4},
				# The district's largest wave.
				{
					"enemies": [
						BeatemUpContentHeroesVsVillainsEnemies.COPYCAT,
						BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE,
						BeatemUpContentHeroesVsVillainsEnemies.MAGNET_MOOSE,
						BeatemUpContentHeroesVsVillainsEnemies.QUACK_DOCTOR,
						BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN,
						BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET,
						BeatemUpContentHeroesVsVillainsEnemies.COPYCAT,
					] as Array[Dictionary],
					"at_once": 4,
					"ally": BeatemUpContentHeroesVsVillainsStreet.NANA_HOP,
				},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentHeroesVsVillainsStreet.BURSTING_BARRELS] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentHeroesVsVillainsStreet.RAIN_BARREL, "x": 420.0, "y": 190.0, "drop": BeatemUpContentHeroesVsVillainsWeapons.PARKING_METER},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.RAIN_BARREL, "x": 780.0, "y": 60.0},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.UMBRELLA_STAND, "x": 1050.0, "y": 10.0, "drop": BeatemUpContentItems.COFFEE},
			] as Array[Dictionary],
		},
		{
			"title": "The Great Canopy",
			"props": [
				{"prop": BeatemUpContentHeroesVsVillainsStreet.UMBRELLA_STAND, "x": 160.0, "y": 10.0, "drop": BeatemUpContentItems.APPROVAL_SHIELD},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.UMBRELLA_STAND, "x": 620.0, "y": 10.0, "drop": BeatemUpContentItems.COFFEE},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.UMBRELLA_STAND, "x": 1040.0, "y": 10.0, "drop": BeatemUpContentHeroesVsVillainsWeapons.BAGUETTE},
			] as Array[Dictionary],
		},
	] as Array[Dictionary],
})
