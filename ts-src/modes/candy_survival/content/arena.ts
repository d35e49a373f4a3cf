import { range } from '../../../core/math';

/** The grid. A cell is one int, `y * SIZE + x`. */
export class CandyArena {
  static readonly SIZE: int = 18;
  static readonly CELLS: int = 324;
  static readonly NOWHERE: int = -1;
  /** Mekton's column and row, in the middle of his sticky 3x3. */
  static readonly CENTRE: int = 8;
  static readonly MEKTON: int = 152;
  /** (2, 2), (16, 2), (2, 16) and (16, 16): nearest to Mekton first. */
  static readonly SPAWNS: int[] = [38, 52, 290, 304];
  /** (8, 6), (6, 8), (10, 8) and (8, 10): the open cells within reach of Mekton. */
  static readonly PADS: int[] = [116, 150, 154, 188];

  static cell(x: int, y: int): int {
    return y * CandyArena.SIZE + x;
  }

  static x_of(cell: int): int {
    return cell % CandyArena.SIZE;
  }

  static y_of(cell: int): int {
    return Math.floor(cell / CandyArena.SIZE);
  }

  /** The cell at an offset from `cell`, or `NOWHERE` outside the grid. */
  static beside(cell: int, across: int, down: int): int {
    const x = CandyArena.x_of(cell) + across;
    const y = CandyArena.y_of(cell) + down;
    if (Math.min(x, y) < 0 || Math.max(x, y) >= CandyArena.SIZE) return CandyArena.NOWHERE;
    return CandyArena.cell(x, y);
  }

  static is_sticky(cell: int): boolean {
    const x = CandyArena.x_of(cell);
    const y = CandyArena.y_of(cell);
    if (Math.min(x, y) === 0 || Math.max(x, y) === CandyArena.SIZE - 1) return true;
    return Math.abs(x - CandyArena.CENTRE) <= 1 && Math.abs(y - CandyArena.CENTRE) <= 1;
  }

  /** The Manhattan distance, ignoring walls. */
  static steps(from: int, to: int): int {
    return (
      Math.abs(CandyArena.x_of(from) - CandyArena.x_of(to)) + Math.abs(CandyArena.y_of(from) - CandyArena.y_of(to))
    );
  }

  /** The same cell, or any of the eight round it. */
  static are_adjacent(first: int, second: int): boolean {
    const across = Math.abs(CandyArena.x_of(first) - CandyArena.x_of(second));
    return across <= 1 && Math.abs(CandyArena.y_of(first) - CandyArena.y_of(second)) <= 1;
  }

  static nearest_open(from: int): int {
    let nearest: int = CandyArena.SPAWNS[0];
    for (const cell of range(CandyArena.CELLS)) {
      const is_nearer = CandyArena.steps(from, cell) < CandyArena.steps(from, nearest);
      if (is_nearer && !CandyArena.is_sticky(cell)) nearest = cell;
    }
    return nearest;
  }
}
