# Generated from ts-src/core/dice.ts. Edit that file, not this one. [55e5630d]

## A seeded Lehmer generator, whose products stay under 2^53 and so agree on Node and in Godot.
@tool
extends RefCounted
class_name Dice

const MODULUS: int = 2147483647

var state: int = 1

func _init(start: int) -> void:
	state = posmod(start, Dice.MODULUS - 1) + 1
	# Neighbouring seeds give related numbers, so the state is mixed first.
	for _round: int in range(4):
		state = (Js.int32(self.advance() ^ 0x5bd1e995) % (Dice.MODULUS - 1)) + 1

## From 0 up to, but not including, 1.
func fraction() -> float:
	return float(self.advance() - 1) / (Dice.MODULUS - 1)

func chance(odds: float) -> bool:
	return self.fraction() < odds

func between(low: float, high: float) -> float:
	return low + (high - low) * self.fraction()

## Both ends included.
func roll(low: int, high: int) -> int:
	return low + Js.floor(self.fraction() * (high - low + 1))

func sync(tape: Tape) -> void:
	state = tape.whole(state)

func advance() -> int:
	state = Js.product(state, 48271) % Dice.MODULUS
	return state
