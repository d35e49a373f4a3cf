import { Js } from './js';
import { JsArguments } from './js_arguments';
import { JsIterator } from './js_iterator';
import { JsTableIterator } from './js_table_iterator';

/** What `Map` and `Set` share. A set stores each item as both key and value. */
export class JsTable {
  private static readonly SPARE_ROWS: int = 8;

  /** Each `[key, value]`, oldest first. A deleted row is empty. Iterators share this array and the next. */
  private rows: unknown[][] = [];
  /** An ascending number for each row. */
  private serials: int[] = [];
  private next_serial: int = 0;
  private hashed_rows: Dictionary = Dictionary();
  /** Rows whose keys are arrays or records. Godot hashes those only by content, so these are searched one by one. */
  private unhashed_rows: unknown[][] = [];

  size(): int {
    return this.hashed_rows.size() + this.unhashed_rows.size();
  }

  has(key: unknown): boolean {
    return this.row_of(key) !== null;
  }

  delete(key: unknown): boolean {
    const row = this.row_of(key);
    if (row === null) return false;
    if (JsTable.is_hashed(key)) {
      this.hashed_rows.erase(JsTable.slot_of(key));
    } else {
      this.unhashed_rows.remove_at(this.unhashed_position(key));
    }
    row.clear();
    if (this.rows.size() > 2 * this.size() + JsTable.SPARE_ROWS) this.pack();
    return true;
  }

  clear(): void {
    this.rows.clear();
    this.serials.clear();
    this.hashed_rows.clear();
    this.unhashed_rows.clear();
  }

  for_each(callback: Callable): void {
    const visit = JsArguments.fitted(callback, 3);
    const pairs: unknown = this.entries();
    for (const pair of pairs as unknown[][]) visit.call(pair[1], pair[0], this);
  }

  keys(): JsIterator {
    return new JsTableIterator(this.rows, this.serials, JsIterator.Part.KEYS);
  }

  values(): JsIterator {
    return new JsTableIterator(this.rows, this.serials, JsIterator.Part.VALUES);
  }

  entries(): JsIterator {
    return new JsTableIterator(this.rows, this.serials, JsIterator.Part.ENTRIES);
  }

  protected row_of(key: unknown): unknown[] | null {
    if (JsTable.is_hashed(key)) return this.hashed_rows.get(JsTable.slot_of(key)) as unknown[] | null;
    const position = this.unhashed_position(key);
    if (position < 0) return null;
    return this.unhashed_rows[position];
  }

  /** For a key that has no row. */
  protected add_row(key: unknown, value: unknown): void {
    const row: unknown[] = [JsTable.without_negative_zero(key), value];
    this.rows.append(row);
    this.serials.append(this.next_serial);
    this.next_serial += 1;
    if (JsTable.is_hashed(key)) {
      this.hashed_rows.set(JsTable.slot_of(key), row);
    } else {
      this.unhashed_rows.append(row);
    }
  }

  protected static without_negative_zero(key: unknown): unknown {
    if (gd.typeof(key) === Variant.Type.TYPE_FLOAT) return (key as float) + 0.0;
    return key;
  }

  /** The types from Dictionary on are the containers. */
  private static is_hashed(key: unknown): boolean {
    return gd.typeof(key) < Variant.Type.TYPE_DICTIONARY;
  }

  /** A Dictionary tells 1.0 from 1. It finds NaN, and takes a StringName for its String. */
  private static slot_of(key: unknown): unknown {
    if (gd.typeof(key) !== Variant.Type.TYPE_FLOAT) return key;
    const amount = key as float;
    if (amount === floorf(amount) && absf(amount) <= Js.MAX_SAFE_INTEGER) return int(amount);
    return key;
  }

  private unhashed_position(key: unknown): int {
    for (const position of range(this.unhashed_rows.size())) {
      if (is_same(this.unhashed_rows[position][0], key)) return position;
    }
    return -1;
  }

  /** Drops the deleted rows, in place. */
  private pack(): void {
    let kept: int = 0;
    for (const position of range(this.rows.size())) {
      if (this.rows[position].is_empty()) continue;
      this.rows[kept] = this.rows[position];
      this.serials[kept] = this.serials[position];
      kept += 1;
    }
    this.rows.resize(kept);
    this.serials.resize(kept);
  }
}
