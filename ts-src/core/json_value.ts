import { range } from './math';
import { strip_edges } from './texts';
import { Words } from './words';

/** The numbers and the texts of a list of `[number, text]` pairs, in step. */
export interface JsonPairs {
  amounts: float[];
  texts: string[];
}

/**
 * Parsed JSON in one shape for both runtimes, so that each file format needs only one reader. Each runtime extends it for
 * lists and objects, and wraps a value only when it is asked for: an object for every value takes gigabytes in Godot.
 */
export class JsonValue {
  /** Far above any real file: a full run's replay takes about 0.1 MB. */
  static readonly MAX_FILE_MEGABYTES: int = 16;

  /** `missing`, `null`, `boolean`, `number`, `text`, `list` or `object`. */
  kind: string = 'missing';
  /** A number's value, or 1 for true. */
  amount: float = 0.0;
  text: string = '';
  /** How many items a list has, or how many fields an object. */
  count: int = 0;

  constructor(kind: string) {
    this.kind = kind;
  }

  /** A list's item or an object's field, by its place. */
  item(_index: int): JsonValue {
    return new JsonValue('missing');
  }

  /** An object's field names in plain form, in step with its items. */
  names(): string[] {
    return [];
  }

  /** A `missing` value when there is no such field, so that look-ups can be chained. */
  field(_field_name: string): JsonValue {
    return new JsonValue('missing');
  }

  /** A list's leading pairs. They are not wrapped, so this suits a very long list. */
  pairs(): JsonPairs {
    return { amounts: [], texts: [] };
  }

  items(): JsonValue[] {
    const items: JsonValue[] = [];
    for (const index of range(this.count)) items.push(this.item(index));
    return items;
  }

  is_given(): boolean {
    return this.kind !== 'missing' && this.kind !== 'null';
  }

  is_whole(low: int, high: int): boolean {
    return (
      this.kind === 'number' && this.amount >= low && this.amount <= high && Math.floor(this.amount) === this.amount
    );
  }

  text_or(fallback: string): string {
    return this.kind === 'text' ? strip_edges(this.text) : fallback;
  }

  flag_or(fallback: boolean): boolean {
    return this.kind === 'boolean' ? this.amount > 0.0 : fallback;
  }

  /** For messages: "it is ...". */
  describe(): string {
    switch (this.kind) {
      case 'text':
        return `the text ${Words.quoted(this.text)}`;
      case 'number':
        return this.describe_number();
      case 'boolean':
        return this.amount > 0.0 ? 'true' : 'false';
      case 'list':
        return `a list of ${this.count}`;
      case 'object':
        return 'an object';
      default:
        return this.kind;
    }
  }

  private describe_number(): string {
    if (Math.abs(this.amount) > 999999999999.0) return 'a huge number';
    return Math.floor(this.amount) === this.amount ? String(Math.trunc(this.amount)) : 'a fraction';
  }
}
