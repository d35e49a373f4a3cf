import { Bot } from '../../../core/bot';
import { Dice } from '../../../core/dice';
import { Gestures } from '../../../core/gestures';
import { type Reflex, Reflexes } from '../../../core/reflexes';
import { StarterLayout, type StarterSwap } from '../content/layout';
import { StarterPhase } from '../rules/phase';
import { StarterSolver } from '../rules/solver';
import { StarterWorld } from '../rules/world';

/** Plays the solver's swap, by a drag or by two taps. When it overlooks that one, it plays any that matches. */
export class StarterBot extends Bot {
  private world: StarterWorld;
  private reflex: Reflex;
  private dice: Dice;
  private gestures: Gestures = new Gestures();

  constructor(world: StarterWorld, reflex: Reflex, run_seed: int) {
    super();
    this.world = world;
    this.reflex = reflex;
    // A seed of its own, so that the bot's rolls differ from the world's.
    this.dice = new Dice(run_seed + 1);
  }

  next_frame(): int {
    if (this.gestures.is_idle() && this.world.phase === StarterPhase.CHOOSE) this.plan(this.choose());
    return this.gestures.next_frame();
  }

  private choose(): StarterSwap {
    const puzzle = this.world.puzzle;
    if (!this.dice.chance(this.reflex.overlook_odds)) return StarterSolver.best_swap(puzzle)!;
    const swaps = StarterLayout.SWAPS.filter((swap) => puzzle.board.is_legal(swap));
    return swaps[this.dice.roll(0, swaps.length - 1)];
  }

  private plan(swap: StarterSwap): void {
    const from_x = StarterLayout.x_of(swap.from);
    const from_y = StarterLayout.y_of(swap.from);
    const to_x = StarterLayout.x_of(swap.to);
    const to_y = StarterLayout.y_of(swap.to);
    this.gestures.wait(Reflexes.roll_delay(this.reflex, this.dice));
    if (this.dice.chance(0.5)) {
      this.gestures.drag(from_x, from_y, to_x, to_y);
    } else {
      this.gestures.tap(from_x, from_y);
      this.gestures.wait(this.reflex.reaction_ticks);
      this.gestures.tap(to_x, to_y);
    }
  }
}
