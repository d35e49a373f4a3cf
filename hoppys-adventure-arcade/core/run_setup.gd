# Generated from ts-src/core/run_setup.ts. Edit that file, not this one. [98cfa399]

## Everything but the inputs that decides how a run plays out.
extends RefCounted
class_name RunSetup

const MAX_EXTRA_HEARTS: int = 5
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

## Whether it counts towards the records.
func is_recorded() -> bool:
	return variant != "training"
