import { range } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { PlatformerKinds } from '../content/kinds';
import { PlatformerThing } from './thing';

/** When Hoppy last collected, stomped or stood on each thing. A level's things have no other state. */
export class PlatformerTouches {
  static readonly NEVER: int = -1;

  /** The level's clock at the last touch, by a thing's index. */
  private clocks: int[] = [];
  /** The indexes of the touched things. Snapshots store only these. */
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

  is_untouched(thing: PlatformerThing): boolean {
    return this.clocks[thing.index] === PlatformerTouches.NEVER;
  }

  touch(thing: PlatformerThing, clock: int): void {
    if (this.is_untouched(thing)) this.touched.push(thing.index);
    this.clocks[thing.index] = clock;
  }

  /** A flag counts as gone once it is raised. */
  is_gone(thing: PlatformerThing, clock: int): boolean {
    const touched_at = this.clocks[thing.index];
    if (touched_at === PlatformerTouches.NEVER || thing.has_trait('springs')) return false;
    const away_for = clock - touched_at - (thing.has_trait('crumbles') ? PlatformerKinds.CRUMBLE_TICKS : 0);
    return away_for >= 0 && (thing.kind.respawn_ticks === 0 || away_for < thing.kind.respawn_ticks);
  }

  is_cracking(thing: PlatformerThing, clock: int): boolean {
    return !this.is_untouched(thing) && clock - this.clocks[thing.index] < PlatformerKinds.CRUMBLE_TICKS;
  }

  sync(tape: Tape): void {
    if (tape.is_reading) this.reset(this.clocks.length);
    this.touched = tape.wholes(this.touched);
    for (const index of this.touched) this.clocks[index] = tape.whole(this.clocks[index]);
  }
}
