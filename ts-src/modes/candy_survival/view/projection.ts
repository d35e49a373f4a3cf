import { CandyArena } from '../content/arena';
import { CandyWalker } from '../rules/walker';

/** From the grid to the screen. The arena's picture is drawn with the same numbers. */
export class CandyProjection {
  static readonly MIDDLE_X: float = 640.0;
  private static readonly TOP_ROW_Y: float = 126.0;
  private static readonly ROW_HEIGHT: float = 32.0;
  private static readonly TOP_CELL_WIDTH: float = 42.0;
  /** A row's cells are this much wider than those of the row behind it. */
  private static readonly WIDENING: float = 0.25;

  static point(column: float, row: float): Vector2 {
    const across =
      (column - 0.5 * (CandyArena.SIZE - 1)) * (CandyProjection.TOP_CELL_WIDTH + row * CandyProjection.WIDENING);
    return Vector2(CandyProjection.MIDDLE_X + across, CandyProjection.TOP_ROW_Y + row * CandyProjection.ROW_HEIGHT);
  }

  static of_cell(cell: int): Vector2 {
    return CandyProjection.point(CandyArena.x_of(cell), CandyArena.y_of(cell));
  }

  static of_walker(walker: CandyWalker): Vector2 {
    return CandyProjection.point(walker.column(), walker.row());
  }

  static above(point: Vector2, height: float): Vector2 {
    return Vector2(point.x, point.y - height);
  }
}
