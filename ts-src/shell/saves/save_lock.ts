import { OutputFile } from '../files/output_file';

/**
 * The right to replace one saved file, among all the copies of the game that are running. Godot has no file locks, so each
 * copy makes a claim file beside it, and goes ahead if it then sees no other.
 *
 * A claim that outlives its lease is deleted, so a copy that was killed holds nobody up for long. The claim is also the
 * draft of the new file: a copy that was only stalled finds it gone, cannot put it in place, and starts again.
 */
export class SaveLock {
  private static readonly LEASE_MS: int = 2000;
  private static readonly TIMEOUT_MS: int = 10000;
  private static readonly LONGEST_PAUSE_MS: int = 12;
  private static readonly MARK: string = '.lock-';

  /** Why the lock could not be taken; empty when it is held. */
  problem: string = '';
  draft: OutputFile = new OutputFile('');
  draft_path: string = '';
  private path: string;

  constructor(path: string) {
    this.path = path;
    this.problem = SaveLock.make_folder(path.get_base_dir()) ? this.acquire() : 'its folder cannot be made';
  }

  /** Whether the claim is still there: neither deleted by another copy, nor moved into place. */
  is_held(): boolean {
    return FileAccess.file_exists(this.draft_path);
  }

  release(): void {
    this.draft.close();
    if (this.is_held()) DirAccess.remove_absolute(this.draft_path);
  }

  private acquire(): string {
    const deadline = Time.get_ticks_msec() + SaveLock.TIMEOUT_MS;
    while (Time.get_ticks_msec() < deadline) {
      const owner_id = `${OS.get_process_id()}-${OS.get_thread_caller_id()}`;
      this.draft_path = `${this.path}${SaveLock.MARK}${SaveLock.now_ms()}-${owner_id}`;
      this.draft = new OutputFile(this.draft_path);
      if (!this.draft.is_open()) return 'the disk is read-only or full';
      if (!this.has_rival()) return '';
      this.release();
      OS.delay_msec(randi_range(1, SaveLock.LONGEST_PAUSE_MS));
    }
    return 'another copy of the game keeps it busy';
  }

  private has_rival(): boolean {
    const folder = this.path.get_base_dir();
    const prefix = this.path.get_file() + SaveLock.MARK;
    for (const file_name of DirAccess.get_files_at(folder)) {
      if (!file_name.startsWith(prefix) || file_name === this.draft_path.get_file()) continue;
      // The absolute age, since the clock may have been put back.
      const age_ms = Math.abs(SaveLock.now_ms() - file_name.trim_prefix(prefix).get_slice('-', 0).to_int());
      if (age_ms < SaveLock.LEASE_MS || DirAccess.remove_absolute(folder.path_join(file_name)) !== Error.OK)
        return true;
    }
    return false;
  }

  private static now_ms(): int {
    return int(Time.get_unix_time_from_system() * 1000.0);
  }

  /** The engine's own recursive call logs an error when it fails. */
  private static make_folder(path: string): boolean {
    if (DirAccess.dir_exists_absolute(path)) return true;
    const parent = path.get_base_dir();
    if (parent === path || !SaveLock.make_folder(parent)) return false;
    // Another copy may have been quicker.
    return DirAccess.make_dir_absolute(path) === Error.OK || DirAccess.dir_exists_absolute(path);
  }
}
