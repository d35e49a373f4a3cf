# Generated from ts-src/modes/candy_survival/rules/lan/snapshots.ts. Edit that file, not this one. [65a43f58]

## A whole match as a list of numbers. One from the network is tried on a spare world before it is believed.
extends RefCounted
class_name CandySnapshots

const LAST_TICK: int = 2000000

var spare: CandyWorld = CandyWorld.new(RunSetup.new())
var cell_count: int = 0

func _init() -> void:
	cell_count = CandySnapshots.take(spare).size()

static func take(world: CandyWorld) -> Array[int]:
	var tape: Tape = Tape.new()
	world.sync(tape)
	var cells: Array[int] = []
	for cell: float in tape.cells:
		cells.append(Js.trunc(cell))
	return cells

static func restore(world: CandyWorld, cells: Array[int]) -> void:
	var tape: Tape = Tape.new()
	for cell: int in cells:
		tape.cells.append(float(cell))
	tape.rewind()
	world.sync(tape)

## The snapshot's tick, or -1 if the rules could not play on from it or the view could not draw it.
func tick_of(cells: Array[int]) -> int:
	if cells.size() != cell_count:
		return -1
	var world: CandyWorld = spare
	CandySnapshots.restore(world, cells)
	for player: CandyPlayer in world.players:
		if not world.turn_order.has(player.seat) or not CandySnapshots.is_sound_player(player):
			return -1
	var is_sound: bool = (CandySnapshots.within(world.tick, 0, CandySnapshots.LAST_TICK)
			and CandySnapshots.within(world.phase, CandyWorld.Phase.COUNTDOWN, CandyWorld.Phase.RESULTS)
			and CandySnapshots.within(world.beats_left, 0, CandySurvivalContentTuning.MATCH_BEATS)
			and CandySnapshots.within(world.mekton.face, 0, CandyColours.COUNT - 1)
			and CandySnapshots.within(world.mekton.face_beats, 1, CandySurvivalContentTuning.FACE_BEATS)
			and world.dice.fraction() >= 0.0)
	return world.tick if is_sound else -1

static func is_sound_player(player: CandyPlayer) -> bool:
	var walker: CandyWalker = player.walker
	var lowest_colour: int = 0 if player.stack > 0 else CandyColours.NONE
	return (CandySnapshots.within(walker.cell, 0, CandyArena.CELLS - 1)
			and CandySnapshots.within(walker.next_cell, 0, CandyArena.CELLS - 1)
			and CandySnapshots.within(walker.progress, 0, CandySurvivalContentTuning.STEP_BEATS)
			and CandySnapshots.within(player.stack, 0, CandySurvivalContentTuning.TALLEST_STACK)
			and CandySnapshots.within(player.stack_colour, lowest_colour, CandyColours.COUNT - 1)
			and CandySnapshots.within(player.knocks, 0, CandySurvivalContentTuning.CHARGES)
			and CandySnapshots.within(player.ghosts, 0, CandySurvivalContentTuning.CHARGES)
			and CandySnapshots.is_sound_board(player.board))

static func is_sound_board(board: CandyBoard) -> bool:
	if not CandySnapshots.within(board.main_colour, CandyColours.NONE, CandyColours.COUNT - 1):
		return false
	for count: int in board.counts:
		if not CandySnapshots.within(count, 0, board.main_count()):
			return false
	return board.total() <= CandySurvivalContentTuning.BOARD_SLOTS

static func within(value: int, low: int, high: int) -> bool:
	return value >= low and value <= high
