# Generated from ts-src/modes/platformer/view/stage/canvas.ts. Edit that file, not this one. [48d6f563]

## Draws frames of one sheet straight onto the canvas, in one batch, however many there are.
extends Node2D
class_name PlatformerCanvas

## Sheets are baked at twice their size.
const SHEET_SCALE: float = 0.5

@export
var sheet: SpriteFrames = null
var corner: Vector2 = Vector2.ZERO

func _ready() -> void:
	corner = Sheets.corner_of(sheet)

func _process(_delta: float) -> void:
	self.queue_redraw()

func frame_after(clip: String, ticks: int) -> int:
	return Sheets.frame_after(sheet, clip, ticks)

func paint(clip: String, index: int, place: Vector2, size: Vector2, turn: float, tint: Color) -> void:
	self.draw_set_transform(place, turn, (size * PlatformerCanvas.SHEET_SCALE))
	self.draw_texture(sheet.get_frame_texture(clip, index), corner, tint)

func paint_plain(clip: String, index: int, place: Vector2) -> void:
	self.paint(clip, index, place, Vector2.ONE, 0.0, Color.WHITE)
