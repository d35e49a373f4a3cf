# Generated from ts-src/modes/candy_survival/rules/lan/snapshots.ts. Edit that file, not this one. [a35b4e6f]

## A match's whole state as a list of numbers. A received snapshot is validated on a scratch world before use.
@tool
extends RefCounted
class_name CandySnapshots

const MAX_TICK: int = 2000000

var scratch: CandyWorld = CandyWorld.new(RunSetup.new())
var cell_count: int = CandySnapshots.take(scratch).size()

static func take(world: CandyWorld) -> Array[int]:
	var tape: Tape = Tape.new()
	world.sync(tape)
	return Array(tape.cells.map(func(cell: float) -> int: return Js.trunc(cell)), TYPE_INT, &"", null)

static func restore(world: CandyWorld, cells: Array[int]) -> void:
	var tape: Tape = Tape.new()
	for cell: int in cells:
		tape.cells.append(float(cell))
	tape.rewind()
	world.sync(tape)

## The snapshot's tick, or -1 if the rules could not play on from it or the view could not draw it.
func validated_tick(cells: Array[int]) -> int:
	if cells.size() != cell_count:
		return -1
	var world: CandyWorld = scratch
	CandySnapshots.restore(world, cells)
	for player: CandyPlayer in world.players:
		if not world.turn_order.has(player.seat) or not CandySnapshots.is_valid_player(player):
			return -1
	var is_valid: bool = (CandySnapshots.within(world.tick, 0, CandySnapshots.MAX_TICK)
			and CandySnapshots.within(world.phase, CandyWorld.Phase.COUNTDOWN, CandyWorld.Phase.RESULTS)
			and CandySnapshots.within(world.beats_left, 0, CandySurvivalContentTuning.MATCH_BEATS)
			and CandySnapshots.within(world.mekton.face, 0, CandyColours.COUNT - 1)
			and CandySnapshots.within(world.mekton.face_beats, 1, CandySurvivalContentTuning.FACE_BEATS)
			and world.dice.fraction() >= 0.0)
	return world.tick if is_valid else -1

static func is_valid_player(player: CandyPlayer) -> bool:
	var walker: CandyWalker = player.walker
	var lowest_colour: int = 0 if player.stack > 0 else CandyColours.NONE
	return (CandySnapshots.within(walker.cell, 0, CandyArena.CELLS - 1)
			and CandySnapshots.within(walker.next_cell, 0, CandyArena.CELLS - 1)
			and CandySnapshots.within(walker.progress, 0, CandySurvivalContentTuning.STEP_BEATS)
			and CandySnapshots.within(player.stack, 0, CandySurvivalContentTuning.TALLEST_STACK)
			and CandySnapshots.within(player.stack_colour, lowest_colour, CandyColours.COUNT - 1)
			and CandySnapshots.within(player.knocks, 0, CandySurvivalContentTuning.CHARGES)
			and CandySnapshots.within(player.ghosts, 0, CandySurvivalContentTuning.CHARGES)
			and CandySnapshots.is_valid_board(player.board))

static func is_valid_board(board: CandyBoard) -> bool:
	if not CandySnapshots.within(board.main_colour, CandyColours.NONE, CandyColours.COUNT - 1):
		return false
	if not board.counts.all(func(count: int) -> bool: return CandySnapshots.within(count, 0, board.main_count())):
		return false
	return board.total() <= CandySurvivalContentTuning.BOARD_SLOTS

static func within(value: int, low: int, high: int) -> bool:
	return value >= low and value <= high
