import { range } from '../../../core/math';

/** Two cells that are neighbours. */
export interface StarterSwap {
  from: int;
  to: int;
}

/** Where the board lies in the picture, in pixels. Its cells are numbered row by row, from 0 at the top left. */
export class StarterLayout {
  static readonly WIDTH: int = 1280; // portrait: 720
  static readonly HEIGHT: int = 720; // portrait: 1280
  static readonly LEFT: int = 332; // portrait: 52
  static readonly TOP: int = 52; // portrait: 480
  static readonly CELL_PX: int = 88;
  /** The board has this many columns, and this many rows. */
  static readonly SIZE: int = 7;
  static readonly CELLS: int = StarterLayout.SIZE * StarterLayout.SIZE;
  static readonly NO_CELL: int = -1;
  /** Each pair of neighbours once, from the top down. */
  static readonly SWAPS: StarterSwap[] = StarterLayout.list_swaps();

  static cell(column: int, row: int): int {
    const is_on_board = Math.min(column, row) >= 0 && Math.max(column, row) < StarterLayout.SIZE;
    return is_on_board ? row * StarterLayout.SIZE + column : StarterLayout.NO_CELL;
  }

  static column_of(cell: int): int {
    return cell % StarterLayout.SIZE;
  }

  static row_of(cell: int): int {
    return Math.floor(cell / StarterLayout.SIZE);
  }

  static beside(cell: int, across: int, down: int): int {
    return StarterLayout.cell(StarterLayout.column_of(cell) + across, StarterLayout.row_of(cell) + down);
  }

  static are_neighbours(first: int, second: int): boolean {
    const columns = Math.abs(StarterLayout.column_of(first) - StarterLayout.column_of(second));
    return columns + Math.abs(StarterLayout.row_of(first) - StarterLayout.row_of(second)) === 1;
  }

  static cell_at(x: int, y: int): int {
    const column = Math.floor((x - StarterLayout.LEFT) / StarterLayout.CELL_PX);
    return StarterLayout.cell(column, Math.floor((y - StarterLayout.TOP) / StarterLayout.CELL_PX));
  }

  /** Of the cell's middle, as is `y_of`. */
  static x_of(cell: int): int {
    return StarterLayout.LEFT + Math.floor((StarterLayout.column_of(cell) + 0.5) * StarterLayout.CELL_PX);
  }

  static y_of(cell: int): int {
    return StarterLayout.TOP + Math.floor((StarterLayout.row_of(cell) + 0.5) * StarterLayout.CELL_PX);
  }

  private static list_swaps(): StarterSwap[] {
    const swaps: StarterSwap[] = [];
    for (const cell of range(StarterLayout.CELLS)) {
      if (StarterLayout.column_of(cell) > 0) swaps.push({ from: cell - 1, to: cell });
      if (StarterLayout.row_of(cell) > 0) swaps.push({ from: cell - StarterLayout.SIZE, to: cell });
    }
    return swaps;
  }
}
