# Generated from ts-src/core/saves/progress_history.ts. Edit that file, not this one. [1d567f73]

## What progress in formats 1 and 2 leaves unsaid, and must be found in the player's other files and the game's.
extends RefCounted
class_name ProgressHistory

## The kind of run that set a record.
func kind_of(_record: GameRecord) -> RunKind:
	return RunKind.new()

## The ids of a game's levels, by the numbers that they had. Empty where the numbers are the ids.
func level_ids(_mode: String) -> Array[String]:
	return []
