# Generated from ts-src/modes/platformer/view/stage/particle.ts. Edit that file, not this one. [da10d802]

## One puff, chip or figure. Its whole flight follows from its age.
extends RefCounted
class_name PlatformerParticle

## A clip of the sheet, or the words to show.
var clip: String = ""
var is_text: bool = false
var origin: Vector2 = Vector2.ZERO
var speed: Vector2 = Vector2.ZERO
var gravity: float = 0.0
var spin: float = 0.0
var stretch: Vector2 = Vector2.ONE
var tint: Color = Color.WHITE
var life_ticks: int = 16
## Below 0 it has yet to appear.
var age: int = 0

func place_at(ticks: float) -> Vector2:
	var drop: float = 0.5 * gravity * ticks * ticks
	return Vector2(origin.x + speed.x * ticks, origin.y + speed.y * ticks + drop)
