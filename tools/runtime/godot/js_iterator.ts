/** What `keys()`, `values()` and `entries()` give. It sees changes to its source, and once finished it stays so. */
export abstract class JsIterator {
  protected current: unknown = null;
  private is_done: boolean = false;

  next(missing: unknown = null): { done: boolean; value: unknown } {
    if (this.step()) return { done: false, value: this.current };
    return { done: true, value: missing };
  }

  /** The items that are left. */
  to_array(): unknown[] {
    const rest: unknown[] = [];
    while (this.step()) rest.append(this.current);
    return rest;
  }

  toString(): string {
    push_error('An iterator has no useful text. Spread it into an array first.');
    return '';
  }

  _iter_init(_state: unknown[]): boolean {
    return this.step();
  }

  _iter_next(_state: unknown[]): boolean {
    return this.step();
  }

  _iter_get(_state: unknown): unknown {
    return this.current;
  }

  /** Puts the next item in `current`, or says that there is none. */
  protected abstract advance(): boolean;

  private step(): boolean {
    if (this.is_done) return false;
    if (this.advance()) return true;
    this.is_done = true;
    return false;
  }
}

export namespace JsIterator {
  export enum Part {
    KEYS,
    VALUES,
    ENTRIES,
  }
}
