import { range } from './math';
import {
  get_slice,
  get_slice_count,
  is_valid_int,
  left,
  strip_edges,
  to_int,
  to_lower,
  to_upper,
  trim_prefix,
} from './texts';

/** Reads text as people type it, and writes it into messages. */
export class Words {
  private static readonly LONGEST_QUOTE: int = 60;
  private static readonly MAX_DIGITS: int = 15;

  /** The form in which names are compared: letter case and stray spaces never matter. */
  static plain(text: string): string {
    return to_lower(strip_edges(text));
  }

  /** `the_moat` gives `The Moat`. */
  static title_case(id: string): string {
    const words = range(get_slice_count(id, '_')).map((index) => get_slice(id, '_', index));
    return words.map((word) => to_upper(left(word, 1)) + trim_prefix(word, left(word, 1))).join(' ');
  }

  /** The plain words of a text that spaces, tabs, commas or plus signs divide. */
  static split_up(text: string): string[] {
    let words: string[] = [text];
    for (const divider of [' ', '\t', ',', '+']) words = Words.divide(words, divider);
    return words;
  }

  /** The number that a text spells in digits, or -1. */
  static to_count(text: string): int {
    const digits = strip_edges(text);
    if (!is_valid_int(digits) || digits.startsWith('-') || [...digits].length > Words.MAX_DIGITS) return -1;
    return to_int(digits);
  }

  static letter_at(text: string, index: int): string {
    return trim_prefix(left(text, index + 1), left(text, index));
  }

  /** `9:05`. */
  static clock(seconds: int): string {
    const rest = seconds % 60;
    return `${Math.floor(seconds / 60)}:${rest < 10 ? '0' : ''}${rest}`;
  }

  static quoted(text: string): string {
    return [...text].length > Words.LONGEST_QUOTE ? `"${left(text, Words.LONGEST_QUOTE)}..."` : `"${text}"`;
  }

  /** As a JSON file spells a name, quotes included. */
  static json(text: string): string {
    return '"' + text.replaceAll('\\', '\\\\').replaceAll('"', '\\"') + '"';
  }

  /** `a, b or c`. */
  static choices(names: string[]): string {
    let text: string = '';
    for (const index of range(names.length)) {
      if (index > 0) text += index === names.length - 1 ? ' or ' : ', ';
      text += names[index];
    }
    return text;
  }

  private static divide(texts: string[], divider: string): string[] {
    const pieces: string[] = [];
    for (const text of texts) {
      for (const index of range(get_slice_count(text, divider))) {
        const piece = Words.plain(get_slice(text, divider, index));
        if (piece !== '') pieces.push(piece);
      }
    }
    return pieces;
  }
}
