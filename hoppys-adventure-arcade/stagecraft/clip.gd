# Generated from ts-src/stagecraft/clip.ts. Edit that file, not this one. [79824824]

## One animation of a sheet, read once. A count of ticks picks its frame, so a pause stops every clip.
@tool
extends RefCounted
class_name Clip

## Godot keeps durations in 32 bits, which must not put a frame's end a tick late.
const ROUNDING: float = 0.001

var name: String
var frames: Array[Texture2D] = []
var frame_count: int
var frames_per_tick: float
## The sum of the frames' durations, each of which is 1 unless the sheet says otherwise.
var length: float = 0.0
## The running sum of those durations. It is empty when they are all 1.
var frame_ends: Array[float] = []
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
	var is_even: bool = true
	for frame: int in range(frame_count):
		var duration: float = sheet.get_frame_duration(name, frame)
		frames.append(sheet.get_frame_texture(name, frame))
		length += duration
		frame_ends.append(length)
		if duration != 1.0:
			is_even = false
	if is_even:
		frame_ends.clear()

## At the clip's own speed. A clip that does not loop holds its last frame.
func frame_after(ticks: int) -> int:
	if not frame_ends.is_empty():
		return self.uneven_frame(ticks * frames_per_tick, is_loop)
	var played: int = floori(ticks * frames_per_tick)
	return posmod(played, frame_count) if is_loop else mini(played, frame_count - 1)

## As `frame_after`, but it repeats whether or not the clip loops.
func repeated_frame_after(ticks: int) -> int:
	if not frame_ends.is_empty():
		return self.uneven_frame(ticks * frames_per_tick, true)
	return posmod(floori(ticks * frames_per_tick), frame_count)

## With the clip spread over something that is `share` done.
func frame_at(share: float) -> int:
	if not frame_ends.is_empty():
		return self.uneven_frame(share * length, false)
	return clampi(floori(share * frame_count), 0, frame_count - 1)

func duration_ticks() -> int:
	return ceili(length / frames_per_tick)

func uneven_frame(time: float, repeats: bool) -> int:
	var place: float = fposmod(time + Clip.ROUNDING, length) if repeats else time + Clip.ROUNDING
	var frame: int = 0
	while frame < frame_count - 1 and place >= frame_ends[frame]:
		frame += 1
	return frame
