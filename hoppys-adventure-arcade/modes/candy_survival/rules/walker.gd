# Generated from ts-src/modes/candy_survival/rules/walker.ts. Edit that file, not this one. [499e07ce]

## Walks from cell to cell. Only walls stop it, so its path follows from its own input alone.
extends RefCounted
class_name CandyWalker

const DIRECTIONS: Array[int] = [1, 2, 4, 8]

## The cell that it last arrived in.
var cell: int = 0
## Equal to `cell` while it stands.
var next_cell: int = 0
## Beats into the step.
var progress: int = 0
## A direction's button.
var heading: int = Buttons.DOWN
var held: int = 0
## The direction pressed last, which outranks others that are held.
var newest: int = 0
## A tap in mid-step is kept for the next one.
var is_tap_waiting: bool = false

static func neighbour(cell: int, direction: int) -> int:
	var across: int = Buttons.axis(direction, Buttons.LEFT, Buttons.RIGHT)
	return CandyArena.beside(cell, across, Buttons.axis(direction, Buttons.UP, Buttons.DOWN))

func read(frame: int) -> void:
	for direction: int in CandyWalker.DIRECTIONS:
		if not Buttons.holds(frame, direction) or Buttons.holds(held, direction):
			continue
		newest = direction
		is_tap_waiting = true
	held = frame

## Plays one beat.
func advance(is_ghost: bool) -> void:
	if not self.is_moving():
		self.set_off(is_ghost)
	if not self.is_moving():
		return
	progress += 1
	if progress < CandySurvivalContentTuning.STEP_BEATS:
		return
	cell = next_cell
	progress = 0

func forget_tap() -> void:
	is_tap_waiting = false

func put(cell: int) -> void:
	self.cell = cell
	next_cell = cell
	progress = 0

func is_moving() -> bool:
	return next_cell != cell

## Also true between two steps, and against a wall.
func is_walking() -> bool:
	return self.is_moving() or Buttons.holds(held, heading)

## The cell that it is mostly in.
func place() -> int:
	return next_cell if Js.product(progress, 2) >= CandySurvivalContentTuning.STEP_BEATS else cell

func column() -> float:
	return lerpf(CandyArena.x_of(cell), CandyArena.x_of(next_cell), float(progress) / CandySurvivalContentTuning.STEP_BEATS)

func row() -> float:
	return lerpf(CandyArena.y_of(cell), CandyArena.y_of(next_cell), float(progress) / CandySurvivalContentTuning.STEP_BEATS)

func sync(tape: Tape) -> void:
	cell = tape.whole(cell)
	next_cell = tape.whole(next_cell)
	progress = tape.whole(progress)
	heading = tape.whole(heading)
	held = tape.whole(held)
	newest = tape.whole(newest)
	is_tap_waiting = tape.flag(is_tap_waiting)

func set_off(is_ghost: bool) -> void:
	var wants_newest: bool = is_tap_waiting or Buttons.holds(held, newest)
	is_tap_waiting = false
	if wants_newest and self.try_step(newest, is_ghost):
		return
	# A diagonal into a wall slides along it.
	for direction: int in CandyWalker.DIRECTIONS:
		if Buttons.holds(held, direction) and self.try_step(direction, is_ghost):
			return

func try_step(direction: int, is_ghost: bool) -> bool:
	var next: int = CandyWalker.neighbour(cell, direction)
	heading = direction
	if next == CandyArena.NOWHERE or (not is_ghost and CandyArena.is_sticky(next)):
		return false
	next_cell = next
	return true
