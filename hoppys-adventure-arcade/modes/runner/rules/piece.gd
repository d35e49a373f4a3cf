# Generated from ts-src/modes/runner/rules/piece.ts. Edit that file, not this one. [1bc8fcb3]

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
	return RunnerObstacles.ALL[self.kind]

## One that drifts closes in as Hoppy does, so they meet at `x` whatever his speed.
func x_seen_from(hoppy_x: float) -> float:
	return self.x + (self.x - hoppy_x) * self.spec().drift

## Whether Hoppy is within `margin` of its span.
func spans(hoppy_x: float, margin: float) -> bool:
	return absf(self.x_seen_from(hoppy_x) - hoppy_x) < self.width / 2.0 + margin

func sync(tape: Tape) -> void:
	self.id = tape.whole(self.id)
	self.kind = tape.whole(self.kind)
	self.x = tape.real(self.x)
	self.width = tape.real(self.width)
