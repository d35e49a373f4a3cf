import fc from 'fast-check';

/** Random choices that depend on the seed alone. */
export class Choices {
  private readonly numbers: Iterator<number>;

  constructor(seed: number) {
    this.numbers = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 })[0];
  }

  below(count: number): number {
    return this.numbers.next().value % count;
  }

  one_of<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** Removes a random item from the list, and returns it. */
  take_from<T>(items: T[]): T {
    return items.splice(this.below(items.length), 1)[0];
  }
}
