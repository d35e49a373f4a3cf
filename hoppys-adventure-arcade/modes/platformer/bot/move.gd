# Generated from ts-src/modes/platformer/bot/move.ts. Edit that file, not this one. [d55b55b0]

## What a thumb does from one foothold to the next. Its times are ticks from its start.
extends RefCounted
class_name PlatformerMove

const NEVER: int = 1000
## No fall in a level that can be seen lasts longer.
const LONGEST_TICKS: int = 200

var side: int
## On the ground, the move lasts this long. In the air, it lasts until a landing or a bounce.
var least_ticks: int = 2
var jump_ticks: int = 0
var second_jump_tick: int = PlatformerMove.NEVER
var steer_until: int = PlatformerMove.NEVER

func _init(side: int) -> void:
	self.side = side

static func walk(side: int, ticks: int) -> PlatformerMove:
	var move: PlatformerMove = PlatformerMove.new(side)
	move.least_ticks = ticks
	return move

static func leap(side: int, jump_ticks: int, second_jump_tick: int, steer_until: int) -> PlatformerMove:
	var move: PlatformerMove = PlatformerMove.new(side)
	move.jump_ticks = jump_ticks
	move.second_jump_tick = second_jump_tick
	move.steer_until = steer_until
	return move

## Plays it on a course, adding its inputs to `frames`. Says whether it ended on a foothold, with no heart lost.
func play(course: PlatformerCourse, frames: Array[int]) -> bool:
	var hero: PlatformerHero = course.hero
	var bounces: int = course.bounces
	# A jump from the ground needs a fresh press. Off a bounce, the button is held on for height.
	var is_stale: bool = hero.is_grounded and jump_ticks > 0 and Buttons.holds(hero.held, Buttons.JUMP)
	var tick: int = -1 if is_stale else 0
	while tick < PlatformerMove.LONGEST_TICKS:
		var frame: int = self.frame_at(tick)
		var hearts: int = course.hearts
		frames.append(frame)
		course.step(frame)
		tick += 1
		if course.outcome == PlatformerCourse.Outcome.FINISHED:
			return true
		if course.hearts < hearts or course.outcome != PlatformerCourse.Outcome.PLAYING:
			return false
		if course.bounces > bounces or (hero.is_grounded and tick >= least_ticks):
			return true
	return false

func frame_at(tick: int) -> int:
	var frame: int = 0
	if side != 0 and tick < steer_until:
		frame = Buttons.RIGHT if side > 0 else Buttons.LEFT
	var is_first_jump: bool = tick >= 0 and tick < jump_ticks and tick < second_jump_tick - 1
	return frame | Buttons.JUMP if is_first_jump or tick >= second_jump_tick else frame
