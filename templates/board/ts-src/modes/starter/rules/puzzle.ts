import { Tape } from '../../../core/tape';
import { type StarterSwap } from '../content/layout';
import { type StarterLevel } from '../content/levels';
import { StarterBoard } from './board';

/** One deal of a level: the board, what is still to collect, and the moves left. Nothing here takes any time. */
export class StarterPuzzle {
  board: StarterBoard;
  /** By kind. */
  orders: int[];
  moves: int;

  constructor(level: StarterLevel, deal_seed: int) {
    this.board = new StarterBoard(level.kinds, deal_seed);
    this.orders = level.orders.slice();
    this.moves = level.moves;
  }

  /** The swap must be legal. */
  play(swap: StarterSwap): void {
    this.moves -= 1;
    this.board.swap(swap.from, swap.to);
  }

  /** Counts the matched gems against the orders, and returns their cells, for `board.refill`. */
  collect(): int[] {
    const cells = this.board.matched_cells();
    for (const cell of cells) {
      const kind = this.board.gems[cell];
      if (this.is_wanted(kind)) this.orders[kind] -= 1;
    }
    return cells;
  }

  is_wanted(kind: int): boolean {
    return kind < this.orders.length && this.orders[kind] > 0;
  }

  is_solved(): boolean {
    return this.orders.every((left) => left === 0);
  }

  sync(tape: Tape): void {
    this.board.sync(tape);
    this.orders = tape.wholes(this.orders);
    this.moves = tape.whole(this.moves);
  }
}
