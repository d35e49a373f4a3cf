# Generated from ts-src/modes/candy_survival/rules/walker.ts. Edit that file, not this one. [b8c824f7]

## Moves a player from cell to cell. Only walls block a player, so a LAN client can predict its own path from its input.
@tool
extends RefCounted
class_name CandyWalker

const DIRECTIONS: Array[int] = [1, 2, 4, 8]

## The cell that the player last arrived in.
var cell: int = 0
## Equal to `cell` while the player stands still.
var next_cell: int = 0
## Beats into the step.
var progress: int = 0
## The facing direction, as its button.
var heading: int = Buttons.DOWN
var held: int = 0
## The direction pressed last, which has priority over other held directions.
var last_pressed: int = 0
## A tap during a step is buffered for the next step.
var has_buffered_tap: bool = false

static func neighbour(cell: int, direction: int) -> int:
	var across: int = Buttons.axis(direction, Buttons.LEFT, Buttons.RIGHT)
	return CandyArena.beside(cell, across, Buttons.axis(direction, Buttons.UP, Buttons.DOWN))

func read(frame: int) -> void:
	for direction: int in CandyWalker.DIRECTIONS:
		if not Buttons.holds(frame, direction) or Buttons.holds(held, direction):
			continue
		last_pressed = direction
		has_buffered_tap = true
	held = frame

## Plays one beat.
func advance(is_ghost: bool) -> void:
	if not self.is_moving():
		self.start_step(is_ghost)
	if not self.is_moving():
		return
	progress += 1
	if progress < CandySurvivalContentTuning.STEP_BEATS:
		return
	cell = next_cell
	progress = 0

func clear_buffered_tap() -> void:
	has_buffered_tap = false

func put(cell: int) -> void:
	self.cell = cell
	next_cell = cell
	progress = 0

func is_moving() -> bool:
	return next_cell != cell

## Unlike `is_moving`, also true between two steps and while pushing against a wall.
func is_walking() -> bool:
	return self.is_moving() or Buttons.holds(held, heading)

func nearest_cell() -> int:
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
	last_pressed = tape.whole(last_pressed)
	has_buffered_tap = tape.flag(has_buffered_tap)

func start_step(is_ghost: bool) -> void:
	var wants_last_pressed: bool = has_buffered_tap or Buttons.holds(held, last_pressed)
	has_buffered_tap = false
	if wants_last_pressed and self.try_step(last_pressed, is_ghost):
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
