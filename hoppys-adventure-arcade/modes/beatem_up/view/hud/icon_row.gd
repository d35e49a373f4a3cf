# Generated from ts-src/modes/beatem_up/view/hud/icon_row.ts. Edit that file, not this one. [06645a93]

## So many out of so many, as hearts or pips. They shrink to fit, and the one that has just changed pops.
extends Control
class_name BrawlIconRow

const POP_TICKS: int = 14

@export
var full_icon: Texture2D = null
@export
var empty_icon: Texture2D = null
## More than this many go on two lines.
@export
var line_limit: int = 99
var count: int = 0
var total: int = 0
var changed_index: int = -1
var pop_ticks: int = 0

func _draw() -> void:
	if full_icon == null or empty_icon == null or total == 0:
		return
	var aspect: float = full_icon.get_size().aspect()
	var lines: int = 2 if total > line_limit else 1
	var per_line: int = ceili(float(total) / lines)
	var line_height: float = size.y / lines
	var pitch: float = minf(line_height * aspect, size.x / per_line)
	for index: int in range(total):
		var swell: float = (0.6 * pop_ticks) / BrawlIconRow.POP_TICKS if index == changed_index else 0.0
		var width: float = pitch * (1.0 + swell)
		var height: float = width / aspect
		var top: float = (int(float(index) / per_line) + 0.5) * line_height - 0.5 * height
		var place: Rect2 = Rect2(((index % per_line) + 0.5) * pitch - 0.5 * width, top, width, height)
		self.draw_texture_rect(full_icon if index < count else empty_icon, place, false)

func show_count(count: int, total: int) -> void:
	if count != self.count or total != self.total:
		changed_index = maxi(count, self.count) - 1 if total == self.total else -1
		pop_ticks = BrawlIconRow.POP_TICKS
		self.count = count
		self.total = total
	if pop_ticks == 0:
		return
	pop_ticks -= 1
	self.queue_redraw()
