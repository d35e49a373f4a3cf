# Generated from ts-src/modes/runner/view/sheet.ts. Edit that file, not this one. [05fc60ae]

## Draws the frames of one baked sheet straight onto a canvas, where any number of them take a single draw call.
extends RefCounted
class_name RunnerSheet

const TICKS_PER_SECOND: float = 60.0

var frames: SpriteFrames
var pivot: Vector2
var baked_scale: float

func _init(frames: SpriteFrames, baked_scale: float) -> void:
	self.frames = frames
	self.pivot = frames.get_meta("pivot")
	self.baked_scale = baked_scale

## How long a clip takes to play once.
func ticks_of(clip: String) -> float:
	return (self.frames.get_frame_count(clip) * RunnerSheet.TICKS_PER_SECOND) / self.frames.get_animation_speed(clip)

## Puts the pivot of the frame that a looping clip has reached after `ticks` where `place` says.
func draw(canvas: CanvasItem, clip: String, ticks: int, place: Transform2D) -> void:
	var count: int = self.frames.get_frame_count(clip)
	var texture: Texture2D = self.frames.get_frame_texture(clip, floori((ticks * count) / self.ticks_of(clip)) % count)
	canvas.draw_set_transform_matrix(place.scaled_local((Vector2.ONE / self.baked_scale)))
	canvas.draw_texture(texture, (self.pivot * -1.0))
