/**
 * Between JavaScript's UTF-16 units and Godot's characters. A character past U+FFFF, such as an emoji, is a surrogate
 * pair of two units. Here a position counts units, and an index counts characters.
 */
export class JsUnits {
  static readonly LAST_SINGLE: int = 0xffff;
  static readonly FIRST_LEADING: int = 0xd800;
  private static readonly FIRST_TRAILING: int = 0xdc00;
  private static readonly LAST_TRAILING: int = 0xdfff;
  private static readonly FIRST_PAIRED: int = 0x10000;
  private static readonly TRAILING_COUNT: int = 0x400;

  static count(text: string): int {
    return text.to_utf16_buffer().size() >> 1;
  }

  /** -1 outside the text. */
  static unit_at(text: string, position: int): int {
    const bytes = text.to_utf16_buffer();
    return position >= 0 && position < bytes.size() >> 1 ? bytes.decode_u16(2 * position) : -1;
  }

  static position_of(text: string, index: int): int {
    return JsUnits.count(text.left(index));
  }

  /** How many characters start before a position. */
  static index_of(text: string, position: int): int {
    if (position === 0 || JsUnits.count(text) === len(text)) return mini(position, len(text));
    let passed: int = 0;
    for (const index of range(len(text))) {
      if (passed >= position) return index;
      passed += text.unicode_at(index) > JsUnits.LAST_SINGLE ? 2 : 1;
    }
    return len(text);
  }

  static between_indexes(text: string, first: int, limit: int): string {
    return text.left(limit).erase(0, first);
  }

  /** Both positions lie inside the text, or at its end. */
  static between_positions(text: string, first: int, limit: int): string {
    if (first >= limit) return '';
    if (JsUnits.count(text) === len(text)) return JsUnits.between_indexes(text, first, limit);
    if (JsUnits.is_trailing(JsUnits.unit_at(text, first)) || JsUnits.is_trailing(JsUnits.unit_at(text, limit))) {
      JsUnits.refuse_half();
    }
    return JsUnits.between_indexes(text, JsUnits.index_of(text, first), JsUnits.index_of(text, limit));
  }

  static is_leading(unit: int): boolean {
    return unit >= JsUnits.FIRST_LEADING && unit < JsUnits.FIRST_TRAILING;
  }

  static code_of_pair(leading: int, trailing: int): int {
    const high = (leading - JsUnits.FIRST_LEADING) * JsUnits.TRAILING_COUNT;
    return JsUnits.FIRST_PAIRED + high + trailing - JsUnits.FIRST_TRAILING;
  }

  /** Each code is a code point, or half of a pair beside its other half. */
  static text_of(codes: int[]): string {
    let text = '';
    let position: int = 0;
    while (position < codes.size()) {
      let code: int = codes[position];
      position += 1;
      if (JsUnits.is_leading(code) && position < codes.size() && JsUnits.is_trailing(codes[position])) {
        code = JsUnits.code_of_pair(code, codes[position]);
        position += 1;
      }
      if (code === 0) {
        push_error("Godot's text cannot hold the character with code 0.");
      } else if (JsUnits.is_leading(code) || JsUnits.is_trailing(code)) {
        JsUnits.refuse_half();
      } else {
        text += char(code);
      }
    }
    return text;
  }

  static refuse_half(): void {
    push_error("This text would hold half of a character such as an emoji, which Godot's cannot. Work on [...text].");
  }

  private static is_trailing(unit: int): boolean {
    return unit >= JsUnits.FIRST_TRAILING && unit <= JsUnits.LAST_TRAILING;
  }
}
