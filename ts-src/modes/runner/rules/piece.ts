import { Tape } from '../../../core/tape';
import { type Obstacle, RunnerObstacles } from '../content/obstacles';

/** An obstacle on the track. */
export class RunnerPiece {
  /** Counts up from 0 along the track. */
  id: int = 0;
  kind: int = 0;
  /** The x of the piece's centre at the moment that Hoppy reaches it. */
  x: float = 0.0;
  width: float = 0.0;

  spec(): Obstacle {
    return RunnerObstacles.ALL[this.kind];
  }

  /** A drifting piece's position depends on Hoppy's, so the two meet at `x` at any speed. */
  x_seen_from(hoppy_x: float): float {
    return this.x + (this.x - hoppy_x) * this.spec().drift;
  }

  /** Whether Hoppy is within `margin` of the piece's width. */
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
