/** Upper and lower case. Godot maps one character to one, and knows nothing of its neighbours. */
export class JsCase {
  /** Letters whose capital is several characters. */
  private static readonly LONG_CAPITALS: Record<string, string> = {
    '\u00df': 'SS',
    '\u0149': '\u02bcN',
    '\u01f0': 'J\u030c',
    '\u0390': '\u0399\u0308\u0301',
    '\u03b0': '\u03a5\u0308\u0301',
    '\u0587': '\u0535\u0552',
    '\ufb00': 'FF',
    '\ufb01': 'FI',
    '\ufb02': 'FL',
    '\ufb03': 'FFI',
    '\ufb04': 'FFL',
    '\ufb05': 'ST',
    '\ufb06': 'ST',
  };
  /** The first and last code of each range that holds other such letters: phonetic, ancient Greek and Armenian. */
  private static readonly RARE_RANGES: int[] = [0x1e96, 0x1e9a, 0x1f50, 0x1f56, 0x1f80, 0x1ffc, 0xfb13, 0xfb17];
  /** Letters that got their other case in Unicode 17, so that versions of Node disagree. */
  private static readonly NEW_RANGES: int[] = [0xa7ce, 0xa7cf, 0xa7d2, 0xa7d5, 0x16ea0, 0x16ed3];
  /** Apostrophes, accents and the like, which do not end a word. */
  private static readonly IGNORED_RANGES: int[] = [
    0x27, 0x27, 0x2e, 0x2e, 0x3a, 0x3a, 0x5e, 0x5e, 0x60, 0x60, 0xb7, 0xb7, 0x300, 0x36f, 0x2018, 0x2019,
  ];
  /** ASCII, dashes and quotation marks: apart from letters and the above, these end a word. */
  private static readonly PLAIN_RANGES: int[] = [0x01, 0x7f, 0xab, 0xab, 0xbb, 0xbb, 0x2010, 0x201f];
  private static readonly DOTTED_CAPITAL_I: int = 0x130;
  private static readonly CAPITAL_SIGMA: int = 0x3a3;

  static upper(text: string): string {
    if (JsCase.is_ascii(text)) return text.to_upper();
    let result = '';
    for (const index of range(len(text))) {
      const code = text.unicode_at(index);
      if (JsCase.is_within(code, JsCase.RARE_RANGES) || JsCase.is_within(code, JsCase.NEW_RANGES)) JsCase.refuse(code);
      const letter = char(code);
      result += letter in JsCase.LONG_CAPITALS ? JsCase.LONG_CAPITALS[letter] : letter.to_upper();
    }
    return result;
  }

  static lower(text: string): string {
    if (JsCase.is_ascii(text)) return text.to_lower();
    let result = '';
    for (const index of range(len(text))) {
      const code = text.unicode_at(index);
      if (JsCase.is_within(code, JsCase.NEW_RANGES)) JsCase.refuse(code);
      if (code === JsCase.DOTTED_CAPITAL_I) {
        result += 'i\u0307';
      } else if (code === JsCase.CAPITAL_SIGMA && JsCase.ends_word(text, index)) {
        result += '\u03c2';
      } else {
        result += char(code).to_lower();
      }
    }
    return result;
  }

  private static ends_word(text: string, index: int): boolean {
    return JsCase.has_letter_beside(text, index, -1) && !JsCase.has_letter_beside(text, index, 1);
  }

  private static has_letter_beside(text: string, index: int, step: int): boolean {
    const limit = step > 0 ? len(text) : -1;
    for (const neighbour of range(index + step, limit, step)) {
      const code = text.unicode_at(neighbour);
      if (JsCase.is_within(code, JsCase.IGNORED_RANGES)) continue;
      const letter = char(code);
      if (letter.to_upper() !== letter.to_lower() || letter in JsCase.LONG_CAPITALS) return true;
      if (!JsCase.is_within(code, JsCase.PLAIN_RANGES)) JsCase.refuse(JsCase.CAPITAL_SIGMA);
      return false;
    }
    return false;
  }

  private static is_ascii(text: string): boolean {
    return text.to_utf8_buffer().size() === len(text);
  }

  private static is_within(code: int, ranges: int[]): boolean {
    for (const position of range(0, ranges.size(), 2)) {
      if (code >= ranges[position] && code <= ranges[position + 1]) return true;
    }
    return false;
  }

  private static refuse(code: int): void {
    push_error(`Godot may not change the case of "${char(code)}" here as Node does. Write the text in both cases.`);
  }
}
