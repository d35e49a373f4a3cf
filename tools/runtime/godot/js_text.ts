import { Js } from './js';
import { JsArguments } from './js_arguments';
import { JsCase } from './js_case';
import { JsNumberWriter } from './js_number_writer';
import { JsReplace } from './js_replace';
import { JsSpaces } from './js_spaces';
import { JsUnits } from './js_units';

/** `String()` and the methods of a string. Lengths and positions count UTF-16 units, as on Node. */
export class JsText {
  /** Node's longest text. */
  private static readonly MOST_UNITS: int = 536870888;
  private static readonly LAST_CODE_POINT: int = 0x10ffff;

  /** `String(value)` */
  static from(value: unknown, nothing: string = 'null'): string {
    switch (gd.typeof(value)) {
      case Variant.Type.TYPE_STRING:
      case Variant.Type.TYPE_INT:
        return str(value);
      case Variant.Type.TYPE_FLOAT:
        return JsNumberWriter.shortest(value as float);
      case Variant.Type.TYPE_NIL:
        return nothing;
      case Variant.Type.TYPE_ARRAY:
        return JsText.joined(value as unknown[], ',');
      case Variant.Type.TYPE_DICTIONARY:
        return JsText.from_object(value);
      case Variant.Type.TYPE_OBJECT:
        return is_instance_valid(value) ? JsText.from_object(value) : nothing;
      case Variant.Type.TYPE_CALLABLE:
        push_error("A function's text is its source, which Godot does not have. Did you mean to call it?");
        return '';
      default:
        return Js.is_undefined(value) ? 'undefined' : str(value);
    }
  }

  /** `list.join(separator)` */
  static joined(list: unknown[], separator: string): string {
    const parts = PackedStringArray();
    for (const item of list) parts.append(JsText.from(Js.or_null(item), ''));
    return separator.join(parts);
  }

  static from_char_code(codes: unknown[]): string {
    const units: int[] = [];
    for (const code of codes) units.append(Js.to_int32(code as float) & JsUnits.LAST_SINGLE);
    return JsUnits.text_of(units);
  }

  static from_code_point(codes: unknown[]): string {
    const points: int[] = [];
    for (const code of codes) {
      const point = code as float;
      if (point >= 0.0 && point <= JsText.LAST_CODE_POINT && point === floorf(point)) {
        points.append(int(point));
      } else {
        push_error(`${Js.shown(point)} is not a code point.`);
      }
    }
    return JsUnits.text_of(points);
  }

  static length(text: string): int {
    return JsUnits.count(text);
  }

  /** `text[position]` */
  static unit(text: string, position: float, missing: unknown = null): unknown {
    const letter = position === floorf(position) ? JsText.char_at(text, position) : '';
    if (letter.is_empty()) return missing;
    return letter;
  }

  static at(text: string, position: float, missing: unknown = null): unknown {
    return JsText.unit(text, JsArguments.offset(position, JsUnits.count(text)), missing);
  }

  static char_at(text: string, position: float): string {
    const code = JsUnits.unit_at(text, JsArguments.integer(position));
    if (code < 0) return '';
    return code < JsUnits.FIRST_LEADING ? char(code) : JsUnits.text_of([code]);
  }

  static char_code_at(text: string, position: float): float {
    const code = JsUnits.unit_at(text, JsArguments.integer(position));
    return code < 0 ? NAN : float(code);
  }

  static code_point_at(text: string, position: float, missing: unknown = null): unknown {
    const first = JsArguments.integer(position);
    const code = JsUnits.unit_at(text, first);
    if (code < 0) return missing;
    return JsUnits.is_leading(code) ? JsUnits.code_of_pair(code, JsUnits.unit_at(text, first + 1)) : code;
  }

  static index_of(text: string, sought: string, start: float | null = null): int {
    const first = start === null ? 0 : JsArguments.clamped(start, JsUnits.count(text), 0);
    if (sought.is_empty()) return first;
    const index = text.find(sought, JsUnits.index_of(text, first));
    return index < 0 ? -1 : JsUnits.position_of(text, index);
  }

  static last_index_of(text: string, sought: string, start: float | null = null): int {
    let last: int = JsUnits.count(text);
    if (start !== null && !is_nan(start)) last = JsArguments.clamped(start, last, last);
    if (sought.is_empty()) return last;
    const latest = mini(JsUnits.index_of(text, last + 1) - 1, len(text) - len(sought));
    const index = latest < 0 ? -1 : text.rfind(sought, latest);
    return index < 0 ? -1 : JsUnits.position_of(text, index);
  }

  static includes(text: string, sought: string, start: float | null = null): boolean {
    if (sought.is_empty()) return true;
    return start === null ? text.contains(sought) : JsText.index_of(text, sought, start) >= 0;
  }

  static starts_with(text: string, sought: string, start: float | null = null): boolean {
    if (start === null) return sought.is_empty() || text.begins_with(sought);
    return JsText.index_of(text, sought, start) === JsArguments.clamped(start, JsUnits.count(text), 0);
  }

  static ends_with(text: string, sought: string, end: float | null = null): boolean {
    if (end === null) return sought.is_empty() || text.ends_with(sought);
    const first = JsArguments.clamped(end, JsUnits.count(text), 0) - JsUnits.count(sought);
    return first >= 0 && JsText.index_of(text, sought, float(first)) === first;
  }

  static slice(text: string, start: float | null = null, end: float | null = null): string {
    const count = JsUnits.count(text);
    const first = JsArguments.relative(start, count, 0);
    return JsUnits.between_positions(text, first, JsArguments.relative(end, count, count));
  }

  static substring(text: string, start: float | null = null, end: float | null = null): string {
    const count = JsUnits.count(text);
    const first = JsArguments.clamped(start, count, 0);
    const limit = JsArguments.clamped(end, count, count);
    return JsUnits.between_positions(text, mini(first, limit), maxi(first, limit));
  }

  static substr(text: string, start: float | null = null, amount: float | null = null): string {
    const count = JsUnits.count(text);
    const first = JsArguments.relative(start, count, 0);
    return JsUnits.between_positions(text, first, first + JsArguments.clamped(amount, count - first, count - first));
  }

  static split(text: string, separator: string | null = null, limit: float | null = null): string[] {
    const most = limit === null ? Js.INT32_SPAN : posmod(Js.to_int32(limit), Js.INT32_SPAN);
    if (separator !== null && separator.is_empty()) {
      const head = JsUnits.between_positions(text, 0, mini(most, JsUnits.count(text)));
      if (JsUnits.count(head) !== len(head)) JsUnits.refuse_half();
      return JsText.characters(head);
    }
    const parts: string[] = [];
    if (separator === null || !text.contains(separator)) {
      parts.append(text);
    } else {
      for (const part of text.split(separator, true)) parts.append(part);
    }
    parts.resize(mini(most, parts.size()));
    return parts;
  }

  /** `[...text]`, which keeps each surrogate pair whole. */
  static characters(text: string): string[] {
    const letters: string[] = [];
    for (const index of range(len(text))) letters.append(char(text.unicode_at(index)));
    return letters;
  }

  static repeat(text: string, count: float): string {
    const times = JsArguments.integer(count);
    if (times < 0 || is_inf(count) || float(times) * JsUnits.count(text) > JsText.MOST_UNITS) {
      push_error(`A text cannot be repeated ${Js.shown(count)} times.`);
      return '';
    }
    if (times === 0 || text.is_empty()) return '';
    const repeated = gd.eval<string>('text.repeat(times)');
    return repeated;
  }

  static pad_start(text: string, width: float, filler: string | null = null): string {
    return JsText.padding(text, width, filler) + text;
  }

  static pad_end(text: string, width: float, filler: string | null = null): string {
    return text + JsText.padding(text, width, filler);
  }

  static trim(text: string): string {
    return JsSpaces.trim_start(JsSpaces.trim_end(text));
  }

  static trim_start(text: string): string {
    return JsSpaces.trim_start(text);
  }

  static trim_end(text: string): string {
    return JsSpaces.trim_end(text);
  }

  static to_upper_case(text: string): string {
    return JsCase.upper(text);
  }

  static to_lower_case(text: string): string {
    return JsCase.lower(text);
  }

  static replace(text: string, sought: string, replacement: unknown): string {
    return JsReplace.first(text, sought, replacement);
  }

  static replace_all(text: string, sought: string, replacement: unknown): string {
    return JsReplace.all(text, sought, replacement);
  }

  /** Below 0 when `first` comes first by UTF-16 unit. Godot's own order is by code point. */
  static compare(first: string, second: string): int {
    for (const index of range(mini(len(first), len(second)))) {
      const own = first.unicode_at(index);
      const other = second.unicode_at(index);
      if (own === other) continue;
      if (mini(own, other) > JsUnits.LAST_SINGLE) return own - other;
      if (own > JsUnits.LAST_SINGLE) return JsUnits.FIRST_LEADING - other;
      return other > JsUnits.LAST_SINGLE ? own - JsUnits.FIRST_LEADING : own - other;
    }
    return len(first) - len(second);
  }

  /** A node or a resource exists only in Godot, so it keeps Godot's text. */
  private static from_object(value: unknown): string {
    const method = Js.field(value, 'toString');
    if (gd.typeof(method) === Variant.Type.TYPE_CALLABLE) return JsText.from((method as Callable).call());
    if (gd.typeof(value) === Variant.Type.TYPE_OBJECT && (value as GodotObject).get_class() !== 'RefCounted') {
      return str(value);
    }
    return '[object Object]';
  }

  private static padding(text: string, width: float, filler: string | null): string {
    if (filler === null) return JsText.padding(text, width, ' ');
    const needed = JsArguments.integer(width) - JsUnits.count(text);
    if (needed <= 0 || filler.is_empty()) return '';
    const repeated = JsText.repeat(filler, ceilf(float(needed) / JsUnits.count(filler)));
    return repeated.is_empty() ? '' : JsUnits.between_positions(repeated, 0, needed);
  }
}
