import { RecordedRun } from '../../core/replay/recorded_run';
import { GameRecord } from '../../core/saves/game_record';
import { RunKind } from '../../core/saves/run_kind';
import { ProgressStore } from './progress_store';

/** Saves what a person achieves in one run: score, figures, ranks, stages and the replay. */
export class RunKeeper {
  /** The record that the run counts towards. It changes when a player joins or the game is slowed. */
  record: GameRecord;
  private run: RecordedRun;
  private progress_store: ProgressStore;
  private last_result: string = 'unfinished';
  private stored_ticks: int = 0;

  constructor(run: RecordedRun, progress_store: ProgressStore) {
    this.run = run;
    this.progress_store = progress_store;
    this.record = this.open_record();
  }

  /** Call it after each tick. It saves at every victory and defeat, including those after a retry. */
  step(): void {
    const recording = this.run.recording;
    const kind = this.record.kind;
    if (kind.players !== recording.team_size() || kind.game_speed !== recording.setup.game_speed) {
      this.record = this.open_record();
    }
    const result = this.run.simulation.result();
    const has_ended = result !== this.last_result && result !== 'unfinished';
    this.last_result = result;
    if (has_ended) this.store();
  }

  /** A stage that was started partway, with `--start`, earns no rank. */
  clear_stage(stage: int, id: string, rank: string): void {
    const is_partial = this.run.recording.setup.start.startsWith(`${stage}-`);
    this.record.clear_stage(id, is_partial ? '' : rank);
    this.store_now();
  }

  /** A run that is left before anything has happened does not take the last one's place. */
  store(): void {
    if (this.run.simulation.total_score() !== 0 || this.run.is_over()) this.store_now();
  }

  private store_now(): void {
    const summary = this.run.simulation.summary();
    this.record.note_score(this.run.simulation.total_score());
    for (const figure of (summary as unknown as Dictionary<string, int>).keys()) {
      this.record.figures.keep_highest(figure, summary[figure]);
    }
    this.progress_store.store_progress();
    const recording = this.run.recording;
    if (recording.ticks === this.stored_ticks) return;
    this.progress_store.replays.keep(recording, this.stored_ticks, this.record.replay_score);
    this.stored_ticks = recording.ticks;
  }

  private open_record(): GameRecord {
    const setup = this.run.recording.setup;
    const kind = RunKind.of_replay(this.run.recording);
    return this.progress_store.progress.open_record(setup.mode, setup.difficulty, setup.variant, kind);
  }
}
