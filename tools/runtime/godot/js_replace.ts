import { JsArguments } from './js_arguments';
import { JsUnits } from './js_units';

/** `replace` and `replaceAll`. A replacement is a callback, or a text with `$` patterns. */
export class JsReplace {
  static first(text: string, sought: string, replacement: unknown): string {
    const index = sought.is_empty() ? 0 : text.find(sought);
    if (index < 0) return text;
    return (
      text.left(index) + JsReplace.substitute(text, sought, index, replacement) + text.erase(0, index + len(sought))
    );
  }

  static all(text: string, sought: string, replacement: unknown): string {
    if (sought.is_empty()) return JsReplace.fill_gaps(text, replacement);
    let result = '';
    let done: int = 0;
    let index: int = text.find(sought);
    while (index >= 0) {
      result += JsUnits.between_indexes(text, done, index) + JsReplace.substitute(text, sought, index, replacement);
      done = index + len(sought);
      index = text.find(sought, done);
    }
    return result + text.erase(0, done);
  }

  /** An empty text is found before and after every unit. */
  private static fill_gaps(text: string, replacement: unknown): string {
    if (JsUnits.count(text) !== len(text)) JsUnits.refuse_half();
    let result = '';
    for (const index of range(len(text) + 1)) {
      result += JsReplace.substitute(text, '', index, replacement) + JsUnits.between_indexes(text, index, index + 1);
    }
    return result;
  }

  private static substitute(text: string, sought: string, index: int, replacement: unknown): string {
    if (gd.typeof(replacement) === Variant.Type.TYPE_CALLABLE) {
      const transform = JsArguments.fitted(replacement as Callable, 3);
      return str(transform.call(sought, JsUnits.position_of(text, index), text));
    }
    let rest = str(replacement);
    let result = '';
    while (rest.contains('$')) {
      const mark = rest.find('$');
      const pattern = JsUnits.between_indexes(rest, mark, mark + 2);
      result += rest.left(mark) + JsReplace.expand(pattern, text, sought, index);
      rest = rest.erase(0, mark + 2);
    }
    return result + rest;
  }

  private static expand(pattern: string, text: string, sought: string, index: int): string {
    switch (pattern) {
      case '$$':
        return '$';
      case '$&':
        return sought;
      case '$`':
        return text.left(index);
      case "$'":
        return text.erase(0, index + len(sought));
      default:
        return pattern;
    }
  }
}
