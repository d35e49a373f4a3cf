# Generated from ts-src/modes/candy_survival/view/projection.ts. Edit that file, not this one. [cf7a7b14]

## From the grid to the screen. The arena's picture is drawn with the same numbers.
@tool
extends RefCounted
class_name CandyProjection

const MIDDLE_X: float = 640.0
const TOP_ROW_Y: float = 126.0
const ROW_HEIGHT: float = 32.0
const TOP_CELL_WIDTH: float = 42.0
## A row's cells are this much wider than those of the row behind it.
const WIDENING: float = 0.25

static func point(column: float, row: float) -> Vector2:
	var across: float = (column - 0.5 * (CandyArena.SIZE - 1)) * (CandyProjection.TOP_CELL_WIDTH + row * CandyProjection.WIDENING)
	return Vector2(CandyProjection.MIDDLE_X + across, CandyProjection.TOP_ROW_Y + row * CandyProjection.ROW_HEIGHT)

static func of_cell(cell: int) -> Vector2:
	return CandyProjection.point(CandyArena.x_of(cell), CandyArena.y_of(cell))

static func of_walker(walker: CandyWalker) -> Vector2:
	return CandyProjection.point(walker.column(), walker.row())

static func above(point: Vector2, height: float) -> Vector2:
	return Vector2(point.x, point.y - height)
