import { Words } from '../../../../core/words';

/** Players' names. A packet spells one as places in the alphabet, so no markup or control character can travel. */
export class CandyNames extends RefCounted {
  static readonly LONGEST: int = 10;
  static readonly ALPHABET: string =
    " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.'!ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ";
  /** The most of a pasted text that is searched for letters. */
  private static readonly LONGEST_DRAFT: int = 64;

  static plain(text: string): string {
    return CandyNames.from_places(CandyNames.to_places(text));
  }

  static to_places(text: string): int[] {
    const places: int[] = [];
    let rest = text.strip_edges().left(CandyNames.LONGEST_DRAFT);
    while (rest !== '' && places.size() < CandyNames.LONGEST) {
      const letter = rest.left(1);
      rest = rest.trim_prefix(letter);
      if (CandyNames.ALPHABET.contains(letter)) places.append(len(CandyNames.ALPHABET.get_slice(letter, 0)));
    }
    return places;
  }

  static from_places(places: int[]): string {
    let text: string = '';
    for (const place of places) text += Words.letter_at(CandyNames.ALPHABET, place);
    return text.strip_edges();
  }
}
