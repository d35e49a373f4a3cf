import { Js } from './js';
import { JsText } from './js_text';

/** The functions of `Object`, and spreading. A holder is a record, an array, or an object with script variables. */
export class JsRecord {
  /** Every record on Node inherits these from `Object`. */
  private static readonly INHERITED_KEYS: string[] = [
    '__defineGetter__',
    '__defineSetter__',
    '__lookupGetter__',
    '__lookupSetter__',
    '__proto__',
    'constructor',
    'hasOwnProperty',
    'isPrototypeOf',
    'propertyIsEnumerable',
    'toLocaleString',
    'toString',
    'valueOf',
  ];
  /** Node lists the whole keys from 0 to this first, in ascending order. */
  private static readonly LAST_INDEX: int = 4294967294;
  /** The length of the lowest safe int's text. */
  private static readonly LONGEST_INT: int = 17;

  static keys(holder: unknown): string[] {
    const names: string[] = [];
    for (const own_key of JsRecord.in_order(JsRecord.as_table(holder))) names.append(JsText.from(own_key));
    return names;
  }

  static values(holder: unknown): unknown[] {
    const table = JsRecord.as_table(holder);
    const found: unknown[] = [];
    for (const own_key of JsRecord.in_order(table)) found.append(table.get(own_key));
    return found;
  }

  static entries(holder: unknown): unknown[] {
    const table = JsRecord.as_table(holder);
    const pairs: unknown[] = [];
    for (const own_key of JsRecord.in_order(table)) {
      const pair: unknown[] = [JsText.from(own_key), table.get(own_key)];
      pairs.append(pair);
    }
    return pairs;
  }

  /** `pairs` is an array or an iterator. The keys become text, as the result's type says. */
  static from_entries(pairs: unknown): Dictionary {
    const table: Dictionary = Dictionary();
    for (const pair of pairs as unknown[][]) table.set(JsText.from(pair[0]), pair[1]);
    return table;
  }

  /** `{ ...first, ...second }` */
  static merged(parts: unknown[]): Dictionary {
    const table: Dictionary = Dictionary();
    for (const part of parts) table.merge(JsRecord.as_table(part), true);
    return table;
  }

  static assign(target: unknown, parts: unknown[]): unknown {
    const is_object = gd.typeof(target) === Variant.Type.TYPE_OBJECT;
    for (const part of parts) {
      const table = JsRecord.as_table(part);
      for (const own_key of table.keys()) {
        let slot = own_key;
        if (is_object) slot = Js.member_name(target, str(own_key));
        // Unlike `set`, an index reports a member that the object does not have.
        (target as Record<string, unknown>)[slot as string] = table.get(own_key);
      }
    }
    return target;
  }

  /** The `rest` of `const { first, second, ...rest } = holder`. */
  static without(holder: unknown, left_out: unknown[]): Dictionary {
    const table = JsRecord.merged([holder]);
    for (const own_key of left_out) {
      const name = JsText.from(own_key);
      table.erase(name);
      table.erase(JsRecord.key(name));
    }
    return table;
  }

  /** What a record with number keys stores this key as. */
  static key(text: string): unknown {
    if (!text.is_valid_int() || len(text) > JsRecord.LONGEST_INT) return text;
    const whole = text.to_int();
    if (str(whole) === text && absi(whole) <= Js.MAX_SAFE_INTEGER) return whole;
    return text;
  }

  /** `table[wanted]`, where it may be missing. */
  static entry(table: Dictionary, wanted: unknown, missing: unknown = null): unknown {
    const slot = JsRecord.slot_of(wanted);
    if (!table.has(slot) && JsRecord.INHERITED_KEYS.has(str(slot))) {
      push_error(`On Node, every record inherits "${str(slot)}" from Object. Use a Map, or put a prefix on the keys.`);
    }
    return table.get(slot, missing);
  }

  /** `wanted in table` */
  static has_key(wanted: unknown, table: Dictionary): boolean {
    return table.has(JsRecord.slot_of(wanted)) || JsRecord.INHERITED_KEYS.has(str(wanted));
  }

  /** An enum as Node has it, where each number also leads back to its name. */
  static of_enum(members: Dictionary): Dictionary {
    const table: Dictionary = Dictionary();
    for (const name of members.keys()) {
      const value = members.get(name);
      table.set(str(name), value);
      if (Js.type_of(value) === 'number') table.set(JsRecord.slot_of(value), str(name));
    }
    return table;
  }

  /** A Dictionary tells 1.0 from 1. */
  private static slot_of(wanted: unknown): unknown {
    return gd.typeof(wanted) === Variant.Type.TYPE_FLOAT ? JsRecord.key(JsText.from(wanted)) : wanted;
  }

  private static in_order(table: Dictionary): unknown[] {
    const by_index: Dictionary = Dictionary();
    const others: unknown[] = [];
    for (const own_key of table.keys()) {
      const index = JsRecord.key(JsText.from(own_key));
      if (gd.typeof(index) === Variant.Type.TYPE_INT && (index as int) >= 0 && (index as int) <= JsRecord.LAST_INDEX) {
        by_index.set(index, own_key);
      } else {
        others.append(own_key);
      }
    }
    by_index.sort();
    const ordered = by_index.values();
    ordered.append_array(others);
    return ordered;
  }

  /** A record is its own table. Null, `undefined`, a number and a boolean have no entries. */
  private static as_table(holder: unknown): Dictionary {
    const kind = gd.typeof(holder);
    if (kind === Variant.Type.TYPE_DICTIONARY) return holder as Dictionary;
    const table: Dictionary = Dictionary();
    if (kind === Variant.Type.TYPE_ARRAY) {
      for (const item of holder as unknown[]) table.set(table.size(), item);
    } else if (kind === Variant.Type.TYPE_OBJECT && is_instance_valid(holder)) {
      const instance = holder as GodotObject;
      JsRecord.add_variables(table, instance, instance.get_script() as Script | null);
    } else if (Js.type_of(holder) === 'string') {
      for (const letter of JsText.split(str(holder), '')) table.set(table.size(), letter);
    }
    return table;
  }

  /** Node lists the base class's fields first, and Godot last. A name that ends in `_` was renamed by the build. */
  private static add_variables(table: Dictionary, instance: GodotObject, source: Script | null): void {
    if (source === null) return;
    JsRecord.add_variables(table, instance, source.get_base_script());
    for (const property of source.get_script_property_list()) {
      const usage = property.get('usage') as int;
      const name = str(property.get('name'));
      if ((usage & PropertyUsageFlags.PROPERTY_USAGE_SCRIPT_VARIABLE) === 0) continue;
      table.set(name.trim_suffix('_'), instance.get(name));
    }
  }
}
