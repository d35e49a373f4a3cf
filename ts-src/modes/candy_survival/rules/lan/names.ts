import { left, strip_edges } from '../../../../core/texts';
import { Words } from '../../../../core/words';

/** Players' names. A packet spells one as places in the alphabet, so no markup or control character can travel. */
export class CandyNames {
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
    for (const letter of left(strip_edges(text), CandyNames.LONGEST_DRAFT)) {
      const place = CandyNames.ALPHABET.indexOf(letter);
      if (place >= 0 && places.length < CandyNames.LONGEST) places.push(place);
    }
    return places;
  }

  static from_places(places: int[]): string {
    let text: string = '';
    for (const place of places) text += Words.letter_at(CandyNames.ALPHABET, place);
    return strip_edges(text);
  }
}
