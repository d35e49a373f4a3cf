# Generated from ts-src/modes/runner/rules/piece.ts. Edit that file, not this one. [de6e4818]

## An obstacle on the track.
extends RefCounted
class_name RunnerPiece

## Counts up from 0 along the track.
var id: int = 0
var kind: int = 0
## Of its middle, when Hoppy gets there.
var x: float = 0.0
var width: float = 0.0

func spec() -> Dictionary:
	return RunnerObstacles.ALL[kind if kind >= 0 else Js.index(kind)]

## One that drifts closes in as Hoppy does, so they meet at `x` whatever his speed.
func x_seen_from(hoppy_x: float) -> float:
	return x + (x - hoppy_x) * self.spec().drift

## Whether Hoppy is within `margin` of its span.
func spans(hoppy_x: float, margin: float) -> bool:
	return absf(self.x_seen_from(hoppy_x) - hoppy_x) < width / 2.0 + margin

func sync(tape: Tape) -> void:
	id = tape.whole(id)
	kind = tape.whole(kind)
	x = tape.real(x)
	width = tape.real(width)
