import { JsMerge } from './js_merge';
import { JsText } from './js_text';

/**
 * TimSort, with the comparisons that Node makes and in its order. So the result is Node's even for a comparator that
 * contradicts itself or draws random numbers.
 */
export class JsSort {
  /** A shorter list is sorted by insertion alone. */
  private static readonly MERGE_SIZE: int = 64;

  /** The items in a new, untyped array. */
  static by_comparator(items: unknown[], compare: Callable): unknown[] {
    if (items.is_empty()) return [];
    const least = JsSort.least_run_size(items.size());
    const first = JsSort.next_run(items, 0, least, compare);
    if (first.size() === items.size()) return first;
    const merge = new JsMerge(compare);
    const runs: unknown[][] = [first];
    let done: int = first.size();
    while (runs.size() > 1 || done < items.size()) {
      if (JsSort.needs_merge(runs) || done === items.size()) {
        JsSort.merge_newest(runs, merge);
      } else {
        const run = JsSort.next_run(items, done, least, compare);
        runs.append(run);
        done += run.size();
      }
    }
    return runs[0];
  }

  static by_text(items: unknown[]): unknown[] {
    const pairs: unknown[] = [];
    for (const item of items) {
      const pair: unknown[] = [JsText.from(item), item];
      pairs.append(pair);
    }
    const compare = (first: unknown[], second: unknown[]): int =>
      JsText.compare(first[0] as string, second[0] as string);
    const sorted: unknown[] = [];
    for (const pair of JsSort.by_comparator(pairs, compare)) sorted.append((pair as unknown[])[1]);
    return sorted;
  }

  /** Makes the number of runs a power of two or just under one, so that the merges are even. */
  private static least_run_size(count: int): int {
    let least: int = count;
    let remainder: int = 0;
    while (least >= JsSort.MERGE_SIZE) {
      remainder = maxi(remainder, least & 1);
      least = least >> 1;
    }
    return least + remainder;
  }

  /** The items from `begin` that are in order or in reverse order, made up to `least` by insertion. */
  private static next_run(items: unknown[], begin: int, least: int, compare: Callable): unknown[] {
    const run: unknown[] = [items[begin]];
    let is_falling = false;
    for (const position of range(begin + 1, items.size())) {
      const falls = (compare.call(items[position], items[position - 1]) as float) < 0.0;
      if (run.size() > 1 && falls !== is_falling) break;
      is_falling = falls;
      run.append(items[position]);
    }
    if (is_falling) gd.eval('run.reverse()');
    for (const position of range(begin + run.size(), mini(begin + least, items.size()))) {
      JsSort.insert(run, items[position], compare);
    }
    return run;
  }

  private static insert(run: unknown[], item: unknown, compare: Callable): void {
    let low: int = 0;
    let high: int = run.size();
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((compare.call(item, run[middle]) as float) < 0.0) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    run.insert(low, item);
  }

  /** Each run has to be longer than the next, and than the next two together. */
  private static needs_merge(runs: unknown[][]): boolean {
    const last = runs.size() - 1;
    if (last >= 1 && runs[last - 1].size() <= runs[last].size()) return true;
    for (const position of range(maxi(0, last - 3), last - 1)) {
      if (runs[position].size() <= runs[position + 1].size() + runs[position + 2].size()) return true;
    }
    return false;
  }

  /** Merges the last run but one with the shorter of its neighbours. */
  private static merge_newest(runs: unknown[][], merge: JsMerge): void {
    let position: int = runs.size() - 2;
    if (position > 0 && runs[position - 1].size() < runs[position + 1].size()) position -= 1;
    const joined = merge.join(runs[position], runs[position + 1]);
    runs[position] = joined;
    runs.remove_at(position + 1);
  }
}
