import { count_of } from '../../../../core/lists';
import { range } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import { Status, STATUSES } from '../../content/statuses';
import { BrawlBody } from '../body';
import { BrawlWorld } from '../world';

/** Hoppy's temporary effects, each on its own timer. */
export class BrawlStatuses {
  /** One for each `Status`. */
  ticks_left: int[] = [];

  clear(): void {
    this.ticks_left.length = 0;
    for (const _status of STATUSES) this.ticks_left.push(0);
  }

  apply(world: BrawlWorld, bearer: BrawlBody, status: Status): void {
    this.ticks_left[status] = STATUSES[status].ticks;
    world.events.cue('status', bearer, STATUSES[status].name, this.ticks_left[status]);
  }

  has(status: Status): boolean {
    return this.ticks_left[status] > 0;
  }

  end(status: Status): void {
    this.ticks_left[status] = 0;
  }

  has_any(): boolean {
    return count_of(this.ticks_left, 0) < this.ticks_left.length;
  }

  step(): void {
    if (!this.has_any()) return;
    for (const row of range(this.ticks_left.length)) {
      if (this.ticks_left[row] > 0) this.ticks_left[row] -= 1;
    }
  }

  speed_share(): float {
    if (!this.has_any()) return 1.0;
    let share: float = 1.0;
    for (const row of range(this.ticks_left.length)) {
      if (this.ticks_left[row] > 0) share *= STATUSES[row].speed_share;
    }
    return share;
  }

  /** -1 while movement is reversed. */
  steering(): int {
    return this.has(Status.CONFUSED) ? -1 : 1;
  }

  /** Strength Down takes one point off the damage, down to a least of 1. */
  weaken(damage: int): int {
    return this.has(Status.STRENGTH_DOWN) ? Math.max(1, damage - 1) : damage;
  }

  sync(tape: Tape): void {
    this.ticks_left = tape.wholes(this.ticks_left);
  }
}
