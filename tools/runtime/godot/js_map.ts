import { JsTable } from './js_table';

/** `Map`. Every Godot object has `get` and `set`, so those are `lookup` and `store` here. */
export class JsMap extends JsTable {
  /** `pairs` is an array or an iterator. */
  constructor(pairs: unknown = []) {
    super();
    for (const pair of pairs as unknown[][]) this.store(pair[0], pair[1]);
  }

  lookup(key: unknown, missing: unknown = null): unknown {
    const row = this.row_of(key);
    return row === null ? missing : row[1];
  }

  store(key: unknown, value: unknown): JsMap {
    const row = this.row_of(key);
    if (row === null) {
      this.add_row(key, value);
    } else {
      row[1] = value;
    }
    return this;
  }

  toString(): string {
    return '[object Map]';
  }
}
