# Generated from ts-src/core/replay/replay.ts. Edit that file, not this one. [7d601cd8]

## A set-up and every input frame: all that it takes to play a run again.
extends RefCounted
class_name Replay

const FORMAT: int = 1
const MAX_TICKS: int = 2000000
const RESULTS: Array[String] = ["victory", "defeat", "unfinished"]
const UNKNOWN_RULES: int = -1

var setup: RunSetup = RunSetup.new()
## One per seat that was ever taken, each from tick 0.
var tracks: Array[InputTrack] = []
var rules_version: int = Replay.UNKNOWN_RULES
## How the run ended when it was recorded; empty in a replay that a person wrote.
var result: String = ""

func total_ticks() -> int:
	var longest: int = 0
	for track: InputTrack in tracks:
		longest = maxi(longest, track.total_ticks)
	return longest

## Empty unless the replay was made under other rules than these.
func rules_warning(current_version: int) -> String:
	if rules_version == Replay.UNKNOWN_RULES or rules_version == current_version:
		return ""
	var versions: String = "made under rules " + str(rules_version) + " and the game has rules " + str(current_version)
	return "rules_version: the replay was " + versions + ", so it may play out differently"
