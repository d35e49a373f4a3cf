# Generated from ts-src/modes/candy_survival/content/arena.ts. Edit that file, not this one. [2a850fe4]

## The grid. A cell is one int, `y * SIZE + x`.
@tool
extends RefCounted
class_name CandyArena

const SIZE: int = 18
const CELLS: int = 324
const NOWHERE: int = -1
## Mekton's column and row, in the middle of his sticky 3x3.
const CENTRE: int = 8
const MEKTON: int = 152
## (2, 2), (16, 2), (2, 16) and (16, 16): nearest to Mekton first.
const SPAWNS: Array[int] = [38, 52, 290, 304]
## (8, 6), (6, 8), (10, 8) and (8, 10): the open cells within reach of Mekton.
const PADS: Array[int] = [116, 150, 154, 188]

static func cell(x: int, y: int) -> int:
	return Js.product(y, CandyArena.SIZE) + x

static func x_of(cell: int) -> int:
	return cell % CandyArena.SIZE

static func y_of(cell: int) -> int:
	return floori(float(cell) / CandyArena.SIZE)

## The cell at an offset from `cell`, or `NOWHERE` outside the grid.
static func beside(cell: int, across: int, down: int) -> int:
	var x: int = CandyArena.x_of(cell) + across
	var y: int = CandyArena.y_of(cell) + down
	if mini(x, y) < 0 or maxi(x, y) >= CandyArena.SIZE:
		return CandyArena.NOWHERE
	return CandyArena.cell(x, y)

static func is_sticky(cell: int) -> bool:
	var x: int = CandyArena.x_of(cell)
	var y: int = CandyArena.y_of(cell)
	if mini(x, y) == 0 or maxi(x, y) == CandyArena.SIZE - 1:
		return true
	return absi(x - CandyArena.CENTRE) <= 1 and absi(y - CandyArena.CENTRE) <= 1

## The Manhattan distance, ignoring walls.
static func steps(from: int, to: int) -> int:
	return absi(CandyArena.x_of(from) - CandyArena.x_of(to)) + absi(CandyArena.y_of(from) - CandyArena.y_of(to))

## The same cell, or any of the eight round it.
static func are_adjacent(first: int, second: int) -> bool:
	var across: int = absi(CandyArena.x_of(first) - CandyArena.x_of(second))
	return across <= 1 and absi(CandyArena.y_of(first) - CandyArena.y_of(second)) <= 1

static func nearest_open(from: int) -> int:
	var nearest: int = CandyArena.SPAWNS[0]
	for cell: int in range(CandyArena.CELLS):
		var is_nearer: bool = CandyArena.steps(from, cell) < CandyArena.steps(from, nearest)
		if is_nearer and not CandyArena.is_sticky(cell):
			nearest = cell
	return nearest
