# Generated from ts-src/modes/candy_survival/view/painter.ts. Edit that file, not this one. [43f55a05]

## A node that draws from the sheet of small pieces. They share one texture, so any number cost one draw call.
extends Node2D
class_name CandyPainter

const SHEET_SCALE: float = 3.0

@export
var pieces: SpriteFrames = null

static func hue_of(colour: int) -> Color:
	return Color(CandyColours.ALL[colour].hue)

## Call it from `_draw`. The piece is centred on `at`.
func stamp(clip: String, index: int, at: Vector2, size: float = 1.0, tint: Color = Color.WHITE, turn: float = 0.0) -> void:
	var picture: Texture2D = pieces.get_frame_texture(clip, index)
	var zoom: float = size / CandyPainter.SHEET_SCALE
	self.draw_set_transform(at, turn, Vector2(zoom, zoom))
	self.draw_texture(picture, (picture.get_size() * (-0.5)), tint)
