import { RecordedRun } from '../../core/replay/recorded_run';
import { Replay } from '../../core/replay/replay';
import { ReplayWriter } from '../../core/replay/replay_writer';
import { RunKind } from '../../core/saves/run_kind';
import { SavedReplayReader } from '../../core/saves/saved_replay_reader';
import { BackgroundJob } from '../files/background_job';
import { Manifests } from '../files/manifests';
import { ReplayFiles } from './replay_files';

/** Stores a run as the last one, and as the best of its kind if it beats the replay that is there. */
export class ReplaySave extends BackgroundJob {
  /** On the main thread, with what the player should be told. */
  concluded = gd.signal<[notices: string[]]>();

  last_name: string;
  best_name: string;
  /** How long this run was when it was stored before, or 0. */
  earlier_ticks: int = 0;
  /** What a best replay that holds no score is known to be worth at least. */
  old_score: int = 0;

  private files: ReplayFiles;
  private replay: Replay;
  private plain_name: string;
  private text: string = '';
  private notices: string[] = [];
  /** A best replay that holds no score, and so has to be played before it may be replaced. */
  private old_best: Replay | null = null;
  private old_run: RecordedRun | null = null;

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
    const old_run = this.old_run;
    if (old_run === null) {
      this.text = ReplayWriter.to_text(this.replay);
      if (!this.store(this.last_name, false)) return;
      this.files.sort_by_kind(this.plain_name);
    } else {
      while (!old_run.is_over()) old_run.step(old_run.bot_frames());
      this.old_score = maxi(this.old_score, old_run.recording.score);
    }
    this.store(this.best_name, true);
  }

  conclude(): boolean {
    if (this.old_best === null || this.old_run !== null) {
      this.concluded.emit(this.notices);
      return true;
    }
    // Made here, because a game's rules may load scenes.
    const setup = this.old_best.setup;
    const old_run = new RecordedRun(Manifests.start_rules(this.files.routes.named(setup.mode)!, setup), setup);
    old_run.follow(this.old_best);
    this.old_run = old_run;
    return false;
  }

  private store(run_name: string, must_beat: boolean): boolean {
    const reader = this.files.reader();
    const file = this.files.open(run_name, reader);
    const is_done = file.update((has_stored: boolean): string =>
      must_beat && has_stored && !this.beats(reader) ? '' : this.text,
    );
    this.notices.append_array(file.notices);
    return is_done;
  }

  private beats(reader: SavedReplayReader): boolean {
    const best = reader.replay;
    if (best.has_score()) {
      const is_this_run = best.ticks === this.earlier_ticks && best.setup.run_seed === this.replay.setup.run_seed;
      return this.replay.score > best.score || (this.replay.score === best.score && is_this_run);
    }
    if (this.replay.score <= this.old_score) return false;
    if (this.old_run !== null || reader.refusal !== '') return true;
    this.old_best = best;
    return false;
  }
}
