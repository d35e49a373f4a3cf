import { RecordedRun } from '../../core/replay/recorded_run';
import { GameRecord } from '../../core/saves/game_record';
import { SaveFolder } from './save_folder';

/** Saves what a person achieves in one run: score, figures, ranks, districts and the replay. */
export class RunKeeper extends RefCounted {
  private run: RecordedRun;
  private folder: SaveFolder;
  private last_result: string = 'unfinished';
  private stored_ticks: int = 0;
  /** The score at the recording's end, which a retry does not change. */
  private recorded_score: int = 0;
  private holds_best_replay: boolean = false;

  constructor(run: RecordedRun, folder: SaveFolder) {
    super();
    this.run = run;
    this.folder = folder;
  }

  /** After each tick. It stores at every victory and defeat, those after a retry too. */
  follow(): void {
    const result = this.run.simulation.result();
    const has_ended = result !== this.last_result && result !== 'unfinished';
    if (this.run.simulation.tick === this.run.recording.total_ticks()) {
      this.recorded_score = this.run.simulation.total_score();
    }
    this.last_result = result;
    if (has_ended) this.store();
  }

  /** A district that was started partway, with `--start`, earns no rank. */
  clear_district(district: int, rank: string): void {
    const is_partial = this.run.recording.setup.start.begins_with(`${district}-`);
    this.record().clear_district(district, is_partial ? '' : rank);
    this.store_progress();
  }

  /** A run that is left before anything has happened does not take the last one's place. */
  store(): void {
    if (this.run.simulation.total_score() === 0 && !this.run.is_over()) return;
    if (this.run.recording.total_ticks() > this.stored_ticks) this.store_replays();
    this.store_progress();
  }

  private store_replays(): void {
    const replay = this.run.recording;
    const setup = replay.setup;
    if (!this.folder.store_replay(SaveFolder.last_run(setup.mode, setup.variant), replay)) return;
    const best_run = SaveFolder.best_run(setup.mode, setup.difficulty, setup.variant);
    const is_best = this.holds_best_replay || this.recorded_score > this.record().replay_score;
    if (is_best || !this.folder.has_replay(best_run)) {
      if (!this.folder.store_replay(best_run, replay)) return;
      this.holds_best_replay = true;
      this.record().replay_score = this.recorded_score;
    }
    this.stored_ticks = replay.total_ticks();
  }

  private store_progress(): void {
    const record = this.record();
    const summary = this.run.simulation.summary();
    record.note_score(this.run.simulation.total_score());
    for (const figure of (summary as unknown as Dictionary<string, int>).keys()) {
      record.figures.keep_highest(figure, summary[figure]);
    }
    this.folder.store_progress();
  }

  private record(): GameRecord {
    const setup = this.run.recording.setup;
    return this.folder.progress.open_record(setup.mode, setup.difficulty, setup.variant);
  }
}
