# Generated from ts-src/modes/candy_survival/view/hud/banner.ts. Edit that file, not this one. [e7b0a948]

## Big words that pop up for a moment.
extends Label
class_name CandyBanner

const LIFE_TICKS: int = 54
const POP_TICKS: float = 8.0

var ticks_left: int = 0

func announce(words: String) -> void:
	self.text = words
	self.ticks_left = CandyBanner.LIFE_TICKS

func clear() -> void:
	self.ticks_left = 0

func advance() -> void:
	self.visible = self.ticks_left > 0
	if not self.visible:
		return
	self.ticks_left -= 1
	var swell: float = 1.0 + 0.6 * maxf(1.0 - (CandyBanner.LIFE_TICKS - self.ticks_left) / CandyBanner.POP_TICKS, 0.0)
	self.scale = Vector2(swell, swell)
	self.modulate = Color(Color.WHITE, minf(self.ticks_left / CandyBanner.POP_TICKS, 1.0))
