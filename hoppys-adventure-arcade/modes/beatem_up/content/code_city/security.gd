# Generated from ts-src/modes/beatem_up/content/code_city/security.ts. Edit that file, not this one. [eb2b3187]

@tool
extends RefCounted
class_name BeatemUpContentCodeCitySecurity

## The second district's enemies dodge or attack from a distance, so Hoppy has to chase them.
static var DISTRICT: Dictionary = BeatemUpContentRows.district({
	"name": "security",
	"title": "Security Sector",
	"music": "code_city_security_sector",
	"boss": BeatemUpContentCodeCityBosses.ZERO_DAY,
	"par_seconds": 220,
	"rooms": [
		{
			"title": "The Perimeter",
			"waves": [
				# Introduces dodging.
				{"enemies": [BeatemUpContentCodeCityEnemies.CVE_CRAWLER, BeatemUpContentCodeCityEnemies.CVE_CRAWLER, BeatemUpContentCodeCityEnemies.CVE_CRAWLER] as Array[Dictionary], "at_once": 3},
				# Introduces a spread of shots.
				{"enemies": [BeatemUpContentCodeCityEnemies.INJECTION_DRONE, BeatemUpContentCodeCityEnemies.CVE_CRAWLER, BeatemUpContentCodeCityEnemies.INJECTION_DRONE] as Array[Dictionary], "at_once": 3},
				# Introduces lobbed attacks.
				{
					"enemies": [BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT, BeatemUpContentCodeCityEnemies.CLI_GREMLIN, BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT, BeatemUpContentCodeCityEnemies.CLI_GREMLIN] as Array[Dictionary],
					"at_once": 3,
					"ally": BeatemUpContentCodeCityStreet.LINTING_FAIRY,
				},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentCodeCityStreet.SCANNER_COLUMNS] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentCodeCityStreet.CRATE, "x": 440.0, "y": 10.0, "drop": BeatemUpContentCodeCityWeapons.API_KEY_WHIP},
				{"prop": BeatemUpContentCodeCityStreet.CRATE, "x": 720.0, "y": 180.0},
				{"prop": BeatemUpContentCodeCityStreet.SERVER_RACK, "x": 1020.0, "y": 10.0, "drop": BeatemUpContentItems.COFFEE},
			] as Array[Dictionary],
		},
		{
			"title": "Cold Aisle",
			"waves": [
				# Lobbers behind dodgers.
				{
					"enemies": [BeatemUpContentCodeCityEnemies.CVE_CRAWLER, BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT, BeatemUpContentCodeCityEnemies.CVE_CRAWLER, BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT] as Array[Dictionary],
					"at_once": 4,
				},
				# Only ranged enemies.
				{
					"enemies": [
						BeatemUpContentCodeCityEnemies.INJECTION_DRONE,
						BeatemUpContentCodeCityEnemies.SYNTAX_ERROR_SPRITE,
						BeatemUpContentCodeCityEnemies.INJECTION_DRONE,
						BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT,
					] as Array[Dictionary],
					"at_once": 3,
					"ally": BeatemUpContentCodeCityStreet.CR_BOT,
				},
				# Dodgers with an armoured enemy.
				{
					"enemies": [BeatemUpContentCodeCityEnemies.LINTER_ENFORCER, BeatemUpContentCodeCityEnemies.CVE_CRAWLER, BeatemUpContentCodeCityEnemies.CVE_CRAWLER, BeatemUpContentCodeCityEnemies.CVE_CRAWLER] as Array[Dictionary],
					"at_once": 4,
				},
				# Melee enemies under covering fire.
				{
					"enemies": [
						BeatemUpContentCodeCityEnemies.INJECTION_DRONE,
						BeatemUpContentCodeCityEnemies.CLI_GREMLIN,
						BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT,
						BeatemUpContentCodeCityEnemies.CLI_GREMLIN,
						BeatemUpContentCodeCityEnemies.INJECTION_DRONE,
					] as Array[Dictionary],
					"at_once": 4,
				},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentCodeCityStreet.SERVER_BREACHES] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentCodeCityStreet.SERVER_RACK, "x": 460.0, "y": 70.0, "drop": BeatemUpContentCodeCityWeapons.FIREWALL_SHIELD},
				{"prop": BeatemUpContentCodeCityStreet.SERVER_RACK, "x": 820.0, "y": 180.0},
				{"prop": BeatemUpContentCodeCityStreet.CRATE, "x": 1060.0, "y": 10.0, "drop": BeatemUpContentItems.COFFEE},
			] as Array[Dictionary],
		},
		{
			"title": "The Vault",
			"waves": [
				# Each of the district's new enemies.
				{
					"enemies": [BeatemUpContentCodeCityEnemies.CVE_CRAWLER, BeatemUpContentCodeCityEnemies.INJECTION_DRONE, BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT, BeatemUpContentCodeCityEnemies.CVE_CRAWLER] as Array[Dictionary],
					"at_once": 4,
				},
				# Armoured enemies under covering fire.
				{
					"enemies": [BeatemUpContentCodeCityEnemies.LINTER_ENFORCER, BeatemUpContentCodeCityEnemies.INJECTION_DRONE, BeatemUpContentCodeCityEnemies.LINTER_ENFORCER, BeatemUpContentCodeCityEnemies.INJECTION_DRONE] as Array[Dictionary],
					"at_once": 3,
				},
				# The district's largest wave.
				{
					"enemies": [
						BeatemUpContentCodeCityEnemies.CVE_CRAWLER,
						BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT,
						BeatemUpContentCodeCityEnemies.INJECTION_DRONE,
						BeatemUpContentCodeCityEnemies.CVE_CRAWLER,
						BeatemUpContentCodeCityEnemies.CVE_CRAWLER,
						BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT,
					] as Array[Dictionary],
					"at_once": 4,
					"ally": BeatemUpContentCodeCityStreet.SENIOR_DEV,
				},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentCodeCityStreet.SCANNER_COLUMNS, BeatemUpContentCodeCityStreet.SERVER_BREACHES] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentCodeCityStreet.CRATE, "x": 360.0, "y": 10.0, "drop": BeatemUpContentCodeCityWeapons.DEBUG_STICK},
				{"prop": BeatemUpContentCodeCityStreet.SERVER_RACK, "x": 700.0, "y": 10.0},
				{"prop": BeatemUpContentCodeCityStreet.CRATE, "x": 1080.0, "y": 215.0, "drop": BeatemUpContentItems.COFFEE},
			] as Array[Dictionary],
		},
	] as Array[Dictionary],
})
