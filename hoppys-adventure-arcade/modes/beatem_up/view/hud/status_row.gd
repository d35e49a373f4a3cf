# Generated from ts-src/modes/beatem_up/view/hud/status_row.ts. Edit that file, not this one. [04878dd2]

## An icon for each of Hoppy's statuses, over a bar of the time that it has left.
extends Control
class_name BrawlStatusRow

const PITCH: float = 50.0
const ICON_SIDE: float = 46.0
const BAR: Rect2 = Rect2(5.0, 46.0, 36.0, 5.0)

## The share of its time that each row of `BrawlItems.STATUSES` has left.
var shares: Array[float] = []
var icons: Array[Texture2D] = []

func dress(look: BrawlLook) -> void:
	for status: Dictionary in BrawlItems.STATUSES:
		self.icons.append(BrawlArt.icon(look.items, status.name))
		self.shares.append(0.0)

func _draw() -> void:
	var bar: Rect2 = BrawlStatusRow.BAR
	var left: float = 0.0
	for row: int in range(self.shares.size()):
		if self.shares[row] <= 0.0:
			continue
		var colour: Color = BrawlPalette.PINK if BrawlItems.STATUSES[row].is_harmful else BrawlPalette.MINT
		self.draw_set_transform(Vector2(left, 0.0))
		self.draw_texture_rect(
			self.icons[row],
			Rect2(0.0, 0.0, BrawlStatusRow.ICON_SIDE, BrawlStatusRow.ICON_SIDE),
			false
		)
		self.draw_rect(bar.grow(2.0), BrawlPalette.INK)
		self.draw_rect(Rect2(bar.position, Vector2(bar.size.x * self.shares[row], bar.size.y)), colour)
		left += BrawlStatusRow.PITCH

func show_statuses(statuses: BrawlStatuses) -> void:
	for row: int in range(self.shares.size()):
		var share: float = float(statuses.ticks_left[row]) / BrawlItems.STATUSES[row].ticks
		if share != self.shares[row]:
			self.queue_redraw()
		self.shares[row] = share
