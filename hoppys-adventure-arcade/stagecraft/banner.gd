# Generated from ts-src/modes/candy_survival/view/hud/banner.ts. Edit that file, not this one. [6f1e5fdb]

## Big words that pop up for a moment.
extends Label
class_name CandyBanner

const LIFE_TICKS: int = 54
const POP_TICKS: int = 8

var ticks_left: int = 0

func announce(words: String) -> void:
	text = words
	ticks_left = CandyBanner.LIFE_TICKS

func clear() -> void:
	ticks_left = 0

func advance() -> void:
	visible = ticks_left > 0
	if not visible:
		return
	ticks_left -= 1
	var swell: float = lerpf(1.6, 1.0, Easing.ramp(CandyBanner.LIFE_TICKS, ticks_left, CandyBanner.POP_TICKS))
	scale = Vector2(swell, swell)
	modulate = Color(Color.WHITE, Easing.ramp(ticks_left, 0, CandyBanner.POP_TICKS))
