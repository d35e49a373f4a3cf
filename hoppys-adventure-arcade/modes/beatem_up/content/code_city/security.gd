# Generated from ts-src/modes/beatem_up/content/code_city/security.ts. Edit that file, not this one. [6d9c934e]

extends RefCounted
class_name BeatemUpContentCodeCitySecurity

## The second district makes Hoppy chase: its enemies dodge, or fight from afar.
static var DISTRICT: Dictionary = {
	"name": "security",
	"title": "Security Sector",
	"music": "code_city_security_sector",
	"boss": "zero_day",
	"par_seconds": 220,
	"wind_speed": 0.0,
	"rooms": [
		{
			"title": "The Perimeter",
			"waves": [
				# Dodgers.
				{"enemies": ["cve_crawler", "cve_crawler", "cve_crawler"] as Array[String], "at_once": 3, "ally": ""},
				# A spread to slip between.
				{"enemies": ["injection_drone", "cve_crawler", "injection_drone"] as Array[String], "at_once": 3, "ally": ""},
				# Parcels, with an old friend.
				{
					"enemies": ["dependency_bot", "cli_gremlin", "dependency_bot", "cli_gremlin"] as Array[String],
					"at_once": 3,
					"ally": "linting_fairy",
				},
			] as Array[Dictionary],
			"hazards": ["scanner_columns"] as Array[String],
			"props": [
				{"name": "crate", "x": 440.0, "y": 10.0, "drop": "api_key_whip"},
				{"name": "crate", "x": 720.0, "y": 180.0, "drop": ""},
				{"name": "server_rack", "x": 1020.0, "y": 10.0, "drop": "coffee"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
		{
			"title": "Cold Aisle",
			"waves": [
				# Artillery behind a screen.
				{"enemies": ["cve_crawler", "dependency_bot", "cve_crawler", "dependency_bot"] as Array[String], "at_once": 4, "ally": ""},
				# Nothing but shots.
				{
					"enemies": ["injection_drone", "syntax_error_sprite", "injection_drone", "dependency_bot"] as Array[String],
					"at_once": 3,
					"ally": "cr_bot",
				},
				# A guarded nest.
				{"enemies": ["linter_enforcer", "cve_crawler", "cve_crawler", "cve_crawler"] as Array[String], "at_once": 4, "ally": ""},
				# Runners flush Hoppy out under the guns.
				{
					"enemies": ["injection_drone", "cli_gremlin", "dependency_bot", "cli_gremlin", "injection_drone"] as Array[String],
					"at_once": 4,
					"ally": "",
				},
			] as Array[Dictionary],
			"hazards": ["server_breaches"] as Array[String],
			"props": [
				{"name": "server_rack", "x": 460.0, "y": 70.0, "drop": "firewall_shield"},
				{"name": "server_rack", "x": 820.0, "y": 180.0, "drop": ""},
				{"name": "crate", "x": 1060.0, "y": 10.0, "drop": "coffee"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
		{
			"title": "The Vault",
			"waves": [
				# One of each.
				{"enemies": ["cve_crawler", "injection_drone", "dependency_bot", "cve_crawler"] as Array[String], "at_once": 4, "ally": ""},
				# Armour under air cover.
				{
					"enemies": ["linter_enforcer", "injection_drone", "linter_enforcer", "injection_drone"] as Array[String],
					"at_once": 3,
					"ally": "",
				},
				# The whole guard.
				{
					"enemies": ["cve_crawler", "dependency_bot", "injection_drone", "cve_crawler", "cve_crawler", "dependency_bot"] as Array[String],
					"at_once": 4,
					"ally": "senior_dev",
				},
			] as Array[Dictionary],
			"hazards": ["scanner_columns", "server_breaches"] as Array[String],
			"props": [
				{"name": "crate", "x": 360.0, "y": 10.0, "drop": "debug_stick"},
				{"name": "server_rack", "x": 700.0, "y": 10.0, "drop": ""},
				{"name": "crate", "x": 1080.0, "y": 215.0, "drop": "coffee"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
	] as Array[Dictionary],
}
