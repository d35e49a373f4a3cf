# Generated from ts-src/modes/platformer/bot/planner.ts. Edit that file, not this one. [e20a9ecd]

## Picks the next move by imagining each in turn: the first that gains ground to the right, and after which Hoppy can
## still come to a safe stop. It tries a few on each tick, so that no frame stalls.
extends RefCounted
class_name PlatformerPlanner

## What lies further ahead than this is off the screen, and is hoped for.
const SIGHT: float = 640.0
const MOVES_AHEAD: int = 2
const PATIENCE_MOVES: int = 3
const LEAST_GAIN: float = 12.0
## Longer than a stone takes to crumble.
const REST_TICKS: int = 36

## The inputs of the move that was picked. Empty until one is.
var choice: Array[int] = []
var is_jump: bool = false
var onward: Array[PlatformerMove] = PlatformerMoves.toward(1)
var in_place: Array[PlatformerMove] = PlatformerMoves.in_place()
var back: Array[PlatformerMove] = PlatformerMoves.toward(-1)
## In the order that they are tried.
var moves: Array[PlatformerMove] = []
## The moves after the onward ones and before this are tried only as the first half of a way on.
var run_ups_end: int = 0
var idle_moves: int = 0
var rest: PlatformerMove = PlatformerMove.walk(0, PlatformerPlanner.REST_TICKS)
var origin: PlatformerCourse
var tried: int = 0
## The first move that at least does no harm by itself.
var fallback: Array[int] = []

func _init(origin: PlatformerCourse) -> void:
	self.origin = origin

func begin(origin: PlatformerCourse) -> void:
	var is_idle: bool = origin.hero.x == self.origin.hero.x and origin.hero.y == self.origin.hero.y
	self.idle_moves = self.idle_moves + 1 if is_idle else 0
	self.origin = origin
	self.tried = 0
	self.choice = []
	self.fallback = []
	self.moves = self.onward.duplicate()
	if self.is_stalled():
		self.moves.append_array(self.in_place.slice(1))
		self.moves.append_array(self.back)
	self.run_ups_end = self.moves.size()
	self.moves.append_array(self.in_place)
	self.moves.append_array(self.back)

func try_next() -> void:
	if not self.choice.is_empty():
		return
	if self.tried == self.moves.size():
		self.choice = self.fallback
		self.is_jump = false
		if self.choice.is_empty():
			self.moves[0].play(self.origin.copy(), self.choice)
		return
	var move: PlatformerMove = self.moves[self.tried]
	self.tried += 1
	var frames: Array[int] = []
	var after: PlatformerCourse = self.origin.copy()
	if not move.play(after, frames):
		return
	if self.fallback.is_empty():
		self.fallback = frames
	if move.side <= 0 and self.tried <= self.run_ups_end:
		self.try_run_up(after, frames)
		return
	if move.side > 0 and not self.gains(self.origin, after):
		return
	if not self.is_safe(after, PlatformerPlanner.MOVES_AHEAD):
		return
	self.choice = frames
	self.is_jump = move.jump_ticks > 0

## He has waited a while, so the way on may begin with a spring or a bat that he has passed.
func is_stalled() -> bool:
	return self.idle_moves % PlatformerPlanner.PATIENCE_MOVES == PlatformerPlanner.PATIENCE_MOVES - 1

func try_run_up(course: PlatformerCourse, run_up: Array[int]) -> void:
	if course.hero.y >= self.origin.hero.y:
		return
	for move: PlatformerMove in self.onward:
		var frames: Array[int] = run_up.duplicate()
		var after: PlatformerCourse = course.copy()
		if not move.play(after, frames) or not self.gains(self.origin, after) or not self.is_safe(after, 1):
			continue
		self.choice = frames
		self.is_jump = true
		return

## Being carried is no gain: on one platform, only his place on it counts.
func gains(before: PlatformerCourse, after: PlatformerCourse) -> bool:
	if after.outcome == PlatformerCourse.Outcome.FINISHED:
		return true
	var gain: float = after.hero.x - before.hero.x
	if before.hero.platform != PlatformerHero.NO_PLATFORM and before.hero.platform == after.hero.platform:
		var platform: PlatformerThing = before.level.things[before.hero.platform]
		gain -= platform.x_at(after.clock) - platform.x_at(before.clock)
	return gain >= PlatformerPlanner.LEAST_GAIN

func is_safe(course: PlatformerCourse, moves_left: int) -> bool:
	if course.outcome == PlatformerCourse.Outcome.FINISHED:
		return true
	if course.hero.x - self.origin.hero.x > PlatformerPlanner.SIGHT or self.can_stop(course):
		return true
	if moves_left == 0:
		return false
	for move: PlatformerMove in self.onward:
		var frames: Array[int] = []
		var after: PlatformerCourse = course.copy()
		if move.play(after, frames) and self.gains(course, after) and self.is_safe(after, moves_left - 1):
			return true
	return false

## On his feet, or bouncing on a spring.
func can_stop(course: PlatformerCourse) -> bool:
	var frames: Array[int] = []
	var after: PlatformerCourse = course.copy()
	if not self.rest.play(after, frames):
		return false
	if after.hero.is_grounded:
		return course.hero.is_grounded and frames.size() == PlatformerPlanner.REST_TICKS
	return after.hero.speed_y < -PlatformerFeel.HELD_STOMP_SPEED
