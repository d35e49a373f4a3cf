# Generated from ts-src/stagecraft/shake_camera.ts. Edit that file, not this one. [42b0ead3]

## A camera that shakes. The shake counts ticks, so it stops with the game and repeats exactly in a replay.
extends Camera2D
class_name ShakeCamera

const LEAST_SHAKE: float = 0.3
const RUMBLE_SECONDS: float = 0.25

## For a controller to rumble with the screen.
signal jolted(strength: float, seconds: float)

## The shake after a jolt of full strength, in pixels.
@export
var max_shake: float = 14.0
## The share of the shake that is left after each tick.
@export
var decay: float = 0.84
## The vertical shake, as a share of the horizontal.
@export
var vertical_share: float = 1.0
## For each axis, in radians a tick. Equal speeds shake in a circle.
@export
var speeds: Vector2 = Vector2(2.4, 1.9)

## In pixels.
var shake: float = 0.0

## Both run from 0 to 1. `allowed_share` is the player's setting: `Saves.settings.share('shake')`.
func jolt(strength: float, allowed_share: float) -> void:
	shake = maxf(shake, strength * max_shake * allowed_share)
	jolted.emit(sqrt(strength), ShakeCamera.RUMBLE_SECONDS * sqrt(strength))

## Call it once a tick. It moves `offset`, and leaves `position` to the game.
func advance(tick: int) -> void:
	if shake == 0.0 and self.offset == Vector2.ZERO:
		return
	var way: Vector2 = Vector2(cos(tick * speeds.x), vertical_share * sin(tick * speeds.y))
	var offset: Vector2 = (way * shake)
	if offset != self.offset:
		self.offset = offset
	shake = 0.0 if shake < ShakeCamera.LEAST_SHAKE else shake * decay
