# Generated from ts-src/core/run_setup.ts. Edit that file, not this one. [f85caf6e]

## Everything but the inputs that decides how a run plays out.
extends RefCounted
class_name RunSetup

const MAX_EXTRA_HEARTS: int = 5
const FULL_SPEED: int = 100
const NEWEST_RULES: int = -1
const CAMPAIGN: String = "campaign"

## A route, such as `code_city_brawl`.
var mode: String = ""
var variant: String = RunSetup.CAMPAIGN
var run_seed: int = 1
var difficulty: String = "normal"
## Those who are there at the start.
var players: int = 1
## `DISTRICT` for its run-in, `DISTRICT-ENCOUNTER`, or empty to play from the very beginning.
var start: String = ""
## An assist: added to the difficulty's hearts.
var extra_hearts: int = 0
## An assist, in percent: the slowest that the run was played at. No tick depends on it.
var game_speed: int = RunSetup.FULL_SPEED
## A replay's, which selects the rules that it was recorded under.
var rules_version: int = RunSetup.NEWEST_RULES
## A replay's level files, in the order that `start` counts. Empty for the game's own order.
var levels: Array[String] = []

func copy() -> RunSetup:
	var copy: RunSetup = RunSetup.new()
	copy.mode = mode
	copy.variant = variant
	copy.run_seed = run_seed
	copy.difficulty = difficulty
	copy.players = players
	copy.start = start
	copy.extra_hearts = extra_hearts
	copy.game_speed = game_speed
	copy.rules_version = rules_version
	copy.levels = levels.duplicate()
	return copy

## Whether it counts towards the records.
func is_recorded() -> bool:
	return variant != "training"
