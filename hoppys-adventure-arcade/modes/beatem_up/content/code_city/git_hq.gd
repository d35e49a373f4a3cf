# Generated from ts-src/modes/beatem_up/content/code_city/git_hq.ts. Edit that file, not this one. [c5c7b0a7]

extends RefCounted
class_name BeatemUpContentCodeCityGitHq

## In the last district nothing stays down, and the third room belongs to the boss.
static var DISTRICT: Dictionary = {
	"name": "git_hq",
	"title": "Git Repository HQ",
	"music": "code_city_git_hq",
	"boss": "grand_merge_conflict",
	"par_seconds": 260,
	"wind_speed": 0.0,
	"rooms": [
		{
			"title": "The Staging Area",
			"waves": [
				# Two become four.
				{"enemies": ["merge_conflict_soldier", "merge_conflict_soldier"] as Array[String], "at_once": 2, "ally": ""},
				# Down is not out.
				{"enemies": ["stale_branch_zombie", "stale_branch_zombie", "stale_branch_zombie"] as Array[String], "at_once": 3, "ally": ""},
				# A charge to sidestep.
				{"enemies": ["force_push_bandit", "merge_conflict_soldier", "force_push_bandit"] as Array[String], "at_once": 3, "ally": "cr_bot"},
				# All three, with no ground to stand still on.
				{
					"enemies": ["stale_branch_zombie", "merge_conflict_soldier", "force_push_bandit", "stale_branch_zombie"] as Array[String],
					"at_once": 4,
					"ally": "",
				},
			] as Array[Dictionary],
			"hazards": ["detached_heads"] as Array[String],
			"props": [
				{"name": "scaffolding", "x": 430.0, "y": 10.0, "drop": "git_branch"},
				{"name": "pillar", "x": 760.0, "y": 150.0, "drop": ""},
				{"name": "pillar", "x": 1040.0, "y": 10.0, "drop": "coffee"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
		{
			"title": "Hall of Branches",
			"waves": [
				# Charges through a slow crowd.
				{
					"enemies": ["stale_branch_zombie", "force_push_bandit", "stale_branch_zombie", "force_push_bandit"] as Array[String],
					"at_once": 4,
					"ally": "",
				},
				# Soldiers under covering fire.
				{
					"enemies": ["merge_conflict_soldier", "injection_drone", "merge_conflict_soldier", "dependency_bot"] as Array[String],
					"at_once": 4,
					"ally": "linting_fairy",
				},
				# The last line.
				{
					"enemies": [
						"force_push_bandit",
						"stale_branch_zombie",
						"merge_conflict_soldier",
						"linter_enforcer",
						"force_push_bandit",
						"merge_conflict_soldier",
					] as Array[String],
					"at_once": 4,
					"ally": "senior_dev",
				},
			] as Array[Dictionary],
			"hazards": ["commit_lanes"] as Array[String],
			"props": [
				{"name": "pillar", "x": 420.0, "y": 190.0, "drop": "linter_staff"},
				{"name": "scaffolding", "x": 740.0, "y": 10.0, "drop": ""},
				{"name": "pillar", "x": 1050.0, "y": 10.0, "drop": "coffee"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
		{
			"title": "The Main Branch",
			"waves": [] as Array[Dictionary],
			"hazards": [] as Array[String],
			"props": [
				{"name": "scaffolding", "x": 160.0, "y": 10.0, "drop": "approval_shield"},
				{"name": "pillar", "x": 620.0, "y": 10.0, "drop": "coffee"},
				{"name": "scaffolding", "x": 1060.0, "y": 10.0, "drop": "refactor_hammer"},
			] as Array[Dictionary],
			"pickups": [] as Array[Dictionary],
		},
	] as Array[Dictionary],
}
