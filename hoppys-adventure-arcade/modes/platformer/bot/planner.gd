# Generated from ts-src/modes/platformer/bot/planner.ts. Edit that file, not this one. [259d9ebe]

## Simulates each move in turn, and picks the first that advances to the right and still lets Hoppy stop safely. The
## search is spread over several ticks, so that no frame stalls.
@tool
extends RefCounted
class_name PlatformerPlanner

## Anything further ahead is off the screen, and is assumed to be safe.
const SIGHT: float = 640.0
const MOVES_AHEAD: int = 2
const STALL_MOVES: int = 3
const MIN_PROGRESS: float = 12.0
## Longer than a stone takes to crumble.
const REST_TICKS: int = 36

## The inputs of the move that was picked. Empty until one is.
var choice: Array[int] = []
var is_jump: bool = false
var forward: Array[PlatformerMove] = PlatformerMoves.toward(1)
var in_place: Array[PlatformerMove] = PlatformerMoves.in_place()
var backward: Array[PlatformerMove] = PlatformerMoves.toward(-1)
## In the order that they are tried.
var moves: Array[PlatformerMove] = []
## The moves between the forward ones and this index are tried only as a run-up to a forward move.
var run_ups_end: int = 0
var idle_moves: int = 0
var rest: PlatformerMove = PlatformerMove.walk(0, PlatformerPlanner.REST_TICKS)
var origin: PlatformerCourse
var tried: int = 0
## The first move that Hoppy survives, used when no move is picked.
var fallback: Array[int] = []

func _init(origin: PlatformerCourse) -> void:
	self.origin = origin

func begin(origin: PlatformerCourse) -> void:
	var is_idle: bool = origin.hero.x == self.origin.hero.x and origin.hero.y == self.origin.hero.y
	idle_moves = idle_moves + 1 if is_idle else 0
	self.origin = origin
	tried = 0
	choice = []
	fallback = []
	moves = forward.duplicate()
	if self.is_stalled():
		moves.append_array(in_place.slice(1) + backward)
	run_ups_end = moves.size()
	moves.append_array(in_place + backward)

func try_next() -> void:
	if not choice.is_empty():
		return
	if tried == moves.size():
		choice = fallback
		is_jump = false
		if choice.is_empty():
			var value: PlatformerMove = moves[0]
			value.play(origin.copy(), choice)
		return
	var move: PlatformerMove = moves[tried if tried >= 0 else Js.index(tried)]
	tried += 1
	var frames: Array[int] = []
	var after: PlatformerCourse = origin.copy()
	if not move.play(after, frames):
		return
	if fallback.is_empty():
		fallback = frames
	if move.side <= 0 and tried <= run_ups_end:
		self.try_run_up(after, frames)
		return
	if move.side > 0 and not self.makes_progress(origin, after):
		return
	if not self.is_safe(after, PlatformerPlanner.MOVES_AHEAD):
		return
	choice = frames
	is_jump = move.jump_ticks > 0

## Hoppy has not moved for a while, so the way forward may start from a spring or a bat behind him.
func is_stalled() -> bool:
	return idle_moves % PlatformerPlanner.STALL_MOVES == PlatformerPlanner.STALL_MOVES - 1

func try_run_up(course: PlatformerCourse, run_up: Array[int]) -> void:
	if course.hero.y >= origin.hero.y:
		return
	for move: PlatformerMove in forward:
		var frames: Array[int] = run_up.duplicate()
		var after: PlatformerCourse = course.copy()
		if not move.play(after, frames) or not self.makes_progress(origin, after) or not self.is_safe(after, 1):
			continue
		choice = frames
		is_jump = true
		return

## On a moving platform, only movement relative to the platform counts.
func makes_progress(before: PlatformerCourse, after: PlatformerCourse) -> bool:
	if after.outcome == PlatformerCourse.Outcome.FINISHED:
		return true
	var gain: float = after.hero.x - before.hero.x
	if before.hero.platform != PlatformerHero.NO_PLATFORM and before.hero.platform == after.hero.platform:
		var platform: PlatformerThing = before.level.things[before.hero.platform if before.hero.platform >= 0 else Js.index(before.hero.platform)]
		gain -= platform.x_at(after.clock) - platform.x_at(before.clock)
	return gain >= PlatformerPlanner.MIN_PROGRESS

func is_safe(course: PlatformerCourse, moves_left: int) -> bool:
	if course.outcome == PlatformerCourse.Outcome.FINISHED:
		return true
	if course.hero.x - origin.hero.x > PlatformerPlanner.SIGHT or self.can_stop(course):
		return true
	if moves_left == 0:
		return false
	for move: PlatformerMove in forward:
		var frames: Array[int] = []
		var after: PlatformerCourse = course.copy()
		if move.play(after, frames) and self.makes_progress(course, after) and self.is_safe(after, moves_left - 1):
			return true
	return false

## Whether Hoppy can wait here safely, standing or bouncing on a spring.
func can_stop(course: PlatformerCourse) -> bool:
	var frames: Array[int] = []
	var after: PlatformerCourse = course.copy()
	if not rest.play(after, frames):
		return false
	if after.hero.is_grounded:
		return course.hero.is_grounded and frames.size() == PlatformerPlanner.REST_TICKS
	return after.hero.speed_y < -PlatformerContentFeel.HELD_STOMP_SPEED
