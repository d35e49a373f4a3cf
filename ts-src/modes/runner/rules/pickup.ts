import { Tape } from '../../../core/tape';
import * as RunnerPatterns from '../content/patterns';

/** A coin or a power-up. */
export class RunnerPickup {
  static readonly COIN: int = -1;

  /** An index into `RunnerPatterns.POWERS`, or `COIN`. */
  kind: int = RunnerPickup.COIN;
  x: float = 0.0;
  y: float = 0.0;

  kind_name(): string {
    return this.kind === RunnerPickup.COIN ? 'coin' : RunnerPatterns.POWERS[this.kind];
  }

  sync(tape: Tape): void {
    this.kind = tape.whole(this.kind);
    this.x = tape.real(this.x);
    this.y = tape.real(this.y);
  }
}
