import { Words } from '../words';

/**
 * The levels of a game that keeps each in a file. A level is known by its file's name without the leading number, so its
 * records and replays follow it when levels are added, deleted or renumbered.
 */
export class LevelList extends RefCounted {
  private static readonly EXTENSION: string = '.tscn';
  private static readonly NUMBERING: string = '0123456789_-. ';

  /** Their names without the extension, in the order of play. */
  files: string[] = [];
  /** The levels that records and replays mean by 1, 2, 3 and so on, where they name none. */
  numbered: string[] = [];

  /** `3_the_moat` gives `the_moat`. */
  static name_of(file: string): string {
    const plain = Words.plain(file);
    let digits: int = 0;
    while (digits < len(plain) && LevelList.NUMBERING.contains(Words.letter_at(plain, digits))) digits += 1;
    return digits === len(plain) ? plain : plain.trim_prefix(plain.left(digits));
  }

  /** `3_the_moat` gives `The Moat`. */
  static title_of(file: string): string {
    const words: string[] = [];
    for (const word of LevelList.name_of(file).split('_')) {
      words.append(word.left(1).to_upper() + word.trim_prefix(word.left(1)));
    }
    return Words.joined(words, ' ');
  }

  /** The place in `files` of that file, or else of the only one with its name; -1 when there is none. */
  static find(file: string, files: string[]): int {
    const wanted = LevelList.name_of(file);
    const namesakes: int[] = [];
    for (const index of range(files.size())) {
      if (files[index] === file) return index;
      if (LevelList.name_of(files[index]) === wanted) namesakes.append(index);
    }
    return namesakes.size() === 1 ? namesakes[0] : -1;
  }

  /** The places in `files` of a replay's levels, in its order, without those that are gone. With none, every place. */
  static arrange(levels: string[], files: string[]): int[] {
    if (levels.is_empty()) return range(files.size());
    const places: int[] = [];
    for (const level of levels) {
      const place = LevelList.find(level, files);
      if (place >= 0 && !places.has(place)) places.append(place);
    }
    return places;
  }

  /** `file_names` is the sorted listing of the folder. */
  shelve(file_names: string[]): void {
    for (const file_name of file_names) {
      if (file_name.ends_with(LevelList.EXTENSION)) this.files.append(file_name.trim_suffix(LevelList.EXTENSION));
    }
  }

  /** What a level's records are kept under. Of several with one name, a numbered level has it, or else the first. */
  id_of(file: string): string {
    const short = LevelList.name_of(file);
    const namesakes = this.files.filter((other: string): boolean => LevelList.name_of(other) === short);
    if (namesakes.size() < 2) return short;
    const numbered = namesakes.filter((other: string): boolean => this.numbered.has(other));
    const heir: string = numbered.is_empty() ? namesakes[0] : numbered[0];
    return file === heir ? short : Words.plain(file);
  }

  /** The numbered levels, those that are gone too, and then any others. */
  by_number(): string[] {
    const files: string[] = [];
    for (const level of this.numbered) {
      const place = LevelList.find(level, this.files);
      files.append(place < 0 ? level : this.files[place]);
    }
    for (const file of this.files) {
      if (!files.has(file)) files.append(file);
    }
    return files;
  }

  /** The levels of a recorded run that names none. */
  of_numbered_run(start: string): string[] {
    const files = this.by_number();
    return Words.to_count(start) <= this.numbered.size() ? files.slice(0, this.numbered.size()) : files;
  }
}
