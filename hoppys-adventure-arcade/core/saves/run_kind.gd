# Generated from ts-src/core/saves/run_kind.ts. Edit that file, not this one. [91788b2d]

## The player count and assists of a run. Each combination has its own records.
@tool
extends RefCounted
class_name RunKind

var players: int = 1
var extra_hearts: int = 0
var game_speed: int = RunSetup.FULL_SPEED

static func of_setup(setup: RunSetup) -> RunKind:
	var kind: RunKind = RunKind.new()
	kind.players = setup.players
	kind.extra_hearts = setup.extra_hearts
	kind.game_speed = setup.game_speed
	return kind

static func of_replay(replay: Replay) -> RunKind:
	var kind: RunKind = RunKind.of_setup(replay.setup)
	kind.players = replay.team_size()
	return kind

## For keys and file names, such as `-2p-1hearts`. Empty for one player with no assist.
func suffix() -> String:
	var suffix: String = "-" + str(players) + "p" if players > 1 else ""
	if extra_hearts > 0:
		suffix += "-" + str(extra_hearts) + "hearts"
	if game_speed < RunSetup.FULL_SPEED:
		suffix += "-" + str(game_speed) + "speed"
	return suffix
