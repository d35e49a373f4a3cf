# Generated from ts-src/modes/beatem_up/rules/body.ts. Edit that file, not this one. [c7cb473e]

## Anything with a place on the street: `x` along it, `y` toward the camera, `z` above the ground.
extends RefCounted
class_name BrawlBody

var id: int = 0
var x: float = 0.0
var y: float = 0.0
var z: float = 0.0
var facing: int = 1

func place(at_x: float, at_y: float) -> void:
	self.x = at_x
	self.y = at_y

## 1 when the other is to the right, -1 when to the left.
func side_of(other: BrawlBody) -> int:
	if other.x == self.x:
		return self.facing
	return 1 if other.x > self.x else -1

## The walk to it, along the street and then across.
func steps_to(other: BrawlBody) -> float:
	return absf(other.x - self.x) + absf(other.y - self.y)

func is_near(other: BrawlBody, reach_px: float, lane_px: float) -> bool:
	return absf(other.x - self.x) <= reach_px and absf(other.y - self.y) <= lane_px

func sync(tape: Tape) -> void:
	self.id = tape.whole(self.id)
	self.x = tape.real(self.x)
	self.y = tape.real(self.y)
	self.z = tape.real(self.z)
	self.facing = tape.whole(self.facing)
