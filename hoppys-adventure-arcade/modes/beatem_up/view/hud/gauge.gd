# Generated from ts-src/modes/beatem_up/view/hud/gauge.ts. Edit that file, not this one. [56a8f7a9]

## A bar. The part that was just lost stays white for a moment, so that the size of a blow can be seen.
extends Control
class_name BrawlGauge

const DRAIN_PER_TICK: float = 0.014
const BORDER: float = 2.0

var share: float = 0.0
var colour: Color = Color.WHITE
## How many parts the bar is divided into.
var notches: int = 1
## Where the white part ends.
var lagging_share: float = 0.0

func _draw() -> void:
	var width: float = size.x
	var height: float = size.y
	self.draw_rect(Rect2(0.0, 0.0, width, height).grow(BrawlGauge.BORDER), BrawlPalette.INK)
	self.draw_rect(Rect2(0.0, 0.0, width, height), BrawlPalette.SLATE)
	self.draw_rect(Rect2(0.0, 0.0, width * lagging_share, height), Color.WHITE)
	self.draw_rect(Rect2(0.0, 0.0, width * share, height), colour)
	self.draw_rect(Rect2(0.0, 0.0, width * share, 0.3 * height), colour.lightened(0.45))
	for notch: int in range(1, notches):
		var left: float = roundf((width * notch) / notches) - 1.0
		self.draw_rect(Rect2(left, 0.0, 2.0, height), Color(BrawlPalette.INK, 0.6))

func show_share(share: float, colour: Color) -> void:
	if share == self.share and share == lagging_share and colour.is_equal_approx(self.colour):
		return
	self.share = share
	self.colour = colour
	lagging_share = maxf(share, lagging_share - BrawlGauge.DRAIN_PER_TICK)
	self.queue_redraw()
