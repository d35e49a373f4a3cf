# Generated from ts-src/modes/runner/rules/piece.ts. Edit that file, not this one. [0c23d2e3]

## An obstacle on the track.
@tool
extends RefCounted
class_name RunnerPiece

## Counts up from 0 along the track.
var id: int = 0
var kind: int = 0
## The x of the piece's centre at the moment that Hoppy reaches it.
var x: float = 0.0
var width: float = 0.0

func spec() -> Dictionary:
	return RunnerObstacles.ALL[kind if kind >= 0 else Js.index(kind)]

## A drifting piece's position depends on Hoppy's, so the two meet at `x` at any speed.
func x_seen_from(hoppy_x: float) -> float:
	return x + (x - hoppy_x) * self.spec().drift

## Whether Hoppy is within `margin` of the piece's width.
func spans(hoppy_x: float, margin: float) -> bool:
	return absf(self.x_seen_from(hoppy_x) - hoppy_x) < width / 2.0 + margin

func sync(tape: Tape) -> void:
	id = tape.whole(id)
	kind = tape.whole(kind)
	x = tape.real(x)
	width = tape.real(width)
