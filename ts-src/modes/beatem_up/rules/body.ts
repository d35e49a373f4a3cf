import { Tape } from '../../../core/tape';

/** Anything with a place on the street: `x` along it, `y` toward the camera, `z` above the ground. */
export class BrawlBody {
  id: int = 0;
  x: float = 0.0;
  y: float = 0.0;
  z: float = 0.0;
  facing: int = 1;

  place(at_x: float, at_y: float): void {
    this.x = at_x;
    this.y = at_y;
  }

  /** 1 when the other is to the right, -1 when to the left. */
  side_of(other: BrawlBody): int {
    if (other.x === this.x) return this.facing;
    return other.x > this.x ? 1 : -1;
  }

  /** The distance along the street plus the distance across it. */
  steps_to(other: BrawlBody): float {
    return Math.abs(other.x - this.x) + Math.abs(other.y - this.y);
  }

  is_near(other: BrawlBody, reach_px: float, lane_px: float): boolean {
    return Math.abs(other.x - this.x) <= reach_px && Math.abs(other.y - this.y) <= lane_px;
  }

  sync(tape: Tape): void {
    this.id = tape.whole(this.id);
    this.x = tape.real(this.x);
    this.y = tape.real(this.y);
    this.z = tape.real(this.z);
    this.facing = tape.whole(this.facing);
  }
}
