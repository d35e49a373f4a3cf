# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/noon_express.ts. Edit that file, not this one. [d323534f]

@tool
extends RefCounted
class_name BeatemUpContentHeroesVsVillainsNoonExpress

## The district is a moving train: wind carries every jump back, and signal arms sweep the whole roof.
static var DISTRICT: Dictionary = BeatemUpContentRows.district({
	"name": "noon_express",
	"title": "The Noon Express",
	"music": "noon_express",
	"boss": BeatemUpContentHeroesVsVillainsVillains.BOILER_BELLE,
	"par_seconds": 240,
	"wind_speed": -1.0,
	"rooms": [
		{
			"title": "Flatcars",
			"waves": [
				# Introduces the blast after a defeat.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE, BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE] as Array[Dictionary], "at_once": 2},
				# Introduces a healer.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN, BeatemUpContentHeroesVsVillainsEnemies.QUACK_DOCTOR, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET] as Array[Dictionary], "at_once": 3},
				# A crowd for the blasts to hit.
				{
					"enemies": [BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET, BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET, BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE] as Array[Dictionary],
					"at_once": 4,
					"ally": BeatemUpContentHeroesVsVillainsStreet.SCOOP,
				},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentHeroesVsVillainsStreet.SIGNAL_ARMS] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentHeroesVsVillainsStreet.LUGGAGE, "x": 440.0, "y": 10.0, "drop": BeatemUpContentHeroesVsVillainsWeapons.FIRE_HOSE},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.BARREL, "x": 720.0, "y": 180.0},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.LUGGAGE, "x": 1020.0, "y": 10.0, "drop": BeatemUpContentItems.TOKEN},
			] as Array[Dictionary],
		},
		{
			"title": "Carriage Roofs",
			"waves": [
				# Fliers, so that Hoppy must jump in the wind.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON, BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE, BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON, BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON] as Array[Dictionary], "at_once": 3},
				# A healer behind two guards.
				{"enemies": [BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN, BeatemUpContentHeroesVsVillainsEnemies.QUACK_DOCTOR, BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET] as Array[Dictionary], "at_once": 4},
				# A healer among fliers.
				{
					"enemies": [
						BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON,
						BeatemUpContentHeroesVsVillainsEnemies.QUACK_DOCTOR,
						BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET,
						BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON,
						BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET,
					] as Array[Dictionary],
					"at_once": 4,
				},
				# Blasts under covering fire.
				{
					"enemies": [
						BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE,
						BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON,
						BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE,
						BeatemUpContentHeroesVsVillainsEnemies.QUACK_DOCTOR,
						BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE,
					] as Array[Dictionary],
					"at_once": 4,
					"ally": BeatemUpContentHeroesVsVillainsStreet.NANA_HOP,
				},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentHeroesVsVillainsStreet.SIGNAL_ARMS] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentHeroesVsVillainsStreet.LUGGAGE, "x": 460.0, "y": 70.0, "drop": BeatemUpContentHeroesVsVillainsWeapons.BIN_LID},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.LUGGAGE, "x": 820.0, "y": 180.0},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.BARREL, "x": 1060.0, "y": 10.0, "drop": BeatemUpContentItems.TOKEN},
			] as Array[Dictionary],
		},
		{
			"title": "The Engine",
			"waves": [
				# Two healers.
				{
					"enemies": [
						BeatemUpContentHeroesVsVillainsEnemies.QUACK_DOCTOR,
						BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET,
						BeatemUpContentHeroesVsVillainsEnemies.QUACK_DOCTOR,
						BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET,
						BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN,
					] as Array[Dictionary],
					"at_once": 4,
				},
				# Every enemy so far.
				{
					"enemies": [
						BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE,
						BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN,
						BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON,
						BeatemUpContentHeroesVsVillainsEnemies.QUACK_DOCTOR,
						BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET,
						BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE,
					] as Array[Dictionary],
					"at_once": 4,
					"ally": BeatemUpContentHeroesVsVillainsStreet.NANA_HOP,
				},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentHeroesVsVillainsStreet.SPILT_COALS, BeatemUpContentHeroesVsVillainsStreet.SIGNAL_ARMS] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentHeroesVsVillainsStreet.BARREL, "x": 360.0, "y": 10.0, "drop": BeatemUpContentHeroesVsVillainsWeapons.BAGUETTE},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.BARREL, "x": 700.0, "y": 10.0},
				{"prop": BeatemUpContentHeroesVsVillainsStreet.LUGGAGE, "x": 1080.0, "y": 215.0, "drop": BeatemUpContentItems.COFFEE},
			] as Array[Dictionary],
		},
	] as Array[Dictionary],
})
