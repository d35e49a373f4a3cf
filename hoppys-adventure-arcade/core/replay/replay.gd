# Generated from ts-src/core/replay/replay.ts. Edit that file, not this one. [f8ddb993]

## A set-up and every input frame, which is all that it takes to play a run again; and how it went when recorded.
@tool
extends RefCounted
class_name Replay

const FORMAT: int = 1
const MAX_TICKS: int = 2000000
const RESULTS: Array[String] = ["victory", "defeat", "unfinished"]
const UNKNOWN_TICKS: int = -1

var setup: RunSetup = RunSetup.new()
## One per seat that was ever taken, each from tick 0.
var tracks: Array[InputTrack] = []
## Empty in a replay that a person wrote.
var result: String = ""
## Unknown, like the score, in a replay that a person wrote or that is older than checkpoints.
var ticks: int = Replay.UNKNOWN_TICKS
var score: int = 0
var checkpoints: Array[Checkpoint] = []

func has_score() -> bool:
	return ticks != Replay.UNKNOWN_TICKS

## How long the inputs last.
func total_ticks() -> int:
	var longest: int = 0
	for track: InputTrack in tracks:
		longest = maxi(longest, track.total_ticks)
	return longest

func last_retry_tick() -> int:
	var last: int = 0
	for track: InputTrack in tracks:
		last = maxi(last, track.last_retry_tick)
	return last

## The players who start or join, not counting bots that the game seats as rivals.
func team_size() -> int:
	var size: int = setup.players
	for seat: int in range(setup.players, tracks.size()):
		if tracks[seat if seat >= 0 else Js.index(seat)].has_joined:
			size += 1
	return size

## Empty unless the game lacks the replay's rules, and no checkpoint would show the difference.
func rules_warning(played_version: int) -> String:
	var version: int = setup.rules_version
	if version == RunSetup.NEWEST_RULES or version == played_version or self.has_score():
		return ""
	var versions: String = "made under rules " + str(version) + " and the game has rules " + str(played_version)
	return "rules_version: the replay was " + versions + ", so it may play out differently"

## A copy that further recording does not change.
func copy() -> Replay:
	var copy: Replay = Replay.new()
	copy.setup = setup.copy()
	for track: InputTrack in tracks:
		copy.tracks.append(track.copy())
	copy.result = result
	copy.ticks = ticks
	copy.score = score
	copy.checkpoints = checkpoints.duplicate()
	return copy
