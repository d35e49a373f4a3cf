import { Js } from './js';
import { JsArguments } from './js_arguments';
import { JsArrayIterator } from './js_array_iterator';
import { JsIterator } from './js_iterator';
import { JsSort } from './js_sort';
import { JsText } from './js_text';

/**
 * The methods of `Array`. A callback may change the list. As on Node, only the positions that the list had at the start
 * are visited, and those that it has lost are skipped, except by the four `find` methods.
 */
export class JsArray {
  static at(list: unknown[], position: float, missing: unknown = null): unknown {
    return Js.item(list, JsArguments.offset(position, list.size()), missing);
  }

  static every(list: unknown[], callback: Callable): boolean {
    return !JsArray.has_verdict(list, callback, false);
  }

  static some(list: unknown[], callback: Callable): boolean {
    return JsArray.has_verdict(list, callback, true);
  }

  static find(list: unknown[], callback: Callable, missing: unknown = null): unknown {
    return JsArray.search(list, callback, 1, missing)[1];
  }

  static find_index(list: unknown[], callback: Callable): int {
    return JsArray.search(list, callback, 1, null)[0] as int;
  }

  static find_last(list: unknown[], callback: Callable, missing: unknown = null): unknown {
    return JsArray.search(list, callback, -1, missing)[1];
  }

  static find_last_index(list: unknown[], callback: Callable): int {
    return JsArray.search(list, callback, -1, null)[0] as int;
  }

  static filter(list: unknown[], callback: Callable): unknown[] {
    const is_kept = JsArguments.fitted(callback, 3);
    const kept = JsArray.part(list, 0, 0);
    for (const position of range(list.size())) {
      if (position >= list.size()) break;
      const item = list[position];
      if (Js.is_truthy(is_kept.call(item, position, list))) kept.append(item);
    }
    return kept;
  }

  static map(list: unknown[], callback: Callable): unknown[] {
    const transform = JsArguments.fitted(callback, 3);
    const mapped: unknown[] = [];
    for (const position of range(list.size())) {
      if (position >= list.size()) {
        push_error('The callback of map() shortened its array, which leaves holes in the result. Map a copy.');
        break;
      }
      mapped.append(transform.call(list[position], position, list));
    }
    return mapped;
  }

  static flat_map(list: unknown[], callback: Callable): unknown[] {
    const transform = JsArguments.fitted(callback, 3);
    const flattened: unknown[] = [];
    for (const position of range(list.size())) {
      if (position < list.size()) JsArray.append_flat(flattened, transform.call(list[position], position, list), 1);
    }
    return flattened;
  }

  static flat(list: unknown[], depth: float | null = null): unknown[] {
    const levels = depth === null ? 1 : JsArguments.integer(depth);
    const flattened: unknown[] = [];
    for (const item of list) JsArray.append_flat(flattened, item, levels);
    return flattened;
  }

  static for_each(list: unknown[], callback: Callable): void {
    const visit = JsArguments.fitted(callback, 3);
    for (const position of range(list.size())) {
      if (position < list.size()) visit.call(list[position], position, list);
    }
  }

  static reduce(list: unknown[], callback: Callable, start: unknown): unknown {
    return JsArray.fold(list, callback, start, 0, 1);
  }

  static reduce_from_first(list: unknown[], callback: Callable): unknown {
    return JsArray.fold(list, callback, JsArray.starting_item(list, 0), 1, 1);
  }

  static reduce_right(list: unknown[], callback: Callable, start: unknown): unknown {
    return JsArray.fold(list, callback, start, list.size() - 1, -1);
  }

  static reduce_from_last(list: unknown[], callback: Callable): unknown {
    return JsArray.fold(list, callback, JsArray.starting_item(list, list.size() - 1), list.size() - 2, -1);
  }

  static index_of(list: unknown[], item: unknown, start: float | null = null): int {
    const first = JsArguments.relative(start, list.size(), 0);
    const kind = gd.typeof(item);
    // Godot's own search agrees with `===` for these.
    if (kind === list.get_typed_builtin() && (kind === Variant.Type.TYPE_INT || kind === Variant.Type.TYPE_STRING)) {
      const found = gd.eval<int>('list.find(item, first)');
      return found;
    }
    for (const position of range(first, list.size())) {
      if (Js.equals(list[position], item)) return position;
    }
    return -1;
  }

  static erase(list: unknown[], item: unknown): void {
    const position = JsArray.index_of(list, item);
    if (position >= 0) list.remove_at(position);
  }

  static count(list: unknown[], item: unknown): int {
    let total: int = 0;
    for (const other of list) if (Js.equals(other, item)) total += 1;
    return total;
  }

  static last_index_of(list: unknown[], item: unknown, start: float | null = null): int {
    const first = start === null ? list.size() : JsArguments.offset(start, list.size());
    for (const position of range(clampi(first, -1, list.size() - 1), -1, -1)) {
      if (Js.equals(list[position], item)) return position;
    }
    return -1;
  }

  /** Unlike `index_of`, it finds NaN. */
  static includes(list: unknown[], item: unknown, start: float | null = null): boolean {
    if (gd.typeof(item) !== Variant.Type.TYPE_FLOAT || !is_nan(item as float)) {
      return JsArray.index_of(list, item, start) >= 0;
    }
    for (const position of range(JsArguments.relative(start, list.size(), 0), list.size())) {
      if (gd.typeof(list[position]) === Variant.Type.TYPE_FLOAT && is_nan(list[position] as float)) return true;
    }
    return false;
  }

  static join(list: unknown[], separator: string | null = null): string {
    if (separator === null) return JsText.joined(list, ',');
    return JsText.joined(list, separator);
  }

  static pop(list: unknown[], missing: unknown = null): unknown {
    return list.is_empty() ? missing : list.pop_back();
  }

  static shift(list: unknown[], missing: unknown = null): unknown {
    return list.is_empty() ? missing : list.pop_front();
  }

  static push(list: unknown[], items: unknown[]): int {
    // `items` may be the list itself.
    list.append_array(items.duplicate());
    return list.size();
  }

  static unshift(list: unknown[], items: unknown[]): int {
    JsArray.splice(list, 0.0, 0.0, items);
    return list.size();
  }

  static reverse(list: unknown[]): unknown[] {
    gd.eval('list.reverse()');
    return list;
  }

  static fill(list: unknown[], value: unknown, start: float | null = null, end: float | null = null): unknown[] {
    const first = JsArguments.relative(start, list.size(), 0);
    const limit = JsArguments.relative(end, list.size(), list.size());
    if (limit - first === list.size()) {
      gd.eval('list.fill(value)');
    } else {
      for (const position of range(first, limit)) list[position] = value;
    }
    return list;
  }

  /** `undefined` goes last, and is never passed to the callback. */
  static sort(list: unknown[], callback: Callable | null = null, nothing: string = 'null'): unknown[] {
    const defined: unknown[] = [];
    const last: unknown[] = [];
    for (const item of list) {
      if (Js.type_of(item, nothing) === 'undefined') {
        last.append(item);
      } else {
        defined.append(item);
      }
    }
    const sorted =
      callback === null ? JsSort.by_text(defined) : JsSort.by_comparator(defined, JsArguments.fitted(callback, 2));
    sorted.append_array(last);
    // The callback may have shortened the list.
    list.resize(maxi(list.size(), sorted.size()));
    for (const position of range(sorted.size())) list[position] = sorted[position];
    return list;
  }

  static to_reversed(list: unknown[]): unknown[] {
    return JsArray.reverse(list.duplicate());
  }

  static to_sorted(list: unknown[], callback: Callable | null = null, nothing: string = 'null'): unknown[] {
    return JsArray.sort(list.duplicate(), callback, nothing);
  }

  static slice(list: unknown[], start: float | null = null, end: float | null = null): unknown[] {
    const count = list.size();
    return JsArray.part(list, JsArguments.relative(start, count, 0), JsArguments.relative(end, count, count));
  }

  static splice(list: unknown[], start: float, count: float | null = null, items: unknown[] = []): unknown[] {
    const first = JsArguments.relative(start, list.size(), 0);
    const rest = list.size() - first;
    // Before items, a null count was not left out but `undefined`, which is 0.
    const limit = first + JsArguments.clamped(count, rest, items.is_empty() ? rest : 0);
    const removed = JsArray.part(list, first, limit);
    if (items.is_empty() && limit === first + 1) {
      list.remove_at(first);
      return removed;
    }
    const added = items.duplicate();
    const tail = JsArray.part(list, limit, list.size());
    list.resize(first);
    list.append_array(added);
    list.append_array(tail);
    return removed;
  }

  static to_spliced(list: unknown[], start: float, count: float | null = null, items: unknown[] = []): unknown[] {
    const copy = list.duplicate();
    JsArray.splice(copy, start, count, items);
    return copy;
  }

  static with_item(list: unknown[], position: float, value: unknown): unknown[] {
    const copy = list.duplicate();
    const slot = JsArguments.offset(position, list.size());
    if (slot >= 0 && slot < list.size()) {
      copy[slot] = value;
    } else {
      push_error(`The index ${Js.shown(position)} of with() is outside ${list.size()} items.`);
    }
    return copy;
  }

  static set_length(list: unknown[], count: float): void {
    if (count > list.size()) {
      push_error(`A length of ${Js.shown(count)} would leave holes after ${list.size()} items. Push the new items.`);
    } else if (JsArray.check_length(count)) {
      list.resize(int(count));
    }
  }

  static keys(list: unknown[]): JsIterator {
    return new JsArrayIterator(list, JsIterator.Part.KEYS);
  }

  static values(list: unknown[]): JsIterator {
    return new JsArrayIterator(list, JsIterator.Part.VALUES);
  }

  static entries(list: unknown[]): JsIterator {
    return new JsArrayIterator(list, JsIterator.Part.ENTRIES);
  }

  /** `new Array(count).fill(value)` */
  static filled(count: float, value: unknown): unknown[] {
    const list: unknown[] = [];
    if (JsArray.check_length(count)) list.resize(int(count));
    return JsArray.fill(list, value);
  }

  /** `Array.from(items, callback)`, of an array, an iterator or a text. It visits what the callback adds. */
  static from(items: unknown, callback: Callable): unknown[] {
    const transform = JsArguments.fitted(callback, 2);
    const list: unknown[] = [];
    for (const item of items as unknown[]) list.append(transform.call(item, list.size()));
    return list;
  }

  /** `Array.from({ length: count }, callback)` */
  static of_length(count: float, callback: Callable): unknown[] {
    return JsArray.from(JsArray.filled(maxi(0, JsArguments.integer(count)), null), callback);
  }

  /**
   * The list with the element type of `sample`, which takes a copy unless it has that type. An item of `sample` is the
   * sample for the arrays in the list, which are replaced in place.
   */
  static retyped(list: unknown[], sample: unknown[]): unknown[] {
    let source = list;
    if (!sample.is_empty()) source = JsArray.with_retyped_rows(list, sample[0] as unknown[]);
    if (source.is_same_typed(sample)) return source;
    if (sample.get_typed_builtin() === Variant.Type.TYPE_INT) {
      for (const item of source) {
        // `assign` would drop a fraction.
        if (gd.typeof(item) === Variant.Type.TYPE_FLOAT) Js.whole(item as float);
      }
    }
    const copy = JsArray.part(sample, 0, 0);
    if (!source.is_empty()) copy.assign(source);
    return copy;
  }

  private static with_retyped_rows(list: unknown[], sample: unknown[]): unknown[] {
    let rows = list;
    for (const position of range(list.size())) {
      if (gd.typeof(list[position]) !== Variant.Type.TYPE_ARRAY) continue;
      const row = JsArray.retyped(list[position] as unknown[], sample);
      if (is_same(row, list[position])) continue;
      if (rows.is_read_only()) rows = list.duplicate();
      rows[position] = row;
    }
    return rows;
  }

  /** A copy with the list's element type. Godot reports an error when `limit` lies before `first`. */
  private static part(list: unknown[], first: int, limit: int): unknown[] {
    if (limit < first) return JsArray.part(list, 0, 0);
    const copy = gd.eval<unknown[]>('list.slice(first, limit)');
    return copy;
  }

  private static has_verdict(list: unknown[], callback: Callable, verdict: boolean): boolean {
    const passes = JsArguments.fitted(callback, 3);
    for (const position of range(list.size())) {
      if (position < list.size() && Js.is_truthy(passes.call(list[position], position, list)) === verdict) return true;
    }
    return false;
  }

  /** The position and the item, as it was before the callback saw it. */
  private static search(list: unknown[], callback: Callable, step: int, missing: unknown): unknown[] {
    const is_wanted = JsArguments.fitted(callback, 3);
    const last = list.size() - 1;
    for (const count of range(list.size())) {
      const position = step > 0 ? count : last - count;
      const item = position < list.size() ? list[position] : missing;
      if (Js.is_truthy(is_wanted.call(item, position, list))) return [position, item];
    }
    return [-1, missing];
  }

  private static fold(list: unknown[], callback: Callable, start: unknown, first: int, step: int): unknown {
    const combine = JsArguments.fitted(callback, 4);
    const limit = step > 0 ? list.size() : -1;
    let total = start;
    for (const position of range(first, limit, step)) {
      if (position < list.size()) total = combine.call(total, list[position], position, list);
    }
    return total;
  }

  private static starting_item(list: unknown[], position: int): unknown {
    if (list.is_empty()) push_error('This reduces an empty array with no starting value. Pass one.');
    return Js.item(list, position);
  }

  private static append_flat(list: unknown[], item: unknown, levels: int): void {
    if (levels <= 0 || gd.typeof(item) !== Variant.Type.TYPE_ARRAY) {
      list.append(item);
    } else if (levels === 1) {
      list.append_array(item as unknown[]);
    } else {
      for (const inner of item as unknown[]) JsArray.append_flat(list, inner, levels - 1);
    }
  }

  private static check_length(count: float): boolean {
    if (count >= 0.0 && count < Js.INT32_SPAN && count === floorf(count)) return true;
    push_error(`An array cannot have a length of ${Js.shown(count)}.`);
    return false;
  }
}
