import { range } from '../math';
import { contains, left, trim_prefix, trim_suffix } from '../texts';
import { Words } from '../words';

/**
 * The levels of a game that keeps each in a file. A level is known by its file's name without the leading number, so its
 * records and replays follow it when levels are added, deleted or renumbered.
 */
export class LevelList {
  private static readonly EXTENSION: string = '.tscn';
  private static readonly NUMBERING: string = '0123456789_-. ';

  /** Towner names without the extension, in the order of play. */
  files: string[] = [];
  /** The levels that records and replays mean by 1, 2, 3 and so on, where they name none. */
  numbered: string[] = [];

  /** `3_the_moat` gives `the_moat`. */
  static name_of(file: string): string {
    const plain = Words.plain(file);
    let digits: int = 0;
    while (digits < [...plain].length && contains(LevelList.NUMBERING, Words.letter_at(plain, digits))) digits += 1;
    return digits === [...plain].length ? plain : trim_prefix(plain, left(plain, digits));
  }

  /** `3_the_moat` gives `The Moat`. */
  static title_of(file: string): string {
    return Words.title_case(LevelList.name_of(file));
  }

  /** The place in `files` of that file, or else of the only one with its name; -1 when there is none. */
  static find(file: string, files: string[]): int {
    const wanted = LevelList.name_of(file);
    const namesakes: int[] = [];
    for (const index of range(files.length)) {
      if (files[index] === file) return index;
      if (LevelList.name_of(files[index]) === wanted) namesakes.push(index);
    }
    return namesakes.length === 1 ? namesakes[0] : -1;
  }

  /** The places in `files` of a replay's levels, in its order, without those that are gone. With none, every place. */
  static arrange(levels: string[], files: string[]): int[] {
    if (levels.length === 0) return range(files.length);
    const places: int[] = [];
    for (const level of levels) {
      const place = LevelList.find(level, files);
      if (place >= 0 && !places.includes(place)) places.push(place);
    }
    return places;
  }

  /** `file_names` is the sorted listing of the folder. */
  add_files(file_names: string[]): void {
    for (const file_name of file_names) {
      if (file_name.endsWith(LevelList.EXTENSION)) this.files.push(trim_suffix(file_name, LevelList.EXTENSION));
    }
  }

  /** What a level's records are kept under. Of several with one name, a numbered level has it, or else the first. */
  id_of(file: string): string {
    const short = LevelList.name_of(file);
    const namesakes = this.files.filter((other: string): boolean => LevelList.name_of(other) === short);
    if (namesakes.length < 2) return short;
    const numbered = namesakes.filter((other: string): boolean => this.numbered.includes(other));
    const owner: string = numbered.length === 0 ? namesakes[0] : numbered[0];
    return file === owner ? short : Words.plain(file);
  }

  /** The numbered levels, those that are gone too, and then any others. */
  by_number(): string[] {
    const files: string[] = [];
    for (const level of this.numbered) {
      const place = LevelList.find(level, this.files);
      files.push(place < 0 ? level : this.files[place]);
    }
    for (const file of this.files) {
      if (!files.includes(file)) files.push(file);
    }
    return files;
  }

  /** The levels of a recorded run that names none. */
  of_numbered_run(start: string): string[] {
    const files = this.by_number();
    return Words.to_count(start) <= this.numbered.length ? files.slice(0, this.numbered.length) : files;
  }
}
