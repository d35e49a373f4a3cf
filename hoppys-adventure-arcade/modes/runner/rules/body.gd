# Generated from ts-src/modes/runner/rules/body.ts. Edit that file, not this one. [926292af]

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
var coyote_ticks: int = RunnerTuning.COYOTE_TICKS
var buffer_ticks: int = 0
var last_frame: int = 0

## Returns what he began on this tick: `jump`, `dive`, `slide`, `land` or nothing.
func step(frame: int, speed: float, track: RunnerTrack) -> String:
	var pressed: int = frame & ~self.last_frame
	var was_sliding: bool = self.is_sliding()
	var was_grounded: bool = self.is_grounded
	self.last_frame = frame
	self.x += speed
	var move: String = self.steer(pressed)
	self.fall(Buttons.holds(frame, Buttons.JUMP | Buttons.UP), track)
	self.slide(frame, pressed, track)
	if self.is_sliding() and not was_sliding:
		return "slide"
	return "land" if self.is_grounded and not was_grounded else move

## On a rocket, which takes no steering.
func fly(frame: int, speed: float) -> void:
	self.launch(0.0)
	self.last_frame = frame
	self.x += speed
	self.y = move_toward(self.y, RunnerTuning.ROCKET_HEIGHT_PX, RunnerTuning.ROCKET_CLIMB)

func launch(rise: float) -> void:
	self.rise = rise
	self.is_grounded = false
	self.is_diving = false
	self.can_cut = false
	self.slide_ticks = 0
	self.coyote_ticks = 0
	self.buffer_ticks = 0

func is_sliding() -> bool:
	return self.slide_ticks > 0

func height() -> float:
	return RunnerTuning.SLIDING_PX if self.is_sliding() or self.is_diving else RunnerTuning.STANDING_PX

## Deep in a pit, or against its far wall.
func has_fallen(track: RunnerTrack) -> bool:
	if self.y >= 0.0 or self.rise > 0.0:
		return false
	return self.y <= -RunnerTuning.PIT_DEPTH_PX or not track.is_over_pit(self.x)

func sync(tape: Tape) -> void:
	self.x = tape.real(self.x)
	self.y = tape.real(self.y)
	self.rise = tape.real(self.rise)
	self.is_grounded = tape.flag(self.is_grounded)
	self.slide_ticks = tape.whole(self.slide_ticks)
	self.is_diving = tape.flag(self.is_diving)
	self.can_cut = tape.flag(self.can_cut)
	self.coyote_ticks = tape.whole(self.coyote_ticks)
	self.buffer_ticks = tape.whole(self.buffer_ticks)
	self.last_frame = tape.whole(self.last_frame)

func steer(pressed: int) -> String:
	var wants_jump: bool = Buttons.holds(pressed, Buttons.JUMP | Buttons.UP)
	self.buffer_ticks = RunnerTuning.JUMP_BUFFER_TICKS + 1 if wants_jump else maxi(self.buffer_ticks - 1, 0)
	if self.buffer_ticks > 0 and self.coyote_ticks > 0:
		self.launch(RunnerTuning.JUMP_SPEED)
		self.can_cut = true
		return "jump"
	# Not from inside a pit, where it would undo the rescue.
	if self.is_grounded or self.is_diving or self.y < 0.0 or not Buttons.holds(pressed, Buttons.DOWN):
		return ""
	self.launch(-RunnerTuning.DIVE_SPEED)
	self.is_diving = true
	return "dive"

func fall(holds_jump: bool, track: RunnerTrack) -> void:
	var is_cut: bool = self.can_cut and self.rise > 0.0 and not holds_jump
	var gravity: float = RunnerTuning.HOP_GRAVITY if is_cut else RunnerTuning.GRAVITY
	var floor_y: float = track.floor_under(self.x, self.y + RunnerTuning.SCRAMBLE_PX)
	self.y += self.rise - gravity / 2.0
	self.rise -= gravity
	var was_grounded: bool = self.is_grounded
	self.is_grounded = self.rise <= 0.0 and self.y <= floor_y
	if not self.is_grounded:
		if not was_grounded:
			self.coyote_ticks = maxi(self.coyote_ticks - 1, 0)
		return
	self.y = floor_y
	self.rise = 0.0
	self.can_cut = false
	self.coyote_ticks = RunnerTuning.COYOTE_TICKS

func slide(frame: int, pressed: int, track: RunnerTrack) -> void:
	if not self.is_grounded:
		self.slide_ticks = 0
	elif self.is_diving or Buttons.holds(pressed, Buttons.DOWN):
		self.slide_ticks = RunnerTuning.SLIDE_TICKS
		self.is_diving = false
	elif self.slide_ticks > 1:
		self.slide_ticks -= 1
	else:
		# He never stands up into what he is sliding under.
		var is_covered: bool = self.is_sliding() and track.hazard_at(self.x, self.y, RunnerTuning.STANDING_PX) != null
		self.slide_ticks = 1 if is_covered or Buttons.holds(frame, Buttons.DOWN) else 0
