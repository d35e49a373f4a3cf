# Generated from ts-src/modes/runner/rules/pickup.ts. Edit that file, not this one. [dd4027a6]

## A coin or a power-up.
@tool
extends RefCounted
class_name RunnerPickup

const COIN: int = -1

## An index into `RunnerPatterns.POWERS`, or `COIN`.
var kind: int = RunnerPickup.COIN
var x: float = 0.0
var y: float = 0.0

func kind_name() -> String:
	return "coin" if kind == RunnerPickup.COIN else RunnerContentPatterns.POWERS[kind if kind >= 0 else Js.index(kind)]

func sync(tape: Tape) -> void:
	kind = tape.whole(kind)
	x = tape.real(x)
	y = tape.real(y)
