# Generated from ts-src/core/run_setup.ts. Edit that file, not this one. [e19e2f03]

## Everything but the inputs that decides how a run plays out.
@tool
extends RefCounted
class_name RunSetup

const MAX_EXTRA_HEARTS: int = 5
const FULL_SPEED: int = 100
const NEWEST_RULES: int = -1
const CAMPAIGN: String = "campaign"

## The game's route.
var mode: String = ""
var variant: String = RunSetup.CAMPAIGN
var run_seed: int = 1
var difficulty: String = "normal"
## How many play from the first tick.
var players: int = 1
## One of the manifest's `starts`, such as `2` or `2-1`; empty to play from the very beginning.
var start: String = ""
## An assist: added to the difficulty's hearts.
var extra_hearts: int = 0
## An assist, in percent: the slowest that the run was played at. No tick depends on it.
var game_speed: int = RunSetup.FULL_SPEED
## Set by a replay, to select the rules that it was recorded under.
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
