# Generated from ts-src/modes/platformer/bot/move.ts. Edit that file, not this one. [da209d03]

## The inputs that take Hoppy from one foothold to the next. Times are ticks from the move's start.
@tool
extends RefCounted
class_name PlatformerMove

const NEVER: int = 1000
## Longer than any fall that fits on the screen.
const MAX_TICKS: int = 200

var side: int
## On the ground, the move lasts this long. In the air, it lasts until a landing or a bounce.
var min_ticks: int = 2
var jump_ticks: int = 0
var second_jump_tick: int = PlatformerMove.NEVER
var steer_until: int = PlatformerMove.NEVER

func _init(side: int) -> void:
	self.side = side

static func walk(side: int, ticks: int) -> PlatformerMove:
	var move: PlatformerMove = PlatformerMove.new(side)
	move.min_ticks = ticks
	return move

static func leap(side: int, jump_ticks: int, second_jump_tick: int, steer_until: int) -> PlatformerMove:
	var move: PlatformerMove = PlatformerMove.new(side)
	move.jump_ticks = jump_ticks
	move.second_jump_tick = second_jump_tick
	move.steer_until = steer_until
	return move

## Plays the move on `course` and adds its inputs to `frames`. True if Hoppy lands or bounces with no heart lost.
func play(course: PlatformerCourse, frames: Array[int]) -> bool:
	var hero: PlatformerHero = course.hero
	var bounces: int = course.bounces
	# A jump from the ground needs a fresh press. Off a bounce, the button is held on for height.
	var must_release_jump: bool = hero.is_grounded and jump_ticks > 0 and Buttons.holds(hero.held, Buttons.JUMP)
	var tick: int = -1 if must_release_jump else 0
	while tick < PlatformerMove.MAX_TICKS:
		var frame: int = self.frame_at(tick)
		var hearts: int = course.hearts
		frames.append(frame)
		course.step(frame)
		tick += 1
		if course.outcome == PlatformerCourse.Outcome.FINISHED:
			return true
		if course.hearts < hearts or course.outcome != PlatformerCourse.Outcome.PLAYING:
			return false
		if course.bounces > bounces or (hero.is_grounded and tick >= min_ticks):
			return true
	return false

func frame_at(tick: int) -> int:
	var frame: int = 0
	if side != 0 and tick < steer_until:
		frame = Buttons.RIGHT if side > 0 else Buttons.LEFT
	var is_first_jump: bool = tick >= 0 and tick < jump_ticks and tick < second_jump_tick - 1
	return frame | Buttons.JUMP if is_first_jump or tick >= second_jump_tick else frame
