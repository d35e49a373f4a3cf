# Generated from ts-src/stagecraft/icon_row.ts. Edit that file, not this one. [ff411bfd]

## So many out of so many, as hearts or gems. The icons shrink to fit, and the one that changed last swells briefly.
extends Control
class_name IconRow

const SWELL_TICKS: int = 14

@export
var full_icon: Texture2D = null
@export
var empty_icon: Texture2D = null
## An icon's size, and the distance between icons' middles, while there is room for all.
@export
var icon_size: Vector2 = Vector2(40.0, 40.0)
@export
var spacing: float = 40.0
## An icon shrinks once it is this many times as wide as its share of the row.
@export
var overlap: float = 1.0
## More icons than this go on two lines, at half size.
@export
var line_limit: int = 99
## The share by which an icon grows as it changes.
@export
var swell: float = 0.6

var count: int = 0
var total: int = 0
var changed_index: int = -1
var swell_ticks: int = 0

func _draw() -> void:
	if total == 0:
		return
	var lines: int = 2 if total > line_limit else 1
	var per_line: int = ceili(float(total) / lines)
	var pitch: float = minf(spacing / lines, size.x / per_line)
	var fit: float = minf(1.0 / lines, (overlap * pitch) / icon_size.x)
	for index: int in range(total):
		var growth: float = (swell * swell_ticks) / IconRow.SWELL_TICKS if index == changed_index else 0.0
		var extent: Vector2 = (icon_size * (fit * (1.0 + growth)))
		var left: float = ((index % per_line) + 0.5) * pitch - 0.5 * extent.x
		var top: float = ((floorf(float(index) / per_line) + 0.5) * size.y) / lines - 0.5 * extent.y
		self.draw_icon(Rect2(Vector2(left, top), extent), index < count)

## Call it once a tick.
func show_count(count: int, total: int) -> void:
	if count != self.count or total != self.total:
		changed_index = maxi(count, self.count) - 1 if total == self.total else -1
		swell_ticks = IconRow.SWELL_TICKS
		self.count = count
		self.total = total
	if swell_ticks == 0:
		return
	swell_ticks -= 1
	self.queue_redraw()

## Override it to draw icons without textures.
func draw_icon(area: Rect2, is_full: bool) -> void:
	self.draw_texture_rect(full_icon if is_full else empty_icon, area, false)
