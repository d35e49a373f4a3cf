# Generated from ts-src/modes/beatem_up/content/code_city/git_hq.ts. Edit that file, not this one. [f44523bd]

@tool
extends RefCounted
class_name BeatemUpContentCodeCityGitHq

## The last district's enemies split or revive. Its third room holds only the boss.
static var DISTRICT: Dictionary = BeatemUpContentRows.district({
	"name": "git_hq",
	"title": "Git Repository HQ",
	"music": "code_city_git_hq",
	"boss": BeatemUpContentCodeCityBosses.GRAND_MERGE_CONFLICT,
	"par_seconds": 260,
	"rooms": [
		{
			"title": "The Staging Area",
			"waves": [
				# Introduces splitting.
				{"enemies": [BeatemUpContentCodeCityEnemies.MERGE_CONFLICT_SOLDIER, BeatemUpContentCodeCityEnemies.MERGE_CONFLICT_SOLDIER] as Array[Dictionary], "at_once": 2},
				# Introduces reviving.
				{
					"enemies": [BeatemUpContentCodeCityEnemies.STALE_BRANCH_ZOMBIE, BeatemUpContentCodeCityEnemies.STALE_BRANCH_ZOMBIE, BeatemUpContentCodeCityEnemies.STALE_BRANCH_ZOMBIE] as Array[Dictionary],
					"at_once": 3,
				},
				# Introduces a charge to sidestep.
				{
					"enemies": [BeatemUpContentCodeCityEnemies.FORCE_PUSH_BANDIT, BeatemUpContentCodeCityEnemies.MERGE_CONFLICT_SOLDIER, BeatemUpContentCodeCityEnemies.FORCE_PUSH_BANDIT] as Array[Dictionary],
					"at_once": 3,
					"ally": BeatemUpContentCodeCityStreet.CR_BOT,
				},
				# All three together.
				{
					"enemies": [
						BeatemUpContentCodeCityEnemies.STALE_BRANCH_ZOMBIE,
						BeatemUpContentCodeCityEnemies.MERGE_CONFLICT_SOLDIER,
						BeatemUpContentCodeCityEnemies.FORCE_PUSH_BANDIT,
						BeatemUpContentCodeCityEnemies.STALE_BRANCH_ZOMBIE,
					] as Array[Dictionary],
					"at_once": 4,
				},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentCodeCityStreet.DETACHED_HEADS] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentCodeCityStreet.SCAFFOLDING, "x": 430.0, "y": 10.0, "drop": BeatemUpContentCodeCityWeapons.GIT_BRANCH},
				{"prop": BeatemUpContentCodeCityStreet.PILLAR, "x": 760.0, "y": 150.0},
				{"prop": BeatemUpContentCodeCityStreet.PILLAR, "x": 1040.0, "y": 10.0, "drop": BeatemUpContentItems.COFFEE},
			] as Array[Dictionary],
		},
		{
			"title": "Hall of Branches",
			"waves": [
				# Charges through a slow crowd.
				{
					"enemies": [
						BeatemUpContentCodeCityEnemies.STALE_BRANCH_ZOMBIE,
						BeatemUpContentCodeCityEnemies.FORCE_PUSH_BANDIT,
						BeatemUpContentCodeCityEnemies.STALE_BRANCH_ZOMBIE,
						BeatemUpContentCodeCityEnemies.FORCE_PUSH_BANDIT,
					] as Array[Dictionary],
					"at_once": 4,
				},
				# Splitters under covering fire.
				{
					"enemies": [
						BeatemUpContentCodeCityEnemies.MERGE_CONFLICT_SOLDIER,
						BeatemUpContentCodeCityEnemies.INJECTION_DRONE,
						BeatemUpContentCodeCityEnemies.MERGE_CONFLICT_SOLDIER,
						BeatemUpContentCodeCityEnemies.DEPENDENCY_BOT,
					] as Array[Dictionary],
					"at_once": 4,
					"ally": BeatemUpContentCodeCityStreet.LINTING_FAIRY,
				},
				# The district's largest wave.
				{
					"enemies": [
						BeatemUpContentCodeCityEnemies.FORCE_PUSH_BANDIT,
						BeatemUpContentCodeCityEnemies.STALE_BRANCH_ZOMBIE,
						BeatemUpContentCodeCityEnemies.MERGE_CONFLICT_SOLDIER,
						BeatemUpContentCodeCityEnemies.LINTER_ENFORCER,
						BeatemUpContentCodeCityEnemies.FORCE_PUSH_BANDIT,
						BeatemUpContentCodeCityEnemies.MERGE_CONFLICT_SOLDIER,
					] as Array[Dictionary],
					"at_once": 4,
					"ally": BeatemUpContentCodeCityStreet.SENIOR_DEV,
				},
			] as Array[Dictionary],
			"hazards": [BeatemUpContentCodeCityStreet.COMMIT_LANES] as Array[Dictionary],
			"props": [
				{"prop": BeatemUpContentCodeCityStreet.PILLAR, "x": 420.0, "y": 190.0, "drop": BeatemUpContentCodeCityWeapons.LINTER_STAFF},
				{"prop": BeatemUpContentCodeCityStreet.SCAFFOLDING, "x": 740.0, "y": 10.0},
				{"prop": BeatemUpContentCodeCityStreet.PILLAR, "x": 1050.0, "y": 10.0, "drop": BeatemUpContentItems.COFFEE},
			] as Array[Dictionary],
		},
		{
			"title": "The Main Branch",
			"props": [
				{"prop": BeatemUpContentCodeCityStreet.SCAFFOLDING, "x": 160.0, "y": 10.0, "drop": BeatemUpContentItems.APPROVAL_SHIELD},
				{"prop": BeatemUpContentCodeCityStreet.PILLAR, "x": 620.0, "y": 10.0, "drop": BeatemUpContentItems.COFFEE},
				{"prop": BeatemUpContentCodeCityStreet.SCAFFOLDING, "x": 1060.0, "y": 10.0, "drop": BeatemUpContentCodeCityWeapons.REFACTOR_HAMMER},
			] as Array[Dictionary],
		},
	] as Array[Dictionary],
})
