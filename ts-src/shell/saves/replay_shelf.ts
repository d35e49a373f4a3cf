import { Replay } from '../../core/replay/replay';
import { GameRecord } from '../../core/saves/game_record';
import { JobQueue } from '../files/job_queue';
import { ReplayFiles } from './replay_files';
import { ReplaySave } from './replay_save';

/** The replays of the player's last and best runs. They are written on a worker thread. */
export class ReplayShelf extends RefCounted {
  /** Something that the player should be told. */
  noticed = gd.signal<[notice: string]>();

  jobs: JobQueue = new JobQueue();
  /** Set by whoever polls `jobs`. Otherwise `keep` waits for its writing. */
  is_polled: boolean = false;
  private files: ReplayFiles;
  /** The names that jobs are about to fill. */
  private promised: string[] = [];
  private last_notices: string[] = [];

  constructor(files: ReplayFiles) {
    super();
    this.files = files;
  }

  /** `earlier_ticks` and `old_score` are as in `ReplaySave`. */
  keep(recording: Replay, earlier_ticks: int = 0, old_score: int = 0): void {
    const job = new ReplaySave(this.files, recording.copy());
    job.earlier_ticks = earlier_ticks;
    job.old_score = old_score;
    job.concluded.connect(this.on_concluded);
    this.promised.append_array([job.last_name, job.best_name]);
    this.jobs.add(job);
    if (!this.is_polled) this.jobs.finish();
  }

  /** The name of a variant's last run, or empty when there is none. */
  find_last(mode: string, variant: string): string {
    const run_name = ReplayFiles.last_run(mode, variant);
    return this.promised.has(run_name) || this.files.exists(run_name) ? run_name : '';
  }

  /** The name of a record's best run, or empty when there is none. */
  find_best(record: GameRecord): string {
    const suffix = record.kind.suffix();
    const plain_name = ReplayFiles.best_run(record.mode, record.difficulty, record.variant);
    const own_name = plain_name + suffix;
    if (this.promised.has(own_name) || (suffix !== '' && this.files.exists(own_name))) return own_name;
    return this.files.exists(plain_name) && this.files.kind_under_plain_name(record).suffix() === suffix
      ? plain_name
      : '';
  }

  /** Null, with a notice, for one that cannot be played. */
  read(run_name: string): Replay | null {
    this.jobs.finish();
    const reader = this.files.reader();
    const file = this.files.open(run_name, reader);
    const is_sound = file.read();
    for (const notice of file.notices) this.noticed.emit(notice);
    if (!is_sound) return null;
    if (reader.refusal === '') return reader.replay;
    this.noticed.emit(
      this.tr('The game has changed, and cannot play this replay now ({0}). It is kept.').format([reader.refusal]),
    );
    return null;
  }

  /** A failure is said once, and not again until a save has worked. */
  private on_concluded(notices: string[]): void {
    this.promised = this.promised.slice(2);
    for (const notice of notices) {
      if (!this.last_notices.has(notice)) this.noticed.emit(notice);
    }
    this.last_notices = notices;
  }
}
