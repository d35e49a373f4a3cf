/**
 * JavaScript's behaviour, where GDScript's differs and no operator can stand in. The build writes the calls to this
 * class; game code never names it.
 */
export class Js extends RefCounted {
  static readonly MAX_SAFE_INTEGER: int = 9007199254740991;
  private static readonly INT32_SPAN: int = 4294967296;
  private static readonly INT32_HALF: int = 2147483648;
  private static readonly FIRST_SURROGATE: int = 0xd800;
  private static readonly LAST_SINGLE_UNIT: int = 0xffff;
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

  static is_truthy(value: unknown): boolean {
    switch (gd.typeof(value)) {
      case Variant.Type.TYPE_NIL:
        return false;
      case Variant.Type.TYPE_BOOL:
      case Variant.Type.TYPE_INT:
      case Variant.Type.TYPE_FLOAT:
        return absf(float(value as float)) > 0.0;
      case Variant.Type.TYPE_STRING:
      case Variant.Type.TYPE_STRING_NAME:
        return !(value as string).is_empty();
      case Variant.Type.TYPE_OBJECT:
        return is_instance_valid(value);
      default:
        return true;
    }
  }

  /** `left || right()` */
  static or_else(left: unknown, right: () => unknown): unknown {
    return Js.is_truthy(left) ? left : right();
  }

  /** `left && right()` */
  static and_then(left: unknown, right: () => unknown): unknown {
    return Js.is_truthy(left) ? right() : left;
  }

  /** An item that is tested, and so may be missing. */
  static item(list: unknown[], position: int): unknown {
    return position >= 0 && position < list.size() ? list[position] : null;
  }

  /** An entry that is tested, and so may be missing. */
  static entry(table: Record<string, unknown>, key: string): unknown {
    if (!(key in table) && Js.INHERITED_KEYS.has(key)) {
      push_error(`On Node, every record inherits "${key}" from Object. Put a prefix on the keys.`);
    }
    return table.get(key);
  }

  /** `key in table` */
  static has_key(key: string, table: Record<string, unknown>): boolean {
    return key in table || Js.INHERITED_KEYS.has(key);
  }

  /** Godot would count a negative index from the end. The caller gets one that no array has, and stops. */
  static index(position: int): int {
    if (position >= 0) return position;
    push_error(`The index ${position} is below 0.`);
    return Js.MAX_SAFE_INTEGER;
  }

  static sum(first: int, second: int): int {
    if (absi(first + second) > Js.MAX_SAFE_INTEGER) {
      push_error(`${first} + ${second} is past 2^53, where Node rounds. Use posmod() on the terms, or floats.`);
    }
    return first + second;
  }

  static product(first: int, second: int): int {
    if (absf(float(first) * second) > Js.MAX_SAFE_INTEGER) {
      push_error(`${first} * ${second} is past 2^53, where Node rounds. Use posmod() on the factors, or floats.`);
    }
    return first * second;
  }

  /** On Node an int can be -0, which gives the other infinity. */
  static divisor(value: int): int {
    if (value === 0) push_error('This divides by an int 0. Test the divisor first.');
    return value;
  }

  /** JavaScript's bit operators keep the low 32 bits, with a sign. */
  static int32(value: int): int {
    if (value >= 0 && value < Js.INT32_HALF) return value;
    return posmod(value + Js.INT32_HALF, Js.INT32_SPAN) - Js.INT32_HALF;
  }

  /** Godot shifts no negative int, so that is inverted before and after. */
  static shift_right(value: int, count: int): int {
    const bits = Js.int32(value);
    return bits >= 0 ? bits >> (count & 31) : -1 - ((-1 - bits) >> (count & 31));
  }

  /** Below 0 when `first` comes first by UTF-16 unit. Godot's own order is by code point. */
  static compare_text(first: string, second: string): int {
    for (const position of range(mini(len(first), len(second)))) {
      const own = first.unicode_at(position);
      const other = second.unicode_at(position);
      if (own === other) continue;
      const by_unit = Js.leading_unit(own) - Js.leading_unit(other);
      return by_unit !== 0 ? by_unit : own - other;
    }
    return len(first) - len(second);
  }

  /** Godot reports an error when `end` lies before `begin`. */
  static slice(list: unknown[], begin: int, end: int): unknown[] {
    const first = begin < 0 ? maxi(0, begin + list.size()) : begin;
    return list.slice(first, maxi(first, end < 0 ? end + list.size() : end));
  }

  // A callback may change the array that it is called for. As on Node, the methods below visit only the positions that
  // the array had at the start, and still has.

  static filter(list: unknown[], is_kept: (item: unknown) => boolean): unknown[] {
    // An empty slice has the list's element type.
    const kept = list.slice(0, 0);
    for (const position of range(list.size())) {
      if (position >= list.size()) break;
      const item = list[position];
      if (is_kept(item)) kept.append(item);
    }
    return kept;
  }

  static map(list: unknown[], mapper: (item: unknown) => unknown): unknown[] {
    const mapped: unknown[] = [];
    for (const position of range(list.size())) mapped.append(position < list.size() ? mapper(list[position]) : null);
    return mapped;
  }

  /** Godot's own takes a null `start` to mean that there is none. */
  static reduce(
    list: unknown[],
    step: (total: unknown, item: unknown) => unknown,
    start: unknown,
    from: int = 0,
  ): unknown {
    let total = start;
    for (const position of range(from, list.size())) {
      if (position < list.size()) total = step(total, list[position]);
    }
    return total;
  }

  static reduce_from_first(list: unknown[], step: (total: unknown, item: unknown) => unknown): unknown {
    return Js.reduce(list, step, Js.item(list, 0), 1);
  }

  static find_custom(list: unknown[], is_wanted: (item: unknown) => boolean, from: int = 0): int {
    for (const position of range(from, list.size())) {
      if (position < list.size() && is_wanted(list[position])) return position;
    }
    return -1;
  }

  static any(list: unknown[], passes: (item: unknown) => boolean): boolean {
    return Js.find_custom(list, passes) >= 0;
  }

  static all(list: unknown[], passes: (item: unknown) => boolean): boolean {
    return Js.find_custom(list, (item) => !passes(item)) < 0;
  }

  /** Sorts a copy, then writes it over the start of the list. */
  static sort_custom(list: unknown[], is_before: (first: unknown, second: unknown) => boolean): void {
    const sorted = list.duplicate();
    sorted.sort_custom((first, second) => is_before(first, second));
    sorted.append_array(list.slice(sorted.size()));
    list.assign(sorted);
  }

  private static leading_unit(code_point: int): int {
    return code_point > Js.LAST_SINGLE_UNIT ? Js.FIRST_SURROGATE : code_point;
  }
}
