import { JsIterator } from './js_iterator';

/** Walks the rows of a map or a set. It keeps its place by serial number, since the rows move when they are packed. */
export class JsTableIterator extends JsIterator {
  private rows: unknown[][];
  private serials: int[];
  private part: JsIterator.Part;
  private next_serial: int = 0;

  constructor(rows: unknown[][], serials: int[], part: JsIterator.Part) {
    super();
    this.rows = rows;
    this.serials = serials;
    this.part = part;
  }

  protected advance(): boolean {
    for (const position of range(this.serials.bsearch(this.next_serial), this.rows.size())) {
      const row = this.rows[position];
      if (row.is_empty()) continue;
      this.next_serial = this.serials[position] + 1;
      if (this.part === JsIterator.Part.ENTRIES) {
        this.current = row.duplicate();
      } else {
        this.current = row[this.part === JsIterator.Part.KEYS ? 0 : 1];
      }
      return true;
    }
    return false;
  }
}
