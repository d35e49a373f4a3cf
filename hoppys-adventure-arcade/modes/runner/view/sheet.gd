# Generated from ts-src/modes/runner/view/sheet.ts. Edit that file, not this one. [18852056]

## Draws the frames of one baked sheet straight onto a canvas, where any number of them take a single draw call.
extends RefCounted
class_name RunnerSheet

var frames: SpriteFrames
var corner: Vector2
var baked_scale: float

func _init(frames: SpriteFrames, baked_scale: float) -> void:
	self.frames = frames
	corner = Sheets.corner_of(frames)
	self.baked_scale = baked_scale

## Puts the pivot of the frame that a looping clip has reached after `ticks` where `place` says.
func draw(canvas: CanvasItem, clip: String, ticks: int, place: Transform2D) -> void:
	var texture: Texture2D = frames.get_frame_texture(clip, Sheets.frame_after(frames, clip, ticks))
	canvas.draw_set_transform_matrix(place.scaled_local((Vector2.ONE / baked_scale)))
	canvas.draw_texture(texture, corner)
