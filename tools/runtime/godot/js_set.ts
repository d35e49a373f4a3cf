import { JsTable } from './js_table';

/** `Set`. */
export class JsSet extends JsTable {
  /** `items` is an array, an iterator or a text. */
  constructor(items: unknown = []) {
    super();
    for (const item of items as unknown[]) this.add(item);
  }

  add(item: unknown): JsSet {
    if (this.row_of(item) === null) this.add_row(item, JsTable.without_negative_zero(item));
    return this;
  }

  toString(): string {
    return '[object Set]';
  }
}
