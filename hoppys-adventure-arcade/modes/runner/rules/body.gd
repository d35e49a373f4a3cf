# Generated from ts-src/modes/runner/rules/body.ts. Edit that file, not this one. [2bedcd4f]

## How Hoppy moves: the jump, the slide and the dive, with their forgiveness.
extends RefCounted
class_name RunnerBody

var x: float = 0.0
## Of his feet.
var y: float = 0.0
var rise: float = 0.0
var is_grounded: bool = true
var slide_ticks: int = 0
var is_diving: bool = false
## Rising from a jump of his own, which letting go cuts short.
var can_cut: bool = false
var coyote_ticks: int = RunnerContentTuning.COYOTE_TICKS
var buffer_ticks: int = 0
var last_frame: int = 0

## Returns what he began on this tick: `jump`, `dive`, `slide`, `land` or nothing.
func step(frame: int, speed: float, track: RunnerTrack) -> String:
	var pressed: int = Js.int32(frame & ~last_frame)
	var was_sliding: bool = self.is_sliding()
	var was_grounded: bool = is_grounded
	last_frame = frame
	x += speed
	var move: String = self.steer(pressed)
	self.fall(Buttons.holds(frame, 20), track)
	self.slide(frame, pressed, track)
	if self.is_sliding() and not was_sliding:
		return "slide"
	return "land" if is_grounded and not was_grounded else move

## On a rocket, which takes no steering.
func fly(frame: int, speed: float) -> void:
	self.launch(0.0)
	last_frame = frame
	x += speed
	y = move_toward(y, RunnerContentTuning.ROCKET_HEIGHT_PX, RunnerContentTuning.ROCKET_CLIMB)

func launch(rise: float) -> void:
	self.rise = rise
	is_grounded = false
	is_diving = false
	can_cut = false
	slide_ticks = 0
	coyote_ticks = 0
	buffer_ticks = 0

func is_sliding() -> bool:
	return slide_ticks > 0

func height() -> float:
	return RunnerContentTuning.SLIDING_PX if self.is_sliding() or is_diving else RunnerContentTuning.STANDING_PX

## Deep in a pit, or against its far wall.
func has_fallen(track: RunnerTrack) -> bool:
	if y >= 0.0 or rise > 0.0:
		return false
	return y <= -RunnerContentTuning.PIT_DEPTH_PX or not track.is_over_pit(x)

func sync(tape: Tape) -> void:
	x = tape.real(x)
	y = tape.real(y)
	rise = tape.real(rise)
	is_grounded = tape.flag(is_grounded)
	slide_ticks = tape.whole(slide_ticks)
	is_diving = tape.flag(is_diving)
	can_cut = tape.flag(can_cut)
	coyote_ticks = tape.whole(coyote_ticks)
	buffer_ticks = tape.whole(buffer_ticks)
	last_frame = tape.whole(last_frame)

func steer(pressed: int) -> String:
	var wants_jump: bool = Buttons.holds(pressed, 20)
	buffer_ticks = RunnerContentTuning.JUMP_BUFFER_TICKS + 1 if wants_jump else maxi(buffer_ticks - 1, 0)
	if buffer_ticks > 0 and coyote_ticks > 0:
		self.launch(RunnerContentTuning.JUMP_SPEED)
		can_cut = true
		return "jump"
	# Not from inside a pit, where it would undo the rescue.
	if is_grounded or is_diving or y < 0.0 or not Buttons.holds(pressed, Buttons.DOWN):
		return ""
	self.launch(-RunnerContentTuning.DIVE_SPEED)
	is_diving = true
	return "dive"

func fall(holds_jump: bool, track: RunnerTrack) -> void:
	var is_cut: bool = can_cut and rise > 0.0 and not holds_jump
	var gravity: float = RunnerContentTuning.HOP_GRAVITY if is_cut else RunnerContentTuning.GRAVITY
	var floor_y: float = track.floor_under(x, y + RunnerContentTuning.SCRAMBLE_PX)
	y += rise - gravity / 2.0
	rise -= gravity
	var was_grounded: bool = is_grounded
	is_grounded = rise <= 0.0 and y <= floor_y
	if not is_grounded:
		if not was_grounded:
			coyote_ticks = maxi(coyote_ticks - 1, 0)
		return
	y = floor_y
	rise = 0.0
	can_cut = false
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
		# He never stands up into what he is sliding under.
		var is_covered: bool = self.is_sliding() and track.hazard_at(x, y, RunnerContentTuning.STANDING_PX) != null
		slide_ticks = 1 if is_covered or Buttons.holds(frame, Buttons.DOWN) else 0
