# Generated from ts-src/modes/runner/rules/body.ts. Edit that file, not this one. [28b862df]

## Hoppy's movement: the jump, the slide and the dive, with coyote time and a jump buffer.
@tool
extends RefCounted
class_name RunnerBody

var x: float = 0.0
## The height of Hoppy's feet.
var y: float = 0.0
var speed_y: float = 0.0
var is_grounded: bool = true
var slide_ticks: int = 0
var is_diving: bool = false
## Whether releasing jump shortens this rise: true for a jump, false for a rescue from a pit.
var can_cut_rise: bool = false
var coyote_ticks: int = RunnerContentTuning.COYOTE_TICKS
var buffer_ticks: int = 0
var last_frame: int = 0

## Returns the move that began on this tick: `jump`, `dive`, `slide`, `land` or an empty string.
func step(frame: int, speed: float, track: RunnerTrack) -> String:
	var pressed: int = Js.int32(frame & ~last_frame)
	var was_sliding: bool = self.is_sliding()
	var was_grounded: bool = is_grounded
	last_frame = frame
	x += speed
	var move: String = self.apply_input(pressed)
	self.fall(Buttons.holds(frame, 20), track)
	self.slide(frame, pressed, track)
	if self.is_sliding() and not was_sliding:
		return "slide"
	return "land" if is_grounded and not was_grounded else move

## One tick on the rocket, which ignores input.
func fly(frame: int, speed: float) -> void:
	self.launch(0.0)
	last_frame = frame
	x += speed
	y = move_toward(y, RunnerContentTuning.ROCKET_HEIGHT_PX, RunnerContentTuning.ROCKET_CLIMB)

func launch(speed_y: float) -> void:
	self.speed_y = speed_y
	is_grounded = false
	is_diving = false
	can_cut_rise = false
	slide_ticks = 0
	coyote_ticks = 0
	buffer_ticks = 0

func is_sliding() -> bool:
	return slide_ticks > 0

func height() -> float:
	return RunnerContentTuning.SLIDING_PX if self.is_sliding() or is_diving else RunnerContentTuning.STANDING_PX

## Deep in a pit, or against its far wall.
func has_fallen(track: RunnerTrack) -> bool:
	if y >= 0.0 or speed_y > 0.0:
		return false
	return y <= -RunnerContentTuning.PIT_DEPTH_PX or not track.is_over_pit(x)

func sync(tape: Tape) -> void:
	x = tape.real(x)
	y = tape.real(y)
	speed_y = tape.real(speed_y)
	is_grounded = tape.flag(is_grounded)
	slide_ticks = tape.whole(slide_ticks)
	is_diving = tape.flag(is_diving)
	can_cut_rise = tape.flag(can_cut_rise)
	coyote_ticks = tape.whole(coyote_ticks)
	buffer_ticks = tape.whole(buffer_ticks)
	last_frame = tape.whole(last_frame)

func apply_input(pressed: int) -> String:
	var wants_jump: bool = Buttons.holds(pressed, 20)
	buffer_ticks = RunnerContentTuning.JUMP_BUFFER_TICKS + 1 if wants_jump else maxi(buffer_ticks - 1, 0)
	if buffer_ticks > 0 and coyote_ticks > 0:
		self.launch(RunnerContentTuning.JUMP_SPEED)
		can_cut_rise = true
		return "jump"
	# No dive inside a pit, where it would cancel the rescue.
	if is_grounded or is_diving or y < 0.0 or not Buttons.holds(pressed, Buttons.DOWN):
		return ""
	self.launch(-RunnerContentTuning.DIVE_SPEED)
	is_diving = true
	return "dive"

func fall(holds_jump: bool, track: RunnerTrack) -> void:
	var is_cut: bool = can_cut_rise and speed_y > 0.0 and not holds_jump
	var gravity: float = RunnerContentTuning.HOP_GRAVITY if is_cut else RunnerContentTuning.GRAVITY
	var floor_y: float = track.floor_under(x, y + RunnerContentTuning.STEP_UP_PX)
	y += speed_y - gravity / 2.0
	speed_y -= gravity
	var was_grounded: bool = is_grounded
	is_grounded = speed_y <= 0.0 and y <= floor_y
	if not is_grounded:
		if not was_grounded:
			coyote_ticks = maxi(coyote_ticks - 1, 0)
		return
	y = floor_y
	speed_y = 0.0
	can_cut_rise = false
	coyote_ticks = RunnerContentTuning.COYOTE_TICKS

func slide(frame: int, pressed: int, track: RunnerTrack) -> void:
	if not is_grounded:
		slide_ticks = 0
	elif is_diving or Buttons.holds(pressed, Buttons.DOWN):
		slide_ticks = RunnerContentTuning.SLIDE_TICKS
		is_diving = false
	elif slide_ticks > 1:
		slide_ticks -= 1
	else:
		# The slide continues while standing up would hit a hazard.
		var is_covered: bool = self.is_sliding() and track.hazard_at(x, y, RunnerContentTuning.STANDING_PX) != null
		slide_ticks = 1 if is_covered or Buttons.holds(frame, Buttons.DOWN) else 0
