import { Words } from './words';

/** Parsed JSON in one shape for both runtimes, so that each file format needs only one reader. */
export class JsonValue extends RefCounted {
  static readonly MAX_DEPTH: int = 16;
  /** Far above any real file: a full run's replay takes about 0.2 MB. */
  static readonly MAX_FILE_MEGABYTES: int = 16;

  /** `missing`, `null`, `boolean`, `number`, `text`, `list` or `object`. */
  kind: string = 'missing';
  /** A number's value, or 1 for true. */
  amount: float = 0.0;
  text: string = '';
  /** An object's field names in plain form, in step with `items`. */
  names: string[] = [];
  items: JsonValue[] = [];

  constructor(kind: string) {
    super();
    this.kind = kind;
  }

  add_field(field_name: string, item: JsonValue): void {
    this.names.append(Words.plain(field_name));
    this.items.append(item);
  }

  /** A `missing` value when there is no such field, so that look-ups can be chained. */
  field(field_name: string): JsonValue {
    for (const index of range(this.names.size())) {
      if (this.names[index] === field_name) return this.items[index];
    }
    return new JsonValue('missing');
  }

  is_given(): boolean {
    return this.kind !== 'missing' && this.kind !== 'null';
  }

  is_whole(low: int, high: int): boolean {
    return this.kind === 'number' && this.amount >= low && this.amount <= high && floorf(this.amount) === this.amount;
  }

  text_or(fallback: string): string {
    return this.kind === 'text' ? this.text.strip_edges() : fallback;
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
        return `a list of ${this.items.size()}`;
      case 'object':
        return 'an object';
      default:
        return this.kind;
    }
  }

  private describe_number(): string {
    if (absf(this.amount) > 999999999999.0) return 'a huge number';
    return floorf(this.amount) === this.amount ? str(int(this.amount)) : 'a fraction';
  }
}
