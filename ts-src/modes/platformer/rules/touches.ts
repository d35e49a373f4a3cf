import { range } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { PlatformerKinds } from '../content/kinds';
import { PlatformerThing } from './thing';

/** When Hoppy last took, stomped or stood on each thing: all the state that a level's things have. */
export class PlatformerTouches {
  static readonly NEVER: int = -1;

  /** By a thing's index. */
  private clocks: int[] = [];
  /** The indexes that have one, which keeps a snapshot short. */
  private touched: int[] = [];

  reset(thing_count: int): void {
    this.clocks.length = 0;
    this.touched.length = 0;
    for (const _thing of range(thing_count)) this.clocks.push(PlatformerTouches.NEVER);
  }

  copy_from(other: PlatformerTouches): void {
    this.clocks = other.clocks.slice();
    this.touched = other.touched.slice();
  }

  clock_of(thing: PlatformerThing): int {
    return this.clocks[thing.index];
  }

  is_fresh(thing: PlatformerThing): boolean {
    return this.clocks[thing.index] === PlatformerTouches.NEVER;
  }

  touch(thing: PlatformerThing, clock: int): void {
    if (this.is_fresh(thing)) this.touched.push(thing.index);
    this.clocks[thing.index] = clock;
  }

  /** A flag counts as gone once it is raised. */
  is_gone(thing: PlatformerThing, clock: int): boolean {
    const touched_at = this.clocks[thing.index];
    if (touched_at === PlatformerTouches.NEVER || thing.has_trait('springs')) return false;
    const away_for = clock - touched_at - (thing.has_trait('crumbles') ? PlatformerKinds.CRUMBLE_TICKS : 0);
    return away_for >= 0 && (thing.kind.away_ticks === 0 || away_for < thing.kind.away_ticks);
  }

  is_cracking(thing: PlatformerThing, clock: int): boolean {
    return !this.is_fresh(thing) && clock - this.clocks[thing.index] < PlatformerKinds.CRUMBLE_TICKS;
  }

  sync(tape: Tape): void {
    if (tape.is_reading) this.reset(this.clocks.length);
    this.touched = tape.wholes(this.touched);
    for (const index of this.touched) {
      const clock = tape.whole(this.clocks[index]);
      this.clocks[index] = clock;
    }
  }
}
