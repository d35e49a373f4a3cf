# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/villains.ts. Edit that file, not this one. [303d1bcd]

@tool
extends RefCounted
class_name BeatemUpContentHeroesVsVillainsVillains

# Piggy Banks is hit from behind, Boiler Belle in the air, and the Baron from under his umbrella.

static var PIGGY_BANKS: Dictionary = BeatemUpContentRows.boss({
	"name": "piggy_banks",
	"title": "PIGGY BANKS",
	"hp": 16,
	"has_shield": true,
	"music": "villain",
	"stand_in": BeatemUpContentHeroesVsVillainsEnemies.DOOR_MAN,
	"adds": [BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET, BeatemUpContentHeroesVsVillainsEnemies.PICKPOCKET] as Array[Dictionary],
	"phases": [
		{
			"speed": 1.7,
			"routine": [
				{"move": "pursue", "ticks": 60},
				{"move": "volley", "ticks": 40, "threat": BeatemUpContentHeroesVsVillainsThreats.COIN_SPRAY},
				{"move": "line_up", "ticks": 80},
				{"move": "dash", "ticks": 0, "threat": BeatemUpContentHeroesVsVillainsThreats.BANK_RUN},
				# The dash leaves his back to Hoppy.
				{"move": "rest", "ticks": 90},
				{"move": "leap", "ticks": 60, "threat": BeatemUpContentHeroesVsVillainsThreats.MARKET_CRASH},
			] as Array[Dictionary],
		},
	] as Array[Dictionary],
})

static var BOILER_BELLE: Dictionary = BeatemUpContentRows.boss({
	"name": "boiler_belle",
	"title": "BOILER BELLE",
	"hp": 18,
	"music": "villain",
	"stand_in": BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE,
	"adds": [BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE, BeatemUpContentHeroesVsVillainsEnemies.STOOL_PIGEON] as Array[Dictionary],
	"phases": [
		{
			"speed": 2.2,
			"routine": [
				{"move": "hover", "ticks": 70},
				{"move": "bombard", "ticks": 130, "threat": BeatemUpContentHeroesVsVillainsThreats.COAL_SHOWER},
				{"move": "hover", "ticks": 50},
				{"move": "line_up", "ticks": 80},
				{"move": "dash", "ticks": 0, "threat": BeatemUpContentHeroesVsVillainsThreats.FULL_STEAM},
				{"move": "rest", "ticks": 26},
				{"move": "leap", "ticks": 34, "threat": BeatemUpContentHeroesVsVillainsThreats.BOILER_DROP},
			] as Array[Dictionary],
		},
	] as Array[Dictionary],
})

static var BARON_BROLLY: Dictionary = BeatemUpContentRows.boss({
	"name": "baron_brolly",
	"title": "BARON BROLLY",
	"hp": 24,
	"bonus": 1000,
	"is_final": true,
	"music": "baron_brolly",
	"stand_in": BeatemUpContentHeroesVsVillainsEnemies.MAGNET_MOOSE,
	"adds": [BeatemUpContentHeroesVsVillainsEnemies.SHORT_FUSE, BeatemUpContentHeroesVsVillainsEnemies.COPYCAT] as Array[Dictionary],
	"phases": [
		{
			"title": "Light Drizzle",
			"sheet": "baron_brolly_1",
			"speed": 1.8,
			"routine": [
				{"move": "pursue", "ticks": 70},
				{"move": "summon", "ticks": 56},
				{"move": "pursue", "ticks": 120},
				{"move": "bombard", "ticks": 130, "threat": BeatemUpContentHeroesVsVillainsThreats.BROLLY_TOSS},
				{"move": "pursue", "ticks": 70},
				{"move": "shelter", "ticks": 10, "threat": BeatemUpContentHeroesVsVillainsThreats.DOWNPOUR},
				{"move": "expose", "ticks": 144},
			] as Array[Dictionary],
		},
		{
			"title": "Gale Warning",
			"sheet": "baron_brolly_2",
			"from_hp": 12,
			"speed": 2.1,
			"routine": [
				{"move": "flank", "ticks": 48},
				{"move": "storm", "ticks": 60, "threat": BeatemUpContentHeroesVsVillainsThreats.GALE},
				{"move": "line_up", "ticks": 80},
				{"move": "dash", "ticks": 20, "threat": BeatemUpContentHeroesVsVillainsThreats.BROLLY_CHARGE},
				{"move": "leap", "ticks": 14, "threat": BeatemUpContentHeroesVsVillainsThreats.PUDDLE_STOMP},
				{"move": "expose", "ticks": 126},
			] as Array[Dictionary],
		},
		{
			"title": "Total Eclipse",
			"sheet": "baron_brolly_3",
			"from_hp": 6,
			"overlay": "eclipse",
			"speed": 2.6,
			"routine": [
				{"move": "flank", "ticks": 34},
				{"move": "bombard", "ticks": 130, "threat": BeatemUpContentHeroesVsVillainsThreats.THUNDERCLAP},
				{"move": "leap", "ticks": 18, "threat": BeatemUpContentHeroesVsVillainsThreats.PUDDLE_STOMP},
				{"move": "shelter", "ticks": 10, "threat": BeatemUpContentHeroesVsVillainsThreats.DOWNPOUR},
				{"move": "expose", "ticks": 126},
			] as Array[Dictionary],
		},
	] as Array[Dictionary],
})
