import { LaunchOptions } from '../../core/launch/launch_options';
import { RecordedRun } from '../../core/replay/recorded_run';
import { ReplayWriter } from '../../core/replay/replay_writer';
import { type GameEvent } from '../../core/simulation';
import { OutputFile } from '../files/output_file';

/** Writes the trace, the per-tick hashes and the replay that a run's options ask for. */
export class RunFiles extends RefCounted {
  private run: RecordedRun;
  private record_path: string;
  private trace: OutputFile;
  private hashes: OutputFile;

  constructor(run: RecordedRun, options: LaunchOptions) {
    super();
    this.run = run;
    this.record_path = options.record_path;
    this.trace = new OutputFile(options.trace_path);
    this.hashes = new OutputFile(options.hashes_path);
    this.write_hash();
    if (options.replay === null) return;
    const warning = options.replay.rules_warning(run.simulation.rules_version());
    if (warning !== '') printerr(`Note: ${options.replay_path}: ${warning}`);
  }

  write_tick(events: GameEvent[]): void {
    this.write_events(events);
    this.write_hash();
  }

  /** Ends the trace and saves the replay. False when a file could not be written. */
  close(): boolean {
    // A run of no ticks still holds the events of its set-up.
    if (this.trace.is_open()) this.write_events(this.run.simulation.take_events());
    this.write_events([this.run.end_event()]);
    const record = new OutputFile(this.record_path);
    if (record.is_open()) record.write(ReplayWriter.to_text(this.run.recording));
    const files: OutputFile[] = [this.trace, this.hashes, record];
    for (const file of files) file.close();
    return !this.trace.has_failed && !this.hashes.has_failed && !record.has_failed;
  }

  private write_events(events: GameEvent[]): void {
    if (!this.trace.is_open() || events.is_empty()) return;
    for (const event of events) this.trace.write(JSON.stringify(event, '', false) + '\n');
    this.trace.flush();
  }

  private write_hash(): void {
    if (!this.hashes.is_open()) return;
    this.hashes.write(`${this.run.simulation.tick} ${this.run.simulation.state_hash()}` + '\n');
  }
}
