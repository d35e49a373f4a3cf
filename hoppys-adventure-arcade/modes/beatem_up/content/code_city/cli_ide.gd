# Generated from ts-src/modes/beatem_up/content/code_city/cli_ide.ts. Edit that file, not this one. [cf543cf3]

extends RefCounted
class_name BeatemUpContentCodeCityCliIde

## The first district teaches the combo, jumping shots, and armour.
static var DISTRICT: Dictionary = {
	"name": "cli_ide",
	"title": "CLI/IDE District",
	"music": "code_city_cli_ide_district",
	"boss": "stack_overflow",
	"par_seconds": 170,
	"wind_speed": 0.0,
	"rooms": [
		{
			"title": "Hello, World",
			"waves": [
				# Room to learn the combo.
				{"enemies": ["cli_gremlin", "cli_gremlin"] as Array[String], "at_once": 2, "ally": ""},
				# A shot to jump.
				{"enemies": ["syntax_error_sprite", "cli_gremlin", "cli_gremlin"] as Array[String], "at_once": 3, "ally": ""},
			] as Array[Dictionary],
			"hazards": [] as Array[String],
			"props": [
				{"name": "kiosk", "x": 90.0, "y": 10.0, "drop": "token"},
				{"name": "ide_terminal", "x": 900.0, "y": 10.0, "drop": "coffee"},
			] as Array[Dictionary],
			"pickups": [{"name": "debug_stick", "x": 620.0, "y": 190.0}] as Array[Dictionary],
		},
		{
			"title": "Legacy Lane",
			"waves": [
				# Armour, nearly alone.
				{"enemies": ["linter_enforcer", "cli_gremlin"] as Array[String], "at_once": 2, "ally": ""},
				# Crossfire round a runner.
				{
					"enemies": ["syntax_error_sprite", "syntax_error_sprite", "cli_gremlin", "syntax_error_sprite"] as Array[String],
					"at_once": 3,
					"ally": "cr_bot",
				},
				# A rush.
				{
					"enemies": ["cli_gremlin", "cli_gremlin", "cli_gremlin", "cli_gremlin", "cli_gremlin"] as Array[String],
					"at_once": 4,
					"ally": "",
				},
			] as Array[Dictionary],
			"hazards": ["injection_bombs"] as Array[String],
			"props": [
				{"name": "kiosk", "x": 430.0, "y": 10.0, "drop": "linter_staff"},
				{"name": "ide_terminal", "x": 760.0, "y": 170.0, "drop": ""},
				{"name": "kiosk", "x": 1050.0, "y": 10.0, "drop": "coffee"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
		{
			"title": "Recursion Square",
			"waves": [
				# A wall to shoot from behind.
				{
					"enemies": ["linter_enforcer", "syntax_error_sprite", "syntax_error_sprite", "cli_gremlin"] as Array[String],
					"at_once": 4,
					"ally": "",
				},
				# Two walls, and someone at your back.
				{"enemies": ["linter_enforcer", "cli_gremlin", "linter_enforcer", "cli_gremlin"] as Array[String], "at_once": 3, "ally": ""},
				# Everyone.
				{
					"enemies": [
						"cli_gremlin",
						"syntax_error_sprite",
						"linter_enforcer",
						"cli_gremlin",
						"syntax_error_sprite",
						"cli_gremlin",
					] as Array[String],
					"at_once": 4,
					"ally": "senior_dev",
				},
			] as Array[Dictionary],
			"hazards": ["injection_bombs"] as Array[String],
			"props": [
				{"name": "ide_terminal", "x": 380.0, "y": 10.0, "drop": "refactor_hammer"},
				{"name": "kiosk", "x": 820.0, "y": 10.0, "drop": ""},
				{"name": "ide_terminal", "x": 1080.0, "y": 210.0, "drop": "approval_shield"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
	] as Array[Dictionary],
}
