# Generated from ts-src/modes/candy_survival/view/hud/banner.ts. Edit that file, not this one. [e2cc89d8]

## Big words that pop up for a moment.
extends Label
class_name CandyBanner

const LIFE_TICKS: int = 54
const POP_TICKS: float = 8.0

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
	var swell: float = 1.0 + 0.6 * maxf(1.0 - (CandyBanner.LIFE_TICKS - ticks_left) / CandyBanner.POP_TICKS, 0.0)
	scale = Vector2(swell, swell)
	modulate = Color(Color.WHITE, minf(ticks_left / CandyBanner.POP_TICKS, 1.0))
