import { range } from '../../../core/math';
import { PlatformerDrawing } from '../content/drawing';

/** A level's tile grid. Everything left or right of the grid is solid, and everything above or below is empty. */
export class PlatformerTiles {
  static readonly SIZE: int = 64;
  static readonly EMPTY: int = 0;
  /** A one-way platform: solid only from above. */
  static readonly LEDGE: int = 1;
  static readonly SOLID: int = 2;
  /** One stray tile, far away, must not take all the memory. */
  static readonly MAX_CELLS: int = 4000000;
  /** A box that only touches a tile is not in it. */
  private static readonly EPSILON: float = 0.001;

  first_column: int = 0;
  first_row: int = 0;
  columns: int = 0;
  rows: int = 0;
  private grid: int[] = [];

  /** `cells` is as in `PlatformerDrawing`. A grid that would be too large is measured and left empty. */
  constructor(cells: int[]) {
    if (cells.length === 0) return;
    this.measure(cells);
    if (this.is_too_large()) return;
    for (const _cell of range(this.columns * this.rows)) this.grid.push(PlatformerTiles.EMPTY);
    for (const index of range(0, cells.length, 3)) {
      const cell_index = (cells[index] - this.first_column) * this.rows + cells[index + 1] - this.first_row;
      const tile = cells[index + 2] === PlatformerDrawing.SOLID_SOURCE ? PlatformerTiles.SOLID : PlatformerTiles.LEDGE;
      this.grid[cell_index] = Math.max(this.grid[cell_index], tile);
    }
  }

  static cell_of(length: float): int {
    return Math.floor(length / PlatformerTiles.SIZE);
  }

  is_too_large(): boolean {
    return this.columns * this.rows > PlatformerTiles.MAX_CELLS;
  }

  left(): int {
    return this.first_column * PlatformerTiles.SIZE;
  }

  right(): int {
    return (this.first_column + this.columns) * PlatformerTiles.SIZE;
  }

  bottom(): int {
    return (this.first_row + this.rows) * PlatformerTiles.SIZE;
  }

  at(column: int, row: int): int {
    const across = column - this.first_column;
    const down = row - this.first_row;
    if (across < 0 || across >= this.columns) return PlatformerTiles.SOLID;
    return down < 0 || down >= this.rows ? PlatformerTiles.EMPTY : this.grid[across * this.rows + down];
  }

  /** Whether a box, given by its bottom centre, overlaps a solid tile. */
  blocks(x: float, y: float, half_width: float, height: float): boolean {
    const last_column = Math.floor((x + half_width - PlatformerTiles.EPSILON) / PlatformerTiles.SIZE);
    const top_row = Math.floor((y - height + PlatformerTiles.EPSILON) / PlatformerTiles.SIZE);
    const last_row = Math.floor((y - PlatformerTiles.EPSILON) / PlatformerTiles.SIZE);
    let column = Math.floor((x - half_width + PlatformerTiles.EPSILON) / PlatformerTiles.SIZE);
    while (column <= last_column) {
      let row = top_row;
      while (row <= last_row) {
        if (this.at(column, row) === PlatformerTiles.SOLID) return true;
        row += 1;
      }
      column += 1;
    }
    return false;
  }

  /** The y of the first tile top between two heights, or `Infinity`. The feet must be no wider than a tile. */
  floor_between(x: float, half_width: float, from_y: float, to_y: float): float {
    const left = Math.floor((x - half_width + PlatformerTiles.EPSILON) / PlatformerTiles.SIZE);
    const right = Math.floor((x + half_width - PlatformerTiles.EPSILON) / PlatformerTiles.SIZE);
    // Adding 0 turns Node's -0 into the 0 that Godot has.
    let row = Math.ceil((from_y - PlatformerTiles.EPSILON) / PlatformerTiles.SIZE) + 0;
    while (row * PlatformerTiles.SIZE <= to_y) {
      if (this.at(left, row) !== PlatformerTiles.EMPTY || this.at(right, row) !== PlatformerTiles.EMPTY) {
        return row * PlatformerTiles.SIZE;
      }
      row += 1;
    }
    return Infinity;
  }

  private measure(cells: int[]): void {
    this.first_column = cells[0];
    this.first_row = cells[1];
    let last_column = cells[0];
    let last_row = cells[1];
    for (const index of range(0, cells.length, 3)) {
      this.first_column = Math.min(this.first_column, cells[index]);
      this.first_row = Math.min(this.first_row, cells[index + 1]);
      last_column = Math.max(last_column, cells[index]);
      last_row = Math.max(last_row, cells[index + 1]);
    }
    this.columns = last_column - this.first_column + 1;
    this.rows = last_row - this.first_row + 1;
  }
}
