# Generated from ts-src/modes/candy_survival/view/lens.ts. Edit that file, not this one. [85b8c71c]

## From the grid to the screen. The arena's picture is drawn with the same numbers.
extends RefCounted
class_name CandyLens

const MIDDLE_X: float = 640.0
const TOP_ROW_Y: float = 126.0
const ROW_HEIGHT: float = 32.0
const TOP_CELL_WIDTH: float = 42.0
## A row's cells are this much wider than those of the row behind it.
const WIDENING: float = 0.25

static func point(column: float, row: float) -> Vector2:
	var across: float = (column - 0.5 * (CandyArena.SIZE - 1)) * (CandyLens.TOP_CELL_WIDTH + row * CandyLens.WIDENING)
	return Vector2(CandyLens.MIDDLE_X + across, CandyLens.TOP_ROW_Y + row * CandyLens.ROW_HEIGHT)

static func of_cell(cell: int) -> Vector2:
	return CandyLens.point(CandyArena.x_of(cell), CandyArena.y_of(cell))

static func of_walker(walker: CandyWalker) -> Vector2:
	return CandyLens.point(walker.column(), walker.row())

static func above(point: Vector2, height: float) -> Vector2:
	return Vector2(point.x, point.y - height)
