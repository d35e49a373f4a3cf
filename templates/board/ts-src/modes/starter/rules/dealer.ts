import { Dice } from '../../../core/dice';
import { range } from '../../../core/math';
import { type StarterLevel } from '../content/levels';
import { StarterTuning } from '../content/tuning';
import { StarterPuzzle } from './puzzle';
import { StarterSolver } from './solver';

/** Generate and verify: a deal reaches the player only after the solver has won it. */
export class StarterDealer {
  private static readonly MAX_SEED: int = 1000000000;

  static verified_seed(level: StarterLevel, dice: Dice): int {
    for (const _deal of range(StarterTuning.MAX_DEALS)) {
      const deal_seed = dice.roll(0, StarterDealer.MAX_SEED);
      if (StarterSolver.solves(new StarterPuzzle(level, deal_seed))) return deal_seed;
    }
    return level.fallback_seed;
  }
}
