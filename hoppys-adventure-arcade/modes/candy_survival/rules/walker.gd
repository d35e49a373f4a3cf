# Generated from ts-src/modes/candy_survival/rules/walker.ts. Edit that file, not this one. [69032f16]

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
		if not Buttons.holds(frame, direction) or Buttons.holds(self.held, direction):
			continue
		self.newest = direction
		self.is_tap_waiting = true
	self.held = frame

## Plays one beat.
func advance(is_ghost: bool) -> void:
	if not self.is_moving():
		self.set_off(is_ghost)
	if not self.is_moving():
		return
	self.progress += 1
	if self.progress < CandyTuning.STEP_BEATS:
		return
	self.cell = self.next_cell
	self.progress = 0

func forget_tap() -> void:
	self.is_tap_waiting = false

func put(cell: int) -> void:
	self.cell = cell
	self.next_cell = cell
	self.progress = 0

func is_moving() -> bool:
	return self.next_cell != self.cell

## Also true between two steps, and against a wall.
func is_walking() -> bool:
	return self.is_moving() or Buttons.holds(self.held, self.heading)

## The cell that it is mostly in.
func place() -> int:
	return self.next_cell if self.progress * 2 >= CandyTuning.STEP_BEATS else self.cell

func column() -> float:
	return lerpf(CandyArena.x_of(self.cell), CandyArena.x_of(self.next_cell), float(self.progress) / CandyTuning.STEP_BEATS)

func row() -> float:
	return lerpf(CandyArena.y_of(self.cell), CandyArena.y_of(self.next_cell), float(self.progress) / CandyTuning.STEP_BEATS)

func sync(tape: Tape) -> void:
	self.cell = tape.whole(self.cell)
	self.next_cell = tape.whole(self.next_cell)
	self.progress = tape.whole(self.progress)
	self.heading = tape.whole(self.heading)
	self.held = tape.whole(self.held)
	self.newest = tape.whole(self.newest)
	self.is_tap_waiting = tape.flag(self.is_tap_waiting)

func set_off(is_ghost: bool) -> void:
	var wants_newest: bool = self.is_tap_waiting or Buttons.holds(self.held, self.newest)
	self.is_tap_waiting = false
	if wants_newest and self.try_step(self.newest, is_ghost):
		return
	# A diagonal into a wall slides along it.
	for direction: int in CandyWalker.DIRECTIONS:
		if Buttons.holds(self.held, direction) and self.try_step(direction, is_ghost):
			return

func try_step(direction: int, is_ghost: bool) -> bool:
	var next: int = CandyWalker.neighbour(self.cell, direction)
	self.heading = direction
	if next == CandyArena.NOWHERE or (not is_ghost and CandyArena.is_sticky(next)):
		return false
	self.next_cell = next
	return true
