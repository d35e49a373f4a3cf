import { left, strip_edges } from '../../../../core/texts';
import { Words } from '../../../../core/words';

/** Players' names. A name is sent as indexes into `ALPHABET`, so it cannot carry markup or control characters. */
export class CandyNames {
  static readonly MAX_LENGTH: int = 10;
  static readonly ALPHABET: string =
    " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.'!ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ";
  /** Pasted text is cut to this length before it is filtered. */
  private static readonly MAX_INPUT_LENGTH: int = 64;

  static sanitise(text: string): string {
    return CandyNames.from_indexes(CandyNames.to_indexes(text));
  }

  static to_indexes(text: string): int[] {
    const indexes: int[] = [];
    for (const letter of left(strip_edges(text), CandyNames.MAX_INPUT_LENGTH)) {
      const index = CandyNames.ALPHABET.indexOf(letter);
      if (index >= 0 && indexes.length < CandyNames.MAX_LENGTH) indexes.push(index);
    }
    return indexes;
  }

  static from_indexes(indexes: int[]): string {
    let text: string = '';
    for (const index of indexes) text += Words.letter_at(CandyNames.ALPHABET, index);
    return strip_edges(text);
  }
}
