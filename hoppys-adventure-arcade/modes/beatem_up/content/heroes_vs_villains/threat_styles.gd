# Generated from ts-src/modes/beatem_up/content/heroes_vs_villains/threat_styles.ts. Edit that file, not this one. [06d8bc43]

extends RefCounted
class_name BeatemUpContentHeroesVsVillainsThreatStyles

static var ALL: Array[Dictionary] = [
	{"name": "egg_drop", "body": "", "impact": "splat", "hint": ""},
	{"name": "firework", "body": "", "impact": "firework", "hint": ""},
	{"name": "falling_safe", "body": "", "impact": "poof", "hint": ""},
	{"name": "signal_arm", "body": "row", "impact": "", "hint": "JUMP!"},
	{"name": "spilt_coal", "body": "heap", "impact": "spark", "hint": ""},
	{"name": "lightning", "body": "bolts", "impact": "", "hint": ""},
	{"name": "barrel_burst", "body": "", "impact": "splash", "hint": ""},
	{"name": "boiler_drop", "body": "", "impact": "poof", "hint": ""},
	{"name": "brolly_toss", "body": "", "impact": "splash", "hint": ""},
	{"name": "downpour", "body": "rain", "impact": "", "hint": ""},
	{"name": "puddle_stomp", "body": "", "impact": "splash", "hint": ""},
	{"name": "thunderclap", "body": "bolts", "impact": "", "hint": ""},
]
