# Generated from ts-src/modes/beatem_up/content/code_city/cli_ide.ts. Edit that file, not this one. [12f91e19]

@tool
extends RefCounted
class_name BeatemUpContentCodeCityCliIde

## The first district teaches the combo, jumping over shots, and armour.
static var DISTRICT: Dictionary = BeatemUpContentRows.district({
	"name": "cli_ide",
	"title": "CLI/IDE District",
	"music": "code_city_cli_ide_district",
	"boss": BeatemUpContentCodeCityBosses.STACK_OVERFLOW,
	"par_seconds": 170,
	"rooms": [
		{
			"title": "Hello, World",
			"waves": [
				# Two easy enemies, for learning the combo.
				{"enemies": [BeatemUpContentCodeCityEnemies.CLI_GREMLIN, BeatemUpContentCodeCityEnemies.CLI_GREMLIN] as Array[Dictionary], "at_once": 2},
				# Introduces a shot to jump over.
				{"enemies": [BeatemUpContentCodeCityEnemies.SYNTAX_ERROR_SPRITE, BeatemUpContentCodeCityEnemies.CLI_GREMLIN, BeatemUpContentCodeCityEnemies.CLI_GREMLIN] as Array[Dictionary], "at_once": 3},
			] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentCodeCityStreet.KIOSK, "x": 90.0, "y": 10.0, "drop": BeatemUpContentItems.TOKEN},
				{"prop": BeatemUpContentCodeCityStreet.IDE_TERMINAL, "x": 900.0, "y": 10.0, "drop": BeatemUpContentItems.COFFEE},
			] as Array[Dictionary],
			"pickups": [{"item": BeatemUpContentCodeCityWeapons.DEBUG_STICK, "x": 620.0, "y": 190.0}] as Array[Dictionary],
		},
		{
			"title": "Legacy Lane",
			"waves": [
				# Introduces armour.
				{"enemies": [BeatemUpContentCodeCityEnemies.LINTER_ENFORCER, BeatemUpContentCodeCityEnemies.CLI_GREMLIN] as Array[Dictionary], "at_once": 2},
				# Three shooters and one melee enemy.
				{
					"enemies": [
						BeatemUpContentCodeCityEnemies.SYNTAX_ERROR_SPRITE,
						BeatemUpContentCodeCityEnemies.SYNTAX_ERROR_SPRITE,
						BeatemUpContentCodeCityEnemies.CLI_GREMLIN,
						BeatemUpContentCodeCityEnemies.SYNTAX_ERROR_SPRITE,
					] as Array[Dictionary],
					"at_once": 3,
					"ally": BeatemUpContentCodeCityStreet.CR_BOT,
				},
				# A crowd of melee enemies.
				{
					"enemies": [
						BeatemUpContentCodeCityEnemies.CLI_GREMLIN,
						BeatemUpContentCodeCityEnemies.CLI_GREMLIN,
						BeatemUpContentCodeCityEnemies.CLI_GREMLIN,
						BeatemUpContentCodeCityEnemies.CLI_GREMLIN,
						BeatemUpContentCodeCityEnemies.CLI_GREMLIN,
					] as Array[Dictionary],
					"at_once": 4,
				},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentCodeCityStreet.INJECTION_BOMBS] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentCodeCityStreet.KIOSK, "x": 430.0, "y": 10.0, "drop": BeatemUpContentCodeCityWeapons.LINTER_STAFF},
				{"prop": BeatemUpContentCodeCityStreet.IDE_TERMINAL, "x": 760.0, "y": 170.0},
				{"prop": BeatemUpContentCodeCityStreet.KIOSK, "x": 1050.0, "y": 10.0, "drop": BeatemUpContentItems.COFFEE},
			] as Array[Dictionary],
		},
		{
			"title": "Recursion Square",
			"waves": [
				# Shooters behind an armoured enemy.
				{
					"enemies": [
						BeatemUpContentCodeCityEnemies.LINTER_ENFORCER,
						BeatemUpContentCodeCityEnemies.SYNTAX_ERROR_SPRITE,
						BeatemUpContentCodeCityEnemies.SYNTAX_ERROR_SPRITE,
						BeatemUpContentCodeCityEnemies.CLI_GREMLIN,
					] as Array[Dictionary],
					"at_once": 4,
				},
				# Two armoured enemies and two flankers.
				{
					"enemies": [BeatemUpContentCodeCityEnemies.LINTER_ENFORCER, BeatemUpContentCodeCityEnemies.CLI_GREMLIN, BeatemUpContentCodeCityEnemies.LINTER_ENFORCER, BeatemUpContentCodeCityEnemies.CLI_GREMLIN] as Array[Dictionary],
					"at_once": 3,
				},
				# Every enemy of the district.
				{
					"enemies": [
						BeatemUpContentCodeCityEnemies.CLI_GREMLIN,
						BeatemUpContentCodeCityEnemies.SYNTAX_ERROR_SPRITE,
						BeatemUpContentCodeCityEnemies.LINTER_ENFORCER,
						BeatemUpContentCodeCityEnemies.CLI_GREMLIN,
						BeatemUpContentCodeCityEnemies.SYNTAX_ERROR_SPRITE,
						BeatemUpContentCodeCityEnemies.CLI_GREMLIN,
					] as Array[Dictionary],
					"at_once": 4,
					"ally": BeatemUpContentCodeCityStreet.SENIOR_DEV,
				},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentCodeCityStreet.INJECTION_BOMBS] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentCodeCityStreet.IDE_TERMINAL, "x": 380.0, "y": 10.0, "drop": BeatemUpContentCodeCityWeapons.REFACTOR_HAMMER},
				{"prop": BeatemUpContentCodeCityStreet.KIOSK, "x": 820.0, "y": 10.0},
				{"prop": BeatemUpContentCodeCityStreet.IDE_TERMINAL, "x": 1080.0, "y": 210.0, "drop": BeatemUpContentItems.APPROVAL_SHIELD},
			] as Array[Dictionary],
		},
	] as Array[Dictionary],
})
