import { SaveReader } from '../../core/saves/save_reader';
import { JsonFile } from '../files/json_file';
import { SaveLock } from './save_lock';

/** One saved file and its backup. At every moment of a write, one of the two is whole. */
export class SaveFile extends RefCounted {
  static readonly BACKUP_SUFFIX: string = '.bak';
  /** A write is tried again if its lock expired while the process was stalled. */
  private static readonly ATTEMPTS: int = 5;

  /** What the player should be told. The owner empties it. */
  notices: string[] = [];
  /** Whether the file that was read last was the backup. */
  is_from_backup: boolean = false;

  private path: string;
  private backup_path: string;
  private reader: SaveReader;
  private limit_kilobytes: int;
  /** Why the file that was read last could not be used. */
  private fault: string = '';
  /** Reported once, and not again until a write has worked. */
  private last_failure: string = '';

  constructor(path: string, reader: SaveReader, limit_kilobytes: int) {
    super();
    this.path = path;
    this.backup_path = path + SaveFile.BACKUP_SUFFIX;
    this.reader = reader;
    this.limit_kilobytes = limit_kilobytes;
  }

  static is_taken(path: string): boolean {
    return FileAccess.file_exists(path) || DirAccess.dir_exists_absolute(path);
  }

  exists(): boolean {
    return SaveFile.is_taken(this.path) || SaveFile.is_taken(this.backup_path);
  }

  /** As `read`, but it moves nothing and says nothing. */
  peek(): boolean {
    return this.inspect(this.path) === SaveFile.State.VALID || this.inspect(this.backup_path) === SaveFile.State.VALID;
  }

  /** Has the reader read the file, or else its backup. False when neither could be used. */
  read(): boolean {
    if (this.inspect(this.path) === SaveFile.State.VALID) return true;
    if (!this.exists()) return false;
    // Under the lock, so that a file which another copy is just writing is not taken for the damaged one.
    const lock = new SaveLock(this.path);
    const state = this.recover();
    lock.release();
    if (state === SaveFile.State.NEWER) {
      const notice = this.tr('{0} is from a newer version of the game, and is left as it is.');
      this.notices.push(notice.format([this.path.get_file()]));
    }
    return state === SaveFile.State.VALID;
  }

  /**
   * Replaces the file with the text that `merge` gives, or leaves it if that is empty. No other copy of the game writes
   * in between. `merge` is told whether the reader holds what is on disk, and may be called more than once.
   *
   * False, with a notice, when it could not be done. What was saved before is then still there.
   */
  update(merge: (has_stored: boolean) => string): boolean {
    let failure: string = '';
    for (const _attempt of range(SaveFile.ATTEMPTS)) {
      const lock = new SaveLock(this.path);
      failure = lock.problem === '' ? this.replace(lock, merge) : lock.problem;
      const lost_lease = failure !== '' && lock.problem === '' && !lock.is_held();
      lock.release();
      if (!lost_lease) break;
    }
    if (failure !== '' && failure !== this.last_failure) {
      this.notices.push(this.tr('{0} was not saved: {1}. You can play on.').format([this.path.get_file(), failure]));
    }
    this.last_failure = failure;
    return failure === '';
  }

  private replace(lock: SaveLock, merge: (has_stored: boolean) => string): string {
    const is_backup_newer = this.reader.is_newer(new JsonFile(this.backup_path, this.limit_kilobytes).value);
    const state = this.recover();
    if (state === SaveFile.State.NEWER || is_backup_newer) return 'it belongs to a newer version of the game';
    if (state === SaveFile.State.DAMAGED) return 'the old file cannot be replaced';
    const text = merge(state === SaveFile.State.VALID);
    if (text === '') return '';
    if (!lock.is_held()) return 'another copy of the game keeps it busy';
    lock.draft.write(text);
    lock.draft.close();
    if (lock.draft.has_failed) return 'the disk is full or failing';
    const has_room = !SaveFile.is_taken(this.path) || SaveFile.move(this.path, this.backup_path);
    return has_room && SaveFile.move(lock.draft_path, this.path) ? '' : 'the old file cannot be replaced';
  }

  /** Reads the first valid file of the two, and sets aside what is damaged. `DAMAGED` when that cannot be moved. */
  private recover(): SaveFile.State {
    let damage: string = '';
    let state: SaveFile.State = SaveFile.State.MISSING;
    for (const path of [this.path, this.backup_path]) {
      state = this.inspect(path);
      if (state === SaveFile.State.VALID || state === SaveFile.State.NEWER) break;
      if (state === SaveFile.State.DAMAGED) damage += this.report_damage(path);
      state = SaveFile.is_taken(this.path) ? SaveFile.State.DAMAGED : SaveFile.State.MISSING;
    }
    if (damage === '') return state;
    if (state === SaveFile.State.VALID) damage += this.tr('Its backup was loaded.');
    else if (state !== SaveFile.State.NEWER) damage += this.tr('There is no backup, so it starts afresh.');
    this.notices.push(damage.strip_edges());
    return state;
  }

  private inspect(path: string): SaveFile.State {
    this.is_from_backup = path === this.backup_path;
    const file = new JsonFile(path, this.limit_kilobytes);
    if (file.is_missing) return SaveFile.State.MISSING;
    if (this.reader.is_newer(file.value)) return SaveFile.State.NEWER;
    this.fault = file.problem;
    if (this.fault === '' && !this.reader.read(file.value)) this.fault = this.reader.problem;
    return this.fault === '' ? SaveFile.State.VALID : SaveFile.State.DAMAGED;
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
}

export namespace SaveFile {
  export enum State {
    MISSING,
    VALID,
    DAMAGED,
    NEWER,
  }
}
