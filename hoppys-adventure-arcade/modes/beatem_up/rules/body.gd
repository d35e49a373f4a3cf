# Generated from ts-src/modes/beatem_up/rules/body.ts. Edit that file, not this one. [fef0fe8a]

## Anything with a place on the street: `x` along it, `y` toward the camera, `z` above the ground.
@tool
extends RefCounted
class_name BrawlBody

var id: int = 0
var x: float = 0.0
var y: float = 0.0
var z: float = 0.0
var facing: int = 1

func place(at_x: float, at_y: float) -> void:
	x = at_x
	y = at_y

## 1 when the other is to the right, -1 when to the left.
func side_of(other: BrawlBody) -> int:
	if other.x == x:
		return facing
	return 1 if other.x > x else -1

## The distance along the street plus the distance across it.
func steps_to(other: BrawlBody) -> float:
	return absf(other.x - x) + absf(other.y - y)

func is_near(other: BrawlBody, reach_px: float, lane_px: float) -> bool:
	return absf(other.x - x) <= reach_px and absf(other.y - y) <= lane_px

func sync(tape: Tape) -> void:
	id = tape.whole(id)
	x = tape.real(x)
	y = tape.real(y)
	z = tape.real(z)
	facing = tape.whole(facing)
