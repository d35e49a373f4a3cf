/** Reads text as people type it, and writes it into messages. */
export class Words extends RefCounted {
  private static readonly LONGEST_QUOTE: int = 60;
  private static readonly MOST_DIGITS: int = 15;

  /** The form in which names are compared: letter case and stray spaces never matter. */
  static plain(text: string): string {
    return text.strip_edges().to_lower();
  }

  /** The plain words of a text that spaces, tabs, commas or plus signs divide. */
  static split_up(text: string): string[] {
    let words: string[] = [text];
    for (const divider of [' ', '\t', ',', '+']) words = Words.divide(words, divider);
    return words;
  }

  /** The number that a text spells in digits, or -1. */
  static to_count(text: string): int {
    const digits = text.strip_edges();
    if (!digits.is_valid_int() || digits.begins_with('-') || len(digits) > Words.MOST_DIGITS) return -1;
    return digits.to_int();
  }

  static letter_at(text: string, index: int): string {
    return text.left(index + 1).trim_prefix(text.left(index));
  }

  static is_spelt_from(text: string, letters: string): boolean {
    for (const index of range(len(text))) {
      if (!letters.contains(Words.letter_at(text, index))) return false;
    }
    return true;
  }

  /** `9:05`. */
  static clock(seconds: int): string {
    const rest = seconds % 60;
    return `${floori(seconds / 60)}:${rest < 10 ? '0' : ''}${rest}`;
  }

  static quoted(text: string): string {
    return len(text) > Words.LONGEST_QUOTE ? `"${text.left(Words.LONGEST_QUOTE)}..."` : `"${text}"`;
  }

  /** As a JSON file spells a name, quotes included. */
  static json(text: string): string {
    return '"' + '\\"'.join('\\\\'.join(text.split('\\')).split('"')) + '"';
  }

  static joined(names: string[], divider: string): string {
    return divider.join(PackedStringArray(names));
  }

  /** `a, b or c`. */
  static choices(names: string[]): string {
    if (names.size() < 2) return Words.joined(names, '');
    const leading: string[] = names.duplicate();
    const last: string = leading.pop_back();
    return `${Words.joined(leading, ', ')} or ${last}`;
  }

  private static divide(texts: string[], divider: string): string[] {
    const pieces: string[] = [];
    for (const text of texts) {
      for (const index of range(text.get_slice_count(divider))) {
        const piece = Words.plain(text.get_slice(divider, index));
        if (piece !== '') pieces.append(piece);
      }
    }
    return pieces;
  }
}
