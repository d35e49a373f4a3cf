import { StarterLayout, type StarterSwap } from '../content/layout';
import { StarterTuning } from '../content/tuning';
import { StarterPuzzle } from './puzzle';

/** A competent player, which judges a swap only by what is on the board. The dealer, the bots and the hint all use it. */
export class StarterSolver {
  /** Plays the puzzle out, so give it one that is not in play. True means that a way to win has been found. */
  static solves(puzzle: StarterPuzzle): boolean {
    const board = puzzle.board;
    while (puzzle.moves > 0 && !puzzle.is_solved()) {
      const swap = StarterSolver.best_swap(puzzle);
      if (swap === null) return false;
      puzzle.play(swap);
      for (let cells = puzzle.collect(); cells.length > 0; cells = puzzle.collect()) board.refill(cells);
      if (board.is_dead()) board.deal();
    }
    return puzzle.is_solved();
  }

  /** Of equal swaps it takes the lowest, which moves the most gems. Null on a dead board. */
  static best_swap(puzzle: StarterPuzzle): StarterSwap | null {
    let best: StarterSwap | null = null;
    let best_worth: int = 1;
    for (const swap of StarterLayout.SWAPS) {
      const worth = StarterSolver.worth(puzzle, swap.from, swap.to) + StarterSolver.worth(puzzle, swap.to, swap.from);
      if (worth < best_worth) continue;
      best = swap;
      best_worth = worth;
    }
    return best;
  }

  private static worth(puzzle: StarterPuzzle, from: int, to: int): int {
    const size = puzzle.board.match_size_after(from, to);
    return size > 0 && puzzle.is_wanted(puzzle.board.gems[from]) ? size * StarterTuning.ORDER_WORTH : size;
  }
}
