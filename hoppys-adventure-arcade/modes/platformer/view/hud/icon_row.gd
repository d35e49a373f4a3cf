# Generated from ts-src/modes/platformer/view/hud/icon_row.ts. Edit that file, not this one. [74567414]

## Hearts or gems: so many full out of so many. The one that changed last gives a pop.
extends Control
class_name PlatformerIconRow

const POP_DECAY: float = 0.86

@export
var full_icon: Texture2D = null
@export
var empty_icon: Texture2D = null
var full: int = 0
var total: int = 0
var pop: float = 0.0
var popped: int = 0

func show_count(full: int, total: int) -> void:
	if full == self.full and total == self.total and pop == 0.0:
		return
	pop = 0.0 if pop < 0.02 else pop * PlatformerIconRow.POP_DECAY
	if full != self.full and total == self.total:
		pop = 0.7
		popped = maxi(full, self.full) - 1
	self.full = full
	self.total = total
	self.queue_redraw()

func _draw() -> void:
	var spacing: float = minf(size.y, size.x / maxi(1, total))
	for index: int in range(total):
		var side: float = minf(size.y, 1.5 * spacing) * (1.0 + pop if index == popped else 1.0)
		var area: Rect2 = Rect2((index + 0.5) * spacing - 0.5 * side, 0.5 * (size.y - side), side, side)
		self.draw_texture_rect(full_icon if index < full else empty_icon, area, false)
