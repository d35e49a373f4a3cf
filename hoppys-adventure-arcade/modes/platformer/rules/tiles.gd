# Generated from ts-src/modes/platformer/rules/tiles.ts. Edit that file, not this one. [75c1d630]

## A level's tile grid. Everything left or right of the grid is solid, and everything above or below is empty.
@tool
extends RefCounted
class_name PlatformerTiles

const SIZE: int = 64
const EMPTY: int = 0
## A one-way platform: solid only from above.
const LEDGE: int = 1
const SOLID: int = 2
## One stray tile, far away, must not take all the memory.
const MAX_CELLS: int = 4000000
## A box that only touches a tile is not in it.
const EPSILON: float = 0.001

var first_column: int = 0
var first_row: int = 0
var columns: int = 0
var rows: int = 0
var grid: Array[int] = []

## `cells` is as in `PlatformerDrawing`. A grid that would be too large is measured and left empty.
func _init(cells: Array[int]) -> void:
	if cells.is_empty():
		return
	self.measure(cells)
	if self.is_too_large():
		return
	for _cell: int in range(Js.product(columns, rows)):
		grid.append(PlatformerTiles.EMPTY)
	for index: int in range(0, cells.size(), 3):
		var cell_index: int = Js.product(cells[index] - first_column, rows) + cells[index + 1] - first_row
		var tile: int = PlatformerTiles.SOLID if Js.item(cells, index + 2) == PlatformerDrawing.SOLID_SOURCE else PlatformerTiles.LEDGE
		Js.store(grid, cell_index, maxi(grid[cell_index if cell_index >= 0 else Js.index(cell_index)], tile))

static func cell_of(length: float) -> int:
	return Js.floor(length / PlatformerTiles.SIZE)

func is_too_large() -> bool:
	return Js.product(columns, rows) > PlatformerTiles.MAX_CELLS

func left() -> int:
	return Js.product(first_column, PlatformerTiles.SIZE)

func right() -> int:
	return Js.product(first_column + columns, PlatformerTiles.SIZE)

func bottom() -> int:
	return Js.product(first_row + rows, PlatformerTiles.SIZE)

func at(column: int, row: int) -> int:
	var across: int = column - first_column
	var down: int = row - first_row
	if across < 0 or across >= columns:
		return PlatformerTiles.SOLID
	return PlatformerTiles.EMPTY if down < 0 or down >= rows else grid[Js.index(Js.product(across, rows) + down)]

## Whether a box, given by its bottom centre, overlaps a solid tile.
func blocks(x: float, y: float, half_width: float, height: float) -> bool:
	var last_column: int = Js.floor((x + half_width - PlatformerTiles.EPSILON) / PlatformerTiles.SIZE)
	var top_row: int = Js.floor((y - height + PlatformerTiles.EPSILON) / PlatformerTiles.SIZE)
	var last_row: int = Js.floor((y - PlatformerTiles.EPSILON) / PlatformerTiles.SIZE)
	var column: int = Js.floor((x - half_width + PlatformerTiles.EPSILON) / PlatformerTiles.SIZE)
	while column <= last_column:
		var row: int = top_row
		while row <= last_row:
			if self.at(column, row) == PlatformerTiles.SOLID:
				return true
			row += 1
		column += 1
	return false

## The y of the first tile top between two heights, or `Infinity`. The feet must be no wider than a tile.
func floor_between(x: float, half_width: float, from_y: float, to_y: float) -> float:
	var left: int = Js.floor((x - half_width + PlatformerTiles.EPSILON) / PlatformerTiles.SIZE)
	var right: int = Js.floor((x + half_width - PlatformerTiles.EPSILON) / PlatformerTiles.SIZE)
	# Adding 0 turns Node's -0 into the 0 that Godot has.
	var row: int = Js.ceil((from_y - PlatformerTiles.EPSILON) / PlatformerTiles.SIZE) + 0
	while Js.product(row, PlatformerTiles.SIZE) <= to_y:
		if self.at(left, row) != PlatformerTiles.EMPTY or self.at(right, row) != PlatformerTiles.EMPTY:
			return Js.product(row, PlatformerTiles.SIZE)
		row += 1
	return INF

func measure(cells: Array[int]) -> void:
	first_column = cells[0]
	first_row = cells[1]
	var last_column: int = cells[0]
	var last_row: int = cells[1]
	for index: int in range(0, cells.size(), 3):
		first_column = mini(first_column, cells[index])
		first_row = mini(first_row, cells[index + 1])
		last_column = maxi(last_column, cells[index])
		last_row = maxi(last_row, cells[index + 1])
	columns = last_column - first_column + 1
	rows = last_row - first_row + 1
