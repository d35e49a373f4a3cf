# Generated from ts-src/core/saves/progress_history.ts. Edit that file, not this one. [aa3be514]

## Supplies what progress formats 1 and 2 do not store, from the player's replays and the game's manifest.
@tool
extends RefCounted
class_name ProgressHistory

## The kind of run that set a record.
func kind_of(_record: GameRecord) -> RunKind:
	return RunKind.new()

## The ids of a game's levels, by the numbers that they had. Empty where the numbers are the ids.
func level_ids(_mode: String) -> Array[String]:
	return []
