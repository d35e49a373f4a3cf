# Generated from ts-src/modes/candy_survival/rules/floor.ts. Edit that file, not this one. [4ca77616]

## The tiles that lie in the arena.
@tool
extends RefCounted
class_name CandyFloor

## Each row is stored on the tape as one number in this base, with a digit for each cell.
const ROW_BASE: int = 5

## A colour or `NONE` for each cell. Change it through `lay` and `take`, which keep the counts.
var tiles: Array[int] = []
var counts: Array[int] = [0, 0, 0, 0]

func _init() -> void:
	for _cell: int in range(CandyArena.CELLS):
		tiles.append(CandyColours.NONE)

## Scatters tiles at random, and starts again until the floor is playable.
func deal(dice: Dice) -> void:
	while not self.is_playable():
		self.clear()
		for colour: int in range(CandyColours.COUNT):
			self.scatter(dice, colour, CandySurvivalContentTuning.DEALT_PER_COLOUR, CandyArena.SPAWNS)

## Each colour can make a blueprint, every tile can be walked to, and every spawn has tiles close by.
func is_playable() -> bool:
	if counts.any(func(count: int) -> bool: return count < CandySurvivalContentTuning.BLUEPRINT_SLOTS):
		return false
	for cell: int in range(CandyArena.CELLS):
		if not (cell < tiles.size() and tiles[cell] == CandyColours.NONE) and CandyArena.is_sticky(cell):
			return false
	for spawn: int in CandyArena.SPAWNS:
		if not (self.count_near(spawn) >= CandySurvivalContentTuning.SPAWN_TILES):
			return false
	return true

## Adds tiles on free cells until there are `wanted` of the colour, and returns how many were added.
func scatter(dice: Dice, colour: int, wanted: int, taken_cells: Array[int]) -> int:
	var free_cells: Array[int] = []
	for cell: int in range(CandyArena.CELLS):
		if not (cell < tiles.size() and tiles[cell] == CandyColours.NONE) or CandyArena.is_sticky(cell):
			continue
		if not taken_cells.has(cell) and not CandyArena.PADS.has(cell):
			free_cells.append(cell)
	var added: int = clampi(wanted - counts[colour if colour >= 0 else Js.index(colour)], 0, free_cells.size())
	for _tile: int in range(added):
		var index: int = dice.roll(0, free_cells.size() - 1)
		self.lay(free_cells[index if index >= 0 else Js.index(index)], colour)
		JsArray.splice(free_cells, index, 1)
	return added

func lay(cell: int, colour: int) -> void:
	self.take(cell)
	Js.store(tiles, cell, colour)
	if colour != CandyColours.NONE:
		counts[colour if colour >= 0 else Js.index(colour)] += 1

## Removes the cell's tile and returns its colour, or `NONE`.
func take(cell: int) -> int:
	var colour: Variant = Js.item(tiles, cell)
	Js.store(tiles, cell, CandyColours.NONE)
	if colour != CandyColours.NONE:
		counts[colour if colour >= 0 else Js.index(colour)] -= 1
	return colour

func clear() -> void:
	tiles.fill(CandyColours.NONE)
	counts.fill(0)

func total() -> int:
	var total: int = 0
	for count: int in counts:
		total += count
	return total

func sync(tape: Tape) -> void:
	for y: int in range(CandyArena.SIZE):
		var row: int = tape.whole(self.packed_row(y))
		if tape.is_reading:
			self.unpack_row(y, row)

func packed_row(y: int) -> int:
	var row: int = 0
	for cell: int in range(Js.product(y + 1, CandyArena.SIZE) - 1, Js.product(y, CandyArena.SIZE) - 1, -1):
		row = Js.product(row, CandyFloor.ROW_BASE) + tiles[cell if cell >= 0 else Js.index(cell)] + 1
	return row

func unpack_row(y: int, row: int) -> void:
	var rest: int = row
	for x: int in range(CandyArena.SIZE):
		self.lay(CandyArena.cell(x, y), posmod(rest, CandyFloor.ROW_BASE) - 1)
		rest = floori(float(rest) / CandyFloor.ROW_BASE)

func count_near(spawn: int) -> int:
	var count: int = 0
	for cell: int in range(CandyArena.CELLS):
		if cell < tiles.size() and tiles[cell] == CandyColours.NONE:
			continue
		if CandyArena.steps(spawn, cell) <= CandySurvivalContentTuning.SPAWN_STEPS:
			count += 1
	return count
