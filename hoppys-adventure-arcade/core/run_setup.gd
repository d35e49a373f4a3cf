# Generated from ts-src/core/run_setup.ts. Edit that file, not this one. [83ab9246]

## Everything but the inputs that decides how a run plays out.
extends RefCounted
class_name RunSetup

## A route, such as `code_city_brawl`.
var mode: String = ""
var variant: String = "campaign"
var run_seed: int = 1
var difficulty: String = "normal"
var players: int = 1
## `DISTRICT-ENCOUNTER`, or empty to play from the very beginning.
var start: String = ""
