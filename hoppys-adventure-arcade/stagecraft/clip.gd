# Generated from ts-src/stagecraft/clip.ts. Edit that file, not this one. [e441851c]

## One animation of a sheet, read once. A count of ticks picks its frame, so a pause stops every clip.
@tool
extends RefCounted
class_name Clip

var name: String
var frames: Array[Texture2D] = []
var frame_count: int
var frames_per_tick: float
var is_loop: bool
## From the pivot to a frame's top left corner, in the sheet's pixels.
var corner: Vector2
## The drawing for facing left, where the sheet has one. Any other clip is mirrored.
var left_twin: Clip = null

func _init(sheet: SpriteFrames, name: String, corner: Vector2) -> void:
	self.name = name
	self.corner = corner
	frame_count = sheet.get_frame_count(name)
	frames_per_tick = sheet.get_animation_speed(name) / Simulation.TICKS_PER_SECOND
	is_loop = sheet.get_animation_loop(name)
	for frame: int in range(frame_count):
		frames.append(sheet.get_frame_texture(name, frame))

## At the clip's own speed. A clip that does not loop holds its last frame.
func frame_after(ticks: int) -> int:
	var played: int = floori(ticks * frames_per_tick)
	return posmod(played, frame_count) if is_loop else mini(played, frame_count - 1)

## With the clip spread over something that is `share` done.
func frame_at(share: float) -> int:
	return clampi(floori(share * frame_count), 0, frame_count - 1)

func duration_ticks() -> int:
	return ceili(frame_count / frames_per_tick)
