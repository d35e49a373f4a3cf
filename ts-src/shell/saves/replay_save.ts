import { Replay } from '../../core/replay/replay';
import { ReplayWriter } from '../../core/replay/replay_writer';
import { RunKind } from '../../core/saves/run_kind';
import { SavedReplayReader } from '../../core/saves/saved_replay_reader';
import { BackgroundJob } from '../files/background_job';
import { ReplayFiles } from './replay_files';

/** Stores a run as the last one, and as the best of its kind if it beats the replay that is there. */
export class ReplaySave extends BackgroundJob {
  static readonly UNKNOWN_SCORE: int = -1;

  last_name: string;
  best_name: string;
  /** False when it is only offered as the best once more. */
  is_last_run: boolean = true;
  /** How long this run was when it was stored before, or 0. */
  earlier_ticks: int = 0;
  /** The best replay's score, for an old file that stores none. */
  old_score: int = ReplaySave.UNKNOWN_SCORE;

  /** What the player should be told. */
  notices: string[] = [];
  /** The best replay, when it was left in place because its score is not known. */
  unscored: Replay | null = null;

  private files: ReplayFiles;
  private replay: Replay;
  private plain_name: string;

  constructor(files: ReplayFiles, replay: Replay) {
    super();
    const setup = replay.setup;
    this.files = files;
    this.replay = replay;
    this.last_name = ReplayFiles.last_run(setup.mode, setup.variant);
    this.plain_name = ReplayFiles.best_run(setup.mode, setup.difficulty, setup.variant);
    this.best_name = this.plain_name + RunKind.of_replay(replay).suffix();
  }

  work(): void {
    this.notices = [];
    this.unscored = null;
    const text = ReplayWriter.to_text(this.replay);
    const reader = this.files.reader();
    if (this.is_last_run && !this.store(this.last_name, reader, (): string => text)) return;
    this.files.sort_by_kind(this.plain_name);
    this.store(this.best_name, reader, (has_stored: boolean): string =>
      has_stored ? this.challenge(reader, text) : text,
    );
  }

  private store(run_name: string, reader: SavedReplayReader, merge: (has_stored: boolean) => string): boolean {
    const file = this.files.open(run_name, reader);
    const is_done = file.update(merge);
    this.notices.push(...file.notices);
    return is_done;
  }

  /** The text for the best replay's file, or nothing to leave it. */
  private challenge(reader: SavedReplayReader, text: string): string {
    const best = reader.replay;
    if (!best.has_score() && this.old_score === ReplaySave.UNKNOWN_SCORE && reader.refusal === '') {
      this.unscored = best;
      return '';
    }
    const score: int = best.has_score() ? best.score : this.old_score;
    const is_this_run = best.ticks === this.earlier_ticks && best.setup.run_seed === this.replay.setup.run_seed;
    return this.replay.score > score || (this.replay.score === score && is_this_run) ? text : '';
  }
}
