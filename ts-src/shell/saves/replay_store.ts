import { Replay } from '../../core/replay/replay';
import { GameRecord } from '../../core/saves/game_record';
import { BackgroundJob } from '../files/background_job';
import { JobQueue } from '../files/job_queue';
import { ReplayFiles } from './replay_files';
import { ReplaySave } from './replay_save';
import { ReplayScoring } from './replay_scoring';

/** The replays of the player's last and best runs. They are written on a worker thread. */
export class ReplayStore extends RefCounted {
  /** How long `finish` waits for an old best replay's score. Without it, that replay stays the best. */
  private static readonly SCORING_TIMEOUT_MS: int = 4000;

  /** Something that the player should be told. */
  noticed = gd.signal<[notice: string]>();

  writes: JobQueue = new JobQueue();
  /** Set by the node that calls `poll`. Without one, `keep` blocks until the file is written. */
  is_polled: boolean = false;
  private files: ReplayFiles;
  private scorings: JobQueue = new JobQueue();
  /** The run that waits for each of `scorings`. */
  private challengers: ReplaySave[] = [];
  /** The scores that `scorings` has found, by the replay's name. */
  private old_scores: Record<string, int> = {};
  private last_notices: string[] = [];

  constructor(files: ReplayFiles) {
    super();
    this.files = files;
    this.writes.done.connect(this.on_written);
    this.scorings.done.connect(this.on_scored);
  }

  /** `earlier_ticks` is as in `ReplaySave`, and `replay_score` as in the run's record. */
  keep(recording: Replay, earlier_ticks: int = 0, replay_score: int = 0): void {
    const save = new ReplaySave(this.files, recording.copy());
    save.earlier_ticks = earlier_ticks;
    if (replay_score > 0) save.old_score = replay_score;
    this.writes.add(save);
    if (!this.is_polled) this.finish();
  }

  poll(): void {
    this.writes.poll();
    this.scorings.poll();
  }

  finish(): void {
    this.writes.finish();
    const deadline_ms = Time.get_ticks_msec() + ReplayStore.SCORING_TIMEOUT_MS;
    for (const job of this.scorings.jobs) (job as ReplayScoring).deadline_ms = deadline_ms;
    this.scorings.finish();
    this.writes.finish();
  }

  /** The name of a variant's last run, or empty when there is none. */
  find_last(mode: string, variant: string): string {
    const run_name = ReplayFiles.last_run(mode, variant);
    return this.is_being_written(run_name) || this.files.exists(run_name) ? run_name : '';
  }

  /** The name of a record's best run, or empty when there is none. */
  find_best(record: GameRecord): string {
    const suffix = record.kind.suffix();
    const plain_name = ReplayFiles.best_run(record.mode, record.difficulty, record.variant);
    const own_name = plain_name + suffix;
    if (this.is_being_written(own_name) || (suffix !== '' && this.files.exists(own_name))) return own_name;
    return this.files.exists(plain_name) && this.files.kind_under_plain_name(record).suffix() === suffix
      ? plain_name
      : '';
  }

  /** Null, with a notice, for one that cannot be played. */
  read(run_name: string): Replay | null {
    this.writes.finish();
    const reader = this.files.reader();
    const file = this.files.open(run_name, reader);
    const is_valid = file.read();
    for (const notice of file.notices) this.noticed.emit(notice);
    if (!is_valid) return null;
    if (reader.refusal === '') return reader.replay;
    this.noticed.emit(
      this.tr('The game has changed, and cannot play this replay now ({0}). It is kept.').format([reader.refusal]),
    );
    return null;
  }

  private is_being_written(run_name: string): boolean {
    return this.writes.jobs.some(
      (job) => (job as ReplaySave).last_name === run_name || (job as ReplaySave).best_name === run_name,
    );
  }

  private on_written(job: BackgroundJob): void {
    const save: ReplaySave = job as ReplaySave;
    // A failure is reported once, and not again until a save has worked.
    for (const notice of save.notices) {
      if (!this.last_notices.includes(notice)) this.noticed.emit(notice);
    }
    this.last_notices = save.notices;
    if (save.unscored === null) return;
    if (save.best_name in this.old_scores) {
      this.challenge_again(save);
      return;
    }
    this.challengers.push(save);
    this.scorings.add(new ReplayScoring(save.unscored, this.files.routes));
  }

  private on_scored(job: BackgroundJob): void {
    const run = (job as ReplayScoring).run;
    const save: ReplaySave = this.challengers.pop_front();
    if (!run.is_over()) return;
    this.old_scores[save.best_name] = Math.max(0, run.recording.score);
    this.challenge_again(save);
  }

  private challenge_again(save: ReplaySave): void {
    save.is_last_run = false;
    save.old_score = this.old_scores[save.best_name];
    this.writes.add(save);
  }
}
