# Generated from ts-src/modes/beatem_up/content/code_city/words.ts. Edit that file, not this one. [767b8095]

@tool
extends RefCounted
class_name BeatemUpContentCodeCityWords

static var ALL: Dictionary = {
	"district_number": "DISTRICT {0} / {1}",
	"district_cleared": "DISTRICT SECURED",
	"boss_bar": "DISTRICT BOSS · {0}",
	"boss_down": "DISTRICT BOSS DOWN",
	"core_closed": "Wait for the core",
	"finisher": "FORCE MERGE",
	"finisher_detail": "Accept both changes",
	"cheer": "MERGE SUCCESSFUL",
	"cheer_detail": "All checks have passed",
	"victory": "CODE CITY IS SAVED!",
	"game_over": "CHANGES REQUESTED",
	"retry": "Retry district",
	"verdicts": ["NICE", "LGTM", "CLEAN", "SHIP IT"] as Array[String],
	"statuses": [] as Array[Dictionary],
}
