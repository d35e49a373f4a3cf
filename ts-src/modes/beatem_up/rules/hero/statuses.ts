import { range } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import { BrawlCampaign } from '../../content/campaign';
import * as BrawlItems from '../../content/items';
import { BrawlBody } from '../body';
import { BrawlWorld } from '../world';

/** Hoppy's temporary effects, each on its own timer. */
export class BrawlStatuses {
  /** One for each row of `BrawlItems.STATUSES`. */
  ticks_left: int[] = [];

  clear(): void {
    this.ticks_left.length = 0;
    for (const _status of BrawlItems.STATUSES) this.ticks_left.push(0);
  }

  apply(world: BrawlWorld, bearer: BrawlBody, status: string): void {
    const row = BrawlCampaign.row_of(BrawlItems.STATUSES, status);
    this.ticks_left[row] = BrawlItems.STATUSES[row].ticks;
    world.events.cue('status', bearer, status, this.ticks_left[row]);
  }

  has(row: int): boolean {
    return this.ticks_left[row] > 0;
  }

  end(row: int): void {
    this.ticks_left[row] = 0;
  }

  step(): void {
    for (const row of range(this.ticks_left.length)) {
      if (this.has(row)) this.ticks_left[row] -= 1;
    }
  }

  speed_share(): float {
    let share: float = 1.0;
    for (const row of range(this.ticks_left.length)) {
      if (this.has(row)) share *= BrawlItems.STATUSES[row].speed_share;
    }
    return share;
  }

  /** -1 while movement is reversed. */
  steering(): int {
    return this.has(BrawlItems.CONFUSED) ? -1 : 1;
  }

  /** Strength Down takes one off a blow, but never its last point. */
  weaken(damage: int): int {
    return this.has(BrawlItems.STRENGTH_DOWN) ? Math.max(1, damage - 1) : damage;
  }

  sync(tape: Tape): void {
    this.ticks_left = tape.wholes(this.ticks_left);
  }
}
