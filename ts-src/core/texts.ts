// Godot's methods of a text that have no standard twin, for Node. Saves, replays and launch arguments are read by their
// rules. This file has no script: the build calls Godot's own.

const DIGITS = '0123456789';

/** As `includes`, but no text contains the empty one. */
export function contains(text: string, part: string): boolean {
  return part !== '' && text.includes(part);
}

/** The first `count` characters, or all but the last `-count`. `slice` would count an emoji as two. */
export function left(text: string, count: int): string {
  return [...text].slice(0, count).join('');
}

/** Strips spaces and control characters. `trim` leaves most of those, and strips Unicode's other blanks. */
export function strip_edges(text: string): string {
  const letters = [...text];
  let start: int = 0;
  let end: int = letters.length;
  while (start < end && letters[start] <= ' ') start++;
  while (end > start && letters[end - 1] <= ' ') end--;
  return letters.slice(start, end).join('');
}

/** Letter by letter. `toLowerCase` alone gives two for the dotted I, and another sigma at the end of a word. */
export function to_lower(text: string): string {
  return text.replaceAll('İ', 'i').replaceAll('Σ', 'σ').toLowerCase();
}

/** Letter by letter, so one whose capital is two letters, such as ß, stays. */
export function to_upper(text: string): string {
  let capitals = '';
  for (const letter of text) {
    const capital = letter.toUpperCase();
    capitals += capital.length > letter.length ? letter : capital;
  }
  return capitals;
}

export function trim_prefix(text: string, prefix: string): string {
  return text.startsWith(prefix) ? text.slice(prefix.length) : text;
}

export function trim_suffix(text: string, suffix: string): string {
  return text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text;
}

/** A piece between delimiters, or '' past the last. A text with no delimiter is its own piece at every index. */
export function get_slice(text: string, delimiter: string, index: int): string {
  if (delimiter === '' || index < 0) return '';
  const pieces = text.split(delimiter);
  return pieces.length === 1 ? text : (pieces[index] ?? '');
}

/** The empty text has no pieces. */
export function get_slice_count(text: string, delimiter: string): int {
  return text === '' || delimiter === '' ? 0 : text.split(delimiter).length;
}

/** Whether a text is digits alone, with or without a sign. */
export function is_valid_int(text: string): boolean {
  const digits = text.startsWith('+') || text.startsWith('-') ? text.slice(1) : text;
  return digits !== '' && [...digits].every((letter) => DIGITS.includes(letter));
}

/** Reads the digits before the first full stop and passes over anything else. Its size stops at 2^53 - 1. */
export function to_int(text: string): int {
  let amount: float = 0.0;
  let is_negative = false;
  for (const letter of text.split('.')[0]) {
    const digit = DIGITS.indexOf(letter);
    if (digit >= 0) amount = Math.min(amount * 10.0 + digit, Number.MAX_SAFE_INTEGER);
    else if (letter === '-' && amount === 0.0) is_negative = !is_negative;
  }
  return Math.trunc(is_negative && amount > 0.0 ? -amount : amount);
}
