import { Tape } from '../../../../core/tape';
import * as BrawlHero from '../../content/hero';
import { BrawlMoves } from '../../content/moves';

/** Which step of the three-step chain comes next. */
export class BrawlCombo {
  private next_step: int = 0;
  private gap_ticks: int = 0;

  /** The step to swing now, from 0. */
  advance(): int {
    const step = this.next_step;
    this.next_step = (step + 1) % BrawlMoves.COMBO_STEPS;
    this.gap_ticks = 0;
    return step;
  }

  /** Counts a tick between swings. */
  wait(): void {
    if (this.next_step === 0) return;
    this.gap_ticks += 1;
    if (this.gap_ticks > BrawlHero.CHAIN_GAP_TICKS) this.reset();
  }

  reset(): void {
    this.next_step = 0;
    this.gap_ticks = 0;
  }

  sync(tape: Tape): void {
    this.next_step = tape.whole(this.next_step);
    this.gap_ticks = tape.whole(this.gap_ticks);
  }
}
