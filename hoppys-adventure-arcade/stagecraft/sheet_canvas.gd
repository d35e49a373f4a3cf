# Generated from ts-src/stagecraft/sheet_canvas.ts. Edit that file, not this one. [76590027]

## Draws any number of frames from `_draw`, with no node for each. Frames of one sheet share a draw call.
extends Node2D
class_name SheetCanvas

@export
var sheet: SpriteFrames = null
## The sheet's pixels for each pixel of the canvas.
@export
var sheet_scale: float = Sheets.BAKED_SCALE

@onready
var clips: Dictionary = Sheets.clips_of(sheet)

## Puts the frame's pivot on `at`. `turn` is in radians.
func stamp(clip: String, frame: int, at: Vector2, size: float = 1.0, tint: Color = Color.WHITE, turn: float = 0.0) -> void:
	self.draw_frame(clips[clip], frame, at, Vector2(size, size), tint, turn)

## As `stamp`, for a clip of any sheet, with a size for each axis.
func draw_frame(clip: Clip, frame: int, at: Vector2, size: Vector2, tint: Color = Color.WHITE, turn: float = 0.0) -> void:
	self.draw_set_transform(at, turn, (size / sheet_scale))
	self.draw_texture(clip.frames[frame], clip.corner, tint)
