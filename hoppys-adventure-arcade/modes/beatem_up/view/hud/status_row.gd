# Generated from ts-src/modes/beatem_up/view/hud/status_row.ts. Edit that file, not this one. [61977ddc]

## An icon for each of Hoppy's statuses, over a bar of the time that it has left.
extends Control
class_name BrawlStatusRow

const PITCH: float = 50.0
const ICON_SIDE: float = 46.0
const BAR: Rect2 = Rect2(5.0, 46.0, 36.0, 5.0)

## The share of its time that each row of `STATUSES` has left.
var shares: Array[float] = []
var icons: Array[Texture2D] = []

func apply_look(look: BrawlLook) -> void:
	for status: Dictionary in BeatemUpContentStatuses.STATUSES:
		icons.append(Sheets.icon_of(look.items, status.name))
		shares.append(0.0)

## All the icons, then all the bars: taking turns would cost a draw call each time.
func _draw() -> void:
	var rows: Array[int] = Array(range(shares.size()).filter(func(row: int) -> bool: return shares[row] > 0.0), TYPE_INT, &"", null)
	var side: float = BrawlStatusRow.ICON_SIDE
	for place: int in range(rows.size()):
		self.draw_texture_rect(icons[rows[place]], Rect2(place * BrawlStatusRow.PITCH, 0.0, side, side), false)
	for place: int in range(rows.size()):
		self.draw_bar(rows[place], place * BrawlStatusRow.PITCH)

func show_statuses(statuses: BrawlStatuses) -> void:
	if not visible and not statuses.has_any():
		return
	visible = statuses.has_any()
	for row: int in range(shares.size()):
		var share: float = float(statuses.ticks_left[row]) / BeatemUpContentStatuses.STATUSES[row].ticks
		if share != shares[row]:
			self.queue_redraw()
		shares[row] = share

func draw_bar(row: int, left: float) -> void:
	var bar: Rect2 = BrawlStatusRow.BAR
	var colour: Color = BrawlPalette.PINK if BeatemUpContentStatuses.STATUSES[row].is_harmful else BrawlPalette.MINT
	self.draw_set_transform(Vector2(left, 0.0))
	self.draw_rect(bar.grow(2.0), BrawlPalette.INK)
	self.draw_rect(Rect2(bar.position, Vector2(bar.size.x * shares[row], bar.size.y)), colour)
