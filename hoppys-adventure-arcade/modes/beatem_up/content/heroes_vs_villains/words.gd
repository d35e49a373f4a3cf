# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/words.ts. Edit that file, not this one. [5230a855]

@tool
extends RefCounted
class_name BeatemUpContentHeroesVsVillainsWords

static var ALL: Dictionary = {
	"district_number": "CHAPTER {0} / {1}",
	"district_cleared": "CHAPTER COMPLETE",
	"boss_bar": "VILLAIN · {0}",
	"boss_down": "VILLAIN FOILED",
	"core_closed": "Wait for the sun",
	"finisher": "HIGH NOON",
	"finisher_detail": "Let the sun out",
	"cheer": "THE DAY IS SAVED",
	"cheer_detail": "Forecast: sunny, and free of charge",
	"victory": "THE SUN IS BACK!",
	"game_over": "RAIN STOPS PLAY",
	"retry": "Retry chapter",
	"verdicts": ["BIFF", "POW", "WHAM", "KAPOW"] as Array[String],
	"statuses": [
		{"name": "approval_shield", "title": "Mayor's Medal"},
		{"name": "speed", "title": "Super Speed"},
		{"name": "confused", "title": "Wrong Way"},
		{"name": "slow", "title": "Bogged Down"},
		{"name": "strength_down", "title": "Noodle Arms"},
	] as Array[Dictionary],
}
