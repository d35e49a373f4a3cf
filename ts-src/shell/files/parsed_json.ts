import { type JsonPairs, JsonValue } from '../../core/json_value';
import { Words } from '../../core/words';

/** A list or an object as Godot's parser gives it. `tools/json/parsed_json.ts` is its twin on Node. */
export class ParsedJson extends JsonValue {
  private children: unknown[] = [];
  private field_names: string[] = [];
  private places: Record<string, int> = {};

  static wrap(data: unknown): JsonValue {
    if (gd.typeof(data) === Variant.Type.TYPE_ARRAY) return ParsedJson.of_values('list', data as unknown[]);
    if (gd.typeof(data) === Variant.Type.TYPE_DICTIONARY) return ParsedJson.of_fields(data as Dictionary);
    const value = new JsonValue('null');
    if (gd.is(data, String)) {
      value.kind = 'text';
      value.text = data;
    } else if (gd.is(data, float) || gd.is(data, bool)) {
      value.kind = gd.is(data, bool) ? 'boolean' : 'number';
      value.amount = float(data);
    }
    return value;
  }

  item(index: int): JsonValue {
    return ParsedJson.wrap(this.children[index]);
  }

  names(): string[] {
    return this.field_names;
  }

  field(field_name: string): JsonValue {
    return field_name in this.places ? this.item(this.places[field_name]) : new JsonValue('missing');
  }

  pairs(): JsonPairs {
    const amounts: float[] = [];
    const texts: string[] = [];
    for (const value of this.children) {
      if (gd.typeof(value) !== Variant.Type.TYPE_ARRAY) break;
      const pair: unknown[] = value as unknown[];
      if (pair.length !== 2) break;
      const amount: unknown = pair[0];
      const text: unknown = pair[1];
      if (!gd.is(amount, float) || !gd.is(text, String)) break;
      amounts.push(amount);
      texts.push(text);
    }
    return { amounts, texts };
  }

  private static of_values(kind: string, values: unknown[]): ParsedJson {
    const json = new ParsedJson(kind);
    json.children = values;
    json.count = values.length;
    return json;
  }

  private static of_fields(fields: Dictionary): ParsedJson {
    const json = ParsedJson.of_values('object', fields.values());
    for (const key of fields.keys()) {
      const field_name = Words.plain(String(key));
      if (!(field_name in json.places)) json.places[field_name] = json.field_names.length;
      json.field_names.push(field_name);
    }
    return json;
  }
}
