import { Progress } from '../../core/saves/progress';
import { ProgressReader } from '../../core/saves/progress_reader';
import { ProgressWriter } from '../../core/saves/progress_writer';
import { Manifests } from '../files/manifests';
import { ReplayFiles } from './replay_files';
import { ReplayStore } from './replay_store';
import { SaveFile } from './save_file';
import { SaveFolder } from './save_folder';
import { SavedHistory } from './saved_history';
import { Saves } from './saves';

/** The records and replays of a save folder. They are opened on first use, since the hub's first frame needs neither. */
export class ProgressStore extends RefCounted {
  private static readonly LIMIT_KILOBYTES: int = 1024;

  /** Something that the player should be told. */
  noticed = gd.signal<[notice: string]>();

  progress: Progress = new Progress();
  replays: ReplayStore;
  private reader: ProgressReader = new ProgressReader();
  private file: SaveFile;

  constructor(folder: SaveFolder) {
    super();
    const replay_files = new ReplayFiles(folder.path.path_join('replays'), Manifests.load_routes());
    this.replays = new ReplayStore(replay_files);
    this.replays.is_polled = folder.is_polled;
    this.replays.noticed.connect(folder.tell);
    this.noticed.connect(folder.tell);
    folder.polled.connect(this.replays.poll);
    folder.closing.connect(this.close);
    this.reader.history = new SavedHistory(replay_files);
    this.file = new SaveFile(folder.path.path_join('progress.json'), this.reader, ProgressStore.LIMIT_KILOBYTES);
    if (this.file.read()) this.progress = this.progress_on_disk();
    this.pass_notices_on();
  }

  static of(folder: SaveFolder): ProgressStore {
    if (folder.progress_store === null) folder.progress_store = new ProgressStore(folder);
    return folder.progress_store as ProgressStore;
  }

  /** The player's, or null when no saves are open. */
  static current(): ProgressStore | null {
    return Saves.folder === null ? null : ProgressStore.of(Saves.folder);
  }

  /** Blank when no saves are open. */
  static current_progress(): Progress {
    return Saves.folder === null ? new Progress() : ProgressStore.of(Saves.folder).progress;
  }

  /** Merges with what is on disk by now, since other copies of the game may be running. */
  store_progress(): boolean {
    const is_stored = this.file.update(this.merged_progress);
    if (is_stored) this.progress.mark_stored();
    this.pass_notices_on();
    return is_stored;
  }

  private close(): void {
    this.replays.is_polled = false;
    this.replays.finish();
  }

  private merged_progress(has_stored: boolean): string {
    if (has_stored) this.progress.merge(this.progress_on_disk());
    return ProgressWriter.progress_text(this.progress);
  }

  /** A backup is one save behind, so its scores of the best replays cannot be trusted. */
  private progress_on_disk(): Progress {
    const progress = this.reader.progress;
    this.reader.progress = new Progress();
    if (this.file.is_from_backup) for (const record of progress.records) record.replay_score = 0;
    return progress;
  }

  private pass_notices_on(): void {
    for (const notice of this.file.notices) this.noticed.emit(notice);
    this.file.notices.length = 0;
  }
}
