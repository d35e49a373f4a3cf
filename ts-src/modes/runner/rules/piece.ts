import { Tape } from '../../../core/tape';
import { type Obstacle, RunnerObstacles } from '../content/obstacles';

/** An obstacle on the track. */
export class RunnerPiece {
  /** Counts up from 0 along the track. */
  id: int = 0;
  kind: int = 0;
  /** Of its middle, when Hoppy gets there. */
  x: float = 0.0;
  width: float = 0.0;

  spec(): Obstacle {
    return RunnerObstacles.ALL[this.kind];
  }

  /** One that drifts closes in as Hoppy does, so they meet at `x` whatever his speed. */
  x_seen_from(hoppy_x: float): float {
    return this.x + (this.x - hoppy_x) * this.spec().drift;
  }

  /** Whether Hoppy is within `margin` of its span. */
  spans(hoppy_x: float, margin: float): boolean {
    return Math.abs(this.x_seen_from(hoppy_x) - hoppy_x) < this.width / 2.0 + margin;
  }

  sync(tape: Tape): void {
    this.id = tape.whole(this.id);
    this.kind = tape.whole(this.kind);
    this.x = tape.real(this.x);
    this.width = tape.real(this.width);
  }
}
