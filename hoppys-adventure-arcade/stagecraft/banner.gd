# Generated from ts-src/stagecraft/banner.ts. Edit that file, not this one. [040c51f8]

## Big words that shrink into place, stay for a moment and fade.
extends Label
class_name Banner

const START_SCALE: float = 1.6

@export
var life_ticks: int = 54
## How long the words take to arrive, and to fade.
@export
var fade_ticks: int = 8
## The arrival's curve, as in Godot's `ease`.
@export
var curve: float = 1.0
@export
var fades_in: bool = false
var ticks_left: int = 0

func announce(words: String) -> void:
	text = words
	ticks_left = life_ticks

func clear() -> void:
	ticks_left = 0

## Call it once a tick.
func advance() -> void:
	visible = ticks_left > 0
	if not visible:
		return
	ticks_left -= 1
	var arrival: float = Easing.ramp(life_ticks - ticks_left, 0, fade_ticks)
	var opacity: float = Easing.ramp(ticks_left, 0, fade_ticks)
	scale = (Vector2.ONE * lerpf(Banner.START_SCALE, 1.0, ease(arrival, curve)))
	modulate = Color(Color.WHITE, minf(arrival, opacity) if fades_in else opacity)
