# Generated from ts-src/modes/runner/rules/pickup.ts. Edit that file, not this one. [875d4b5f]

## A coin or a power-up.
extends RefCounted
class_name RunnerPickup

const COIN: int = -1

## An index into `RunnerPatterns.POWERS`, or `COIN`.
var kind: int = RunnerPickup.COIN
var x: float = 0.0
var y: float = 0.0

func label() -> String:
	return "coin" if self.kind == RunnerPickup.COIN else RunnerPatterns.POWERS[self.kind]

func sync(tape: Tape) -> void:
	self.kind = tape.whole(self.kind)
	self.x = tape.real(self.x)
	self.y = tape.real(self.y)
