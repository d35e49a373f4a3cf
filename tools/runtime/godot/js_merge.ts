/** Merges the sorted runs of one TimSort, two at a time. Index 0 is the earlier run, and index 1 the later. */
export class JsMerge {
  private static readonly EARLIER: int = 0;
  private static readonly LATER: int = 1;
  /** After this many items in a row from one run, a search is likely to be quicker than comparing each. */
  private static readonly LONG_STREAK: int = 7;

  private compare: Callable;
  /** Adapts to the data, and carries over from one merge to the next. */
  private streak_limit: int = JsMerge.LONG_STREAK;
  private runs: unknown[][] = [];
  /** What is left of each run lies from its `low` to just before its `high`. */
  private low: int[] = [];
  private high: int[] = [];
  /** Whether items are taken from the low ends, or else from the high ends. */
  private is_forward: boolean = true;
  private result: unknown[] = [];

  constructor(compare: Callable) {
    this.compare = compare;
  }

  join(earlier: unknown[], later: unknown[]): unknown[] {
    this.runs = [earlier, later];
    this.low = [0, 0];
    this.high = [earlier.size(), later.size()];
    this.result = [];
    this.result.resize(earlier.size() + later.size());
    // The start of the earlier run and the end of the later are often in place already.
    this.is_forward = true;
    this.take_streak(JsMerge.EARLIER);
    if (this.count(JsMerge.EARLIER) > 0) {
      this.is_forward = false;
      this.take_streak(JsMerge.LATER);
      this.is_forward = this.count(JsMerge.EARLIER) <= this.count(JsMerge.LATER);
      if (this.count(JsMerge.LATER) > 0) this.interleave();
    }
    const leader = this.leader();
    this.take(leader, this.count(leader));
    this.take(1 - leader, this.count(1 - leader));
    return this.result;
  }

  private interleave(): void {
    this.take(this.leader(), 1);
    while (!this.has_used_device()) {
      this.take_singly();
      if (!this.has_used_device()) this.take_streaks();
    }
  }

  private take_singly(): void {
    let last_side: int = -1;
    let streak: int = 0;
    while (streak < this.streak_limit && !this.has_used_device()) {
      const side = this.goes_next(JsMerge.LATER, 0) ? JsMerge.LATER : JsMerge.EARLIER;
      this.take(side, 1);
      streak = side === last_side ? streak + 1 : 1;
      last_side = side;
    }
  }

  private take_streaks(): void {
    let longest: int = JsMerge.LONG_STREAK;
    this.streak_limit += 1;
    while (longest >= JsMerge.LONG_STREAK) {
      this.streak_limit = maxi(1, this.streak_limit - 1);
      longest = 0;
      for (const side of range(2)) {
        const streak = this.take_streak(side);
        longest = maxi(longest, streak);
        if (this.has_used_device()) return;
        this.take(1 - side, 1);
        if (this.has_used_device()) return;
      }
    }
    this.streak_limit += 1;
  }

  /** Takes all of a run's items that go before the other's next, by doubling steps and then by halving. */
  private take_streak(side: int): int {
    let least: int = 0;
    let probe: int = 0;
    while (probe < this.count(side) && this.goes_next(side, probe)) {
      least = probe + 1;
      probe = 2 * probe + 1;
    }
    let most: int = mini(probe, this.count(side));
    while (least < most) {
      const half = (most - least) >> 1;
      const middle = this.is_forward ? least + half : most - 1 - half;
      if (this.goes_next(side, middle)) {
        least = middle + 1;
      } else {
        most = middle;
      }
    }
    this.take(side, least);
    return least;
  }

  /** Whether the item `depth` places into a run is to be taken before the other run's next. */
  private goes_next(side: int, depth: int): boolean {
    const earlier = this.peek(JsMerge.EARLIER, side === JsMerge.EARLIER ? depth : 0);
    const later = this.peek(JsMerge.LATER, side === JsMerge.LATER ? depth : 0);
    const order = this.compare.call(later, earlier) as float;
    return order < 0.0 ? side === this.leader() : side !== this.leader();
  }

  /** The run that goes next when the two are out of order. */
  private leader(): int {
    return this.is_forward ? JsMerge.LATER : JsMerge.EARLIER;
  }

  /** The other run's last item is known to go after all of the leader's. */
  private has_used_device(): boolean {
    const leader = this.leader();
    return this.count(leader) === 0 || this.count(1 - leader) <= 1;
  }

  private count(side: int): int {
    return this.high[side] - this.low[side];
  }

  private peek(side: int, depth: int): unknown {
    return this.runs[side][this.is_forward ? this.low[side] + depth : this.high[side] - 1 - depth];
  }

  private take(side: int, amount: int): void {
    const run = this.runs[side];
    if (this.is_forward) {
      for (const position of range(this.low[side], this.low[side] + amount)) {
        this.result[position + this.low[1 - side]] = run[position];
      }
      this.low[side] += amount;
    } else {
      for (const position of range(this.high[side] - amount, this.high[side])) {
        this.result[position + this.high[1 - side]] = run[position];
      }
      this.high[side] -= amount;
    }
  }
}
