# Generated from ts-src/core/simulation.ts. Edit that file, not this one. [d6ab2c13]

# Something that happened on a tick. Each mode adds its own fields: ints, strings and booleans only.
# interface GameEvent {
#   tick: int;
#   type: string;
# }

## A game's rules: input frames in, state and events out, 60 times a second.
@tool
@abstract
extends RefCounted
class_name Simulation

const TICKS_PER_SECOND: int = 60

## How many steps have run.
var tick: int = 0

## Advances one tick, given one input frame per seat. A seat that nobody has taken yet may have none.
@abstract
func step(frames: Array[int]) -> void

## The events since the last call, those of setting the run up included.
@abstract
func take_events() -> Array[Dictionary]

## `unfinished`, `victory` or `defeat`.
@abstract
func result() -> String

@abstract
func total_score() -> int

## The version of this run's rules. Raise it whenever the same inputs would play out differently.
@abstract
func rules_version() -> int

@abstract
func sync(tape: Tape) -> void

## Figures by name, such as the wave reached. The records keep the highest of each.
func summary() -> Dictionary:
	return {}

## Each player's x and y, in whole numbers, for a replay's checkpoints.
func positions() -> Array[int]:
	return []

## In a game whose levels are files: their names without the extension, in the order that this run has them.
func level_files() -> Array[String]:
	return []

func state_hash() -> int:
	var tape: Tape = Tape.new()
	self.sync(tape)
	return tape.digest()
