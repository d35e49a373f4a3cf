import { SaveReader } from '../../core/saves/save_reader';
import { JsonFile } from '../files/json_file';
import { OutputFile } from '../files/output_file';

/** One saved file and its backup. At every moment of a write, one of the two is whole. */
export class SaveFile extends RefCounted {
  /** Something that the player should be told. */
  noticed = gd.signal<[notice: string]>();

  private path: string;
  private backup_path: string;
  private reader: SaveReader;
  private limit_kilobytes: int;
  /** Why the file that was read last could not be used. */
  private fault: string = '';
  /** Said once, and not again until a write has worked. */
  private last_failure: string = '';

  constructor(path: string, reader: SaveReader, limit_kilobytes: int) {
    super();
    this.path = path;
    this.backup_path = `${path}.bak`;
    this.reader = reader;
    this.limit_kilobytes = limit_kilobytes;
  }

  exists(): boolean {
    return SaveFile.is_taken(this.path) || SaveFile.is_taken(this.backup_path);
  }

  /** Has the reader read the file, or else its backup. False when neither could be used. */
  read(): boolean {
    let damage: string = '';
    for (const path of [this.path, this.backup_path]) {
      const state = this.inspect(path, true);
      if (state === SaveFile.State.DAMAGED) damage += this.report_damage(path);
      if (state === SaveFile.State.NEWER) {
        const notice = this.tr('{0} is from a newer version of the game, and is left as it is.');
        this.noticed.emit(damage + notice.format([path.get_file()]));
        return false;
      }
      if (state === SaveFile.State.SOUND) {
        if (damage !== '') this.noticed.emit(damage + this.tr('Its backup was loaded.'));
        return true;
      }
    }
    if (damage !== '') this.noticed.emit(damage + this.tr('There is no backup, so it starts afresh.'));
    return false;
  }

  /** False, with a notice, when it could not be done. What was saved before is then still there. */
  write(text: string): boolean {
    const failure = this.replace(text);
    if (failure !== '' && failure !== this.last_failure) {
      this.noticed.emit(this.tr('{0} was not saved: {1}. You can play on.').format([this.path.get_file(), failure]));
    }
    this.last_failure = failure;
    return failure === '';
  }

  private replace(text: string): string {
    // Looked at anew each time, since another copy of the game may have written since.
    const state = this.inspect(this.path, false);
    if (state === SaveFile.State.NEWER || this.inspect(this.backup_path, false) === SaveFile.State.NEWER) {
      return 'it belongs to a newer version of the game';
    }
    const draft_path = `${this.path}.tmp`;
    const failure = SaveFile.write_draft(draft_path, text);
    if (failure !== '') return failure;
    let has_room = true;
    if (state === SaveFile.State.SOUND) has_room = SaveFile.move(this.path, this.backup_path);
    if (state === SaveFile.State.DAMAGED) has_room = SaveFile.set_aside(this.path) !== '';
    return has_room && SaveFile.move(draft_path, this.path) ? '' : 'the old file cannot be replaced';
  }

  private static write_draft(path: string, text: string): string {
    if (!SaveFile.make_folder(path.get_base_dir())) return 'its folder cannot be made';
    const draft = new OutputFile(path);
    if (!draft.is_open()) return 'the disk is read-only or full';
    draft.write(text);
    draft.close();
    if (!draft.has_failed) return '';
    DirAccess.remove_absolute(path);
    return 'the disk is full or failing';
  }

  /** The engine's own recursive call logs an error when it fails. */
  private static make_folder(path: string): boolean {
    if (DirAccess.dir_exists_absolute(path)) return true;
    const parent = path.get_base_dir();
    if (parent === path || !SaveFile.make_folder(parent)) return false;
    return DirAccess.make_dir_absolute(path) === Error.OK;
  }

  private inspect(path: string, reads_fields: boolean): SaveFile.State {
    if (!SaveFile.is_taken(path)) return SaveFile.State.MISSING;
    const file = new JsonFile(path, this.limit_kilobytes);
    if (this.reader.is_newer(file.value)) return SaveFile.State.NEWER;
    this.fault = file.problem;
    if (this.fault === '' && reads_fields && !this.reader.read(file.value)) this.fault = this.reader.problem;
    return this.fault === '' ? SaveFile.State.SOUND : SaveFile.State.DAMAGED;
  }

  private report_damage(path: string): string {
    const kept = SaveFile.set_aside(path);
    const notice =
      kept === '' ? this.tr('{0} is damaged ({1}).') : this.tr('{0} is damaged ({1}) and was kept as {2}.');
    return `${notice.format([path.get_file(), this.fault, kept.get_file()])} `;
  }

  /** Moves a file to a name that is free, and gives that name; or nothing, when it cannot be moved. */
  private static set_aside(path: string): string {
    let count: int = 1;
    while (SaveFile.is_taken(`${path}.damaged-${count}`)) count += 1;
    const kept = `${path}.damaged-${count}`;
    return SaveFile.move(path, kept) ? kept : '';
  }

  private static move(from: string, to: string): boolean {
    return DirAccess.rename_absolute(from, to) === Error.OK;
  }

  private static is_taken(path: string): boolean {
    return FileAccess.file_exists(path) || DirAccess.dir_exists_absolute(path);
  }
}

export namespace SaveFile {
  export enum State {
    MISSING,
    SOUND,
    DAMAGED,
    NEWER,
  }
}
