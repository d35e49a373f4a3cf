// Node's twin of `ParsedJson`.
import { type JsonPairs, JsonValue } from '../../ts-src/core/json_value.ts';
import { Words } from '../../ts-src/core/words.ts';

class ParsedJson extends JsonValue {
  private readonly values: unknown[];
  private readonly field_names: string[];
  private readonly places = new Map<string, number>();

  constructor(data: object) {
    super(Array.isArray(data) ? 'list' : 'object');
    this.values = Array.isArray(data) ? data : Object.values(data);
    this.field_names = Array.isArray(data) ? [] : Object.keys(data).map((name) => Words.plain(name));
    this.count = this.values.length;
    for (const [place, name] of this.field_names.entries()) if (!this.places.has(name)) this.places.set(name, place);
  }

  override item(index: number): JsonValue {
    return to_json_value(this.values[index]);
  }

  override names(): string[] {
    return this.field_names;
  }

  override field(field_name: string): JsonValue {
    const place = this.places.get(field_name);
    return place === undefined ? new JsonValue('missing') : this.item(place);
  }

  override pairs(): JsonPairs {
    const pairs: JsonPairs = { amounts: [], texts: [] };
    for (const pair of this.values) {
      if (!Array.isArray(pair) || pair.length !== 2 || typeof pair[0] !== 'number' || typeof pair[1] !== 'string')
        break;
      pairs.amounts.push(pair[0]);
      pairs.texts.push(pair[1]);
    }
    return pairs;
  }
}

export function to_json_value(data: unknown): JsonValue {
  if (typeof data === 'string') return Object.assign(new JsonValue('text'), { text: data });
  if (typeof data === 'number' || typeof data === 'boolean') {
    return Object.assign(new JsonValue(typeof data), { amount: Number(data) });
  }
  return data !== null && typeof data === 'object' ? new ParsedJson(data) : new JsonValue('null');
}
