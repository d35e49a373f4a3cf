/**
 * JavaScript's operators, where GDScript's differ. The build writes the calls to this class and the other `Js` classes;
 * game code never names them. A `missing` parameter is what to give for `undefined`, and `nothing` is how to read null.
 */
export class Js {
  /** `undefined`, where null has to stay apart from it. Only `is_same` tells it from the String with these letters. */
  static readonly UNDEFINED: string = StringName('<undefined>');
  static readonly MAX_SAFE_INTEGER: int = 9007199254740991;
  static readonly INT32_SPAN: int = 4294967296;
  private static readonly INT32_HALF: int = 2147483648;
  /** Every object has these, and ClassDB does not list them. */
  private static readonly UNLISTED_MEMBERS: string[] = ['free', 'script'];

  static is_undefined(value: unknown): boolean {
    return is_same(value, Js.UNDEFINED);
  }

  static or_null(value: unknown): unknown {
    return is_same(value, Js.UNDEFINED) ? null : value;
  }

  static or_undefined(value: unknown): unknown {
    return gd.typeof(value) === Variant.Type.TYPE_NIL ? Js.UNDEFINED : value;
  }

  static is_truthy(value: unknown): boolean {
    if (gd.is(value, bool)) return value;
    switch (gd.typeof(value)) {
      case Variant.Type.TYPE_NIL:
        return false;
      case Variant.Type.TYPE_INT:
      case Variant.Type.TYPE_FLOAT:
        return absf(float(value as float)) > 0.0;
      case Variant.Type.TYPE_STRING:
      case Variant.Type.TYPE_STRING_NAME:
        return len(value) > 0 && !is_same(value, Js.UNDEFINED);
      case Variant.Type.TYPE_OBJECT:
        return is_instance_valid(value);
      default:
        return true;
    }
  }

  /** `===`. Godot's `==` compares containers by content, and is an error for most pairs of types. */
  static equals(first: unknown, second: unknown): boolean {
    const kind = gd.typeof(first);
    // `is_same` finds NaN the same as itself.
    if (kind === gd.typeof(second)) return kind === Variant.Type.TYPE_FLOAT ? first === second : is_same(first, second);
    // What can still be equal: an int and a float, a String and a StringName, null and a null object.
    const type = Js.type_of(first, 'null');
    if (type !== Js.type_of(second, 'null')) return false;
    return type === 'null' || ((type === 'number' || type === 'string') && first === second);
  }

  static type_of(value: unknown, nothing: string = 'object'): string {
    switch (gd.typeof(value)) {
      case Variant.Type.TYPE_NIL:
        return nothing;
      case Variant.Type.TYPE_BOOL:
        return 'boolean';
      case Variant.Type.TYPE_INT:
      case Variant.Type.TYPE_FLOAT:
        return 'number';
      case Variant.Type.TYPE_STRING:
      case Variant.Type.TYPE_STRING_NAME:
        return is_same(value, Js.UNDEFINED) ? 'undefined' : 'string';
      case Variant.Type.TYPE_CALLABLE:
        return 'function';
      case Variant.Type.TYPE_OBJECT:
        if (!is_instance_valid(value)) return nothing;
        return value instanceof Script ? 'function' : 'object';
      default:
        return 'object';
    }
  }

  static whole(value: float): int {
    if (value === floorf(value) && absf(value) <= Js.MAX_SAFE_INTEGER) return int(value);
    return Js.refuse_int(value);
  }

  static floor(value: float): int {
    return absf(value) <= Js.MAX_SAFE_INTEGER ? floori(value) : Js.refuse_int(value);
  }

  static ceil(value: float): int {
    return absf(value) <= Js.MAX_SAFE_INTEGER ? ceili(value) : Js.refuse_int(value);
  }

  /** A half goes up, where Godot's goes away from zero. */
  static round(value: float): int {
    const below = floorf(value);
    if (absf(value) <= Js.MAX_SAFE_INTEGER) return value - below < 0.5 ? int(below) : int(below) + 1;
    return Js.refuse_int(value);
  }

  static trunc(value: float): int {
    return absf(value) <= Js.MAX_SAFE_INTEGER ? int(value) : Js.refuse_int(value);
  }

  /** The end of a `range` that counts while below `limit`. Nothing is below NaN. */
  static bound(limit: float): int {
    if (absf(limit) <= Js.MAX_SAFE_INTEGER) return ceili(limit);
    return limit > 0.0 ? Js.MAX_SAFE_INTEGER : -Js.MAX_SAFE_INTEGER;
  }

  /** Godot would count from the end, or drop the fraction. The caller gets an index that no array has, and stops. */
  static index(position: float): int {
    const slot = int(position);
    if (slot >= 0 && slot === position) return slot;
    const fault = position < 0.0 ? 'is below 0' : 'is not an int';
    push_error(`The index ${Js.shown(position)} ${fault}.`);
    return Js.MAX_SAFE_INTEGER;
  }

  /** `list[position]`, where it may be missing. */
  static item(list: unknown[], position: float, missing: unknown = null): unknown {
    const slot = int(position);
    return slot >= 0 && slot < list.size() && slot === position ? list[slot] : missing;
  }

  /** `list[position] = value`, where it may add an item. */
  static store(list: unknown[], position: float, value: unknown): void {
    const slot = Js.index(position);
    if (slot < list.size()) {
      list[slot] = value;
    } else if (slot === list.size()) {
      list.append(value);
    } else if (slot === position) {
      push_error(`The index ${slot} would leave a hole after ${list.size()} items. Fill the array first.`);
    }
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

  static to_int32(value: float): int {
    return is_finite(value) ? Js.int32(int(fmod(value, Js.INT32_SPAN))) : 0;
  }

  /** Godot shifts no negative int, so this multiplies. */
  static shift_left(value: int, count: int): int {
    const places = count & 31;
    if (places === 0) return Js.int32(value);
    const factor = gd.eval<int>('1 << places');
    return Js.int32(Js.int32(value) * factor);
  }

  /** Godot shifts no negative int, so that is inverted before and after. */
  static shift_right(value: int, count: int): int {
    const bits = Js.int32(value);
    return bits >= 0 ? bits >> (count & 31) : -1 - ((-1 - bits) >> (count & 31));
  }

  static shift_right_unsigned(value: int, count: int): int {
    return posmod(value, Js.INT32_SPAN) >> (count & 31);
  }

  /** `holder.name`, for a holder that may be a record or an object. */
  static field(holder: unknown, name: string, missing: unknown = null): unknown {
    const kind = gd.typeof(holder);
    if (kind === Variant.Type.TYPE_DICTIONARY) return (holder as Dictionary).get(name, missing);
    if (kind === Variant.Type.TYPE_OBJECT) {
      const member = Js.member_name(holder, name);
      return Js.has_member(holder, member) ? (holder as GodotObject).get(member) : missing;
    }
    const type = Js.type_of(holder, 'undefined');
    if (type === 'undefined') push_error(`This reads "${name}" of null or undefined.`);
    if (name !== 'length') return missing;
    if (kind === Variant.Type.TYPE_ARRAY) return len(holder);
    if (type === 'string') return str(holder).to_utf16_buffer().size() >> 1;
    return missing;
  }

  /** `name in holder`, for a holder that may be a record or an object. */
  static has_field(name: string, holder: unknown): boolean {
    const kind = gd.typeof(holder);
    if (kind === Variant.Type.TYPE_DICTIONARY) return (holder as Dictionary).has(name);
    if (kind === Variant.Type.TYPE_OBJECT) return Js.has_member(holder, Js.member_name(holder, name));
    return kind === Variant.Type.TYPE_ARRAY && name === 'length';
  }

  /** The build writes `name_` for a member whose name GDScript or the engine has taken. */
  static member_name(holder: unknown, name: string): string {
    const renamed = `${name}_`;
    if (!Js.has_member(holder, renamed)) return name;
    const has_both = Js.has_member(holder, name) && !Js.is_native((holder as GodotObject).get_class(), name);
    return has_both ? name : renamed;
  }

  /** A number for an error's message. */
  static shown(value: float): string {
    return var_to_str(value).trim_suffix('.0');
  }

  /** A class on Node has none of RefCounted's members. */
  private static has_member(holder: unknown, name: string): boolean {
    return name in (holder as Record<string, unknown>) && !Js.is_native('RefCounted', name);
  }

  private static is_native(native_class: string, name: string): boolean {
    if (Js.UNLISTED_MEMBERS.has(name) || ClassDB.class_has_method(native_class, name)) return true;
    return (
      ClassDB.class_has_signal(native_class, name) || len(ClassDB.class_get_property_getter(native_class, name)) > 0
    );
  }

  private static refuse_int(value: float): int {
    push_error(
      `${Js.shown(value)} goes where an int is wanted, and an int is whole and below 2^53. Round it, or test it first.`,
    );
    return 0;
  }
}
