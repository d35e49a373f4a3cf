import { LaunchOptions } from '../../core/launch/launch_options';
import { RecordedRun } from '../../core/replay/recorded_run';
import { type GameEvent } from '../../core/simulation';
import { JobQueue } from '../files/job_queue';
import { OutputFile } from '../files/output_file';
import { RecordWrite } from './record_write';

/**
 * Writes the trace, the per-tick hashes and the replay that a run's options ask for. A defeat ends all three, and a retry
 * takes that end back.
 */
export class RunFiles {
  /** How much of the run a crash may cost the replay. */
  private static readonly DRAFT_EVERY_TICKS: int = 120;

  private run: RecordedRun;
  private record_path: string;
  private trace: OutputFile;
  private hashes: OutputFile;
  private jobs: JobQueue = new JobQueue();
  private last_write: RecordWrite | null = null;
  private next_draft_tick: int = 1;
  private has_ended: boolean = false;
  /** Where the trace's closing lines begin. */
  private end_position: int = 0;
  /** The lines of the ticks since a defeat. */
  private held_events: GameEvent[] = [];
  private held_hashes: string[] = [];

  constructor(run: RecordedRun, options: LaunchOptions) {
    this.run = run;
    this.record_path = options.record_path;
    this.trace = new OutputFile(options.trace_path);
    this.hashes = new OutputFile(options.hashes_path);
    if (this.hashes.is_open()) this.hashes.write(this.hash_line());
    if (options.replay === null) return;
    const warning = options.replay.rules_warning(run.simulation.rules_version());
    if (warning !== '') printerr(`Note: ${options.replay_path}: ${warning}`);
  }

  write_tick(events: GameEvent[]): void {
    if (!this.jobs.is_idle()) this.jobs.poll();
    if (this.has_ended && !this.run.is_over()) this.resume();
    if (!this.has_ended) {
      this.write_events(events);
      if (this.hashes.is_open()) this.hashes.write(this.hash_line());
      if (this.run.simulation.tick >= this.next_draft_tick && this.can_draft()) this.write_record();
    } else if (this.run.can_resume()) {
      if (this.trace.is_open()) this.held_events.push(...events);
      if (this.hashes.is_open()) this.held_hashes.push(this.hash_line());
    }
  }

  /** Ends the trace and saves the replay. */
  end(): void {
    if (this.has_ended) return;
    this.has_ended = true;
    this.write_record();
    this.hashes.flush();
    this.end_position = this.trace.position();
    if (this.trace.is_open()) this.write_events(this.run.closing_events());
  }

  /** False when a file could not be written. */
  close(): boolean {
    this.end();
    this.jobs.finish();
    this.trace.close();
    this.hashes.close();
    return (
      !this.trace.has_failed && !this.hashes.has_failed && (this.last_write === null || !this.last_write.has_failed)
    );
  }

  private resume(): void {
    this.has_ended = false;
    this.trace.cut_back(this.end_position);
    this.write_events(this.held_events);
    for (const line of this.held_hashes) this.hashes.write(line);
    this.held_events.length = 0;
    this.held_hashes.length = 0;
  }

  /** After a failure, only the end is tried again. */
  private can_draft(): boolean {
    return this.jobs.is_idle() && (this.last_write === null || !this.last_write.has_failed);
  }

  private write_record(): void {
    this.next_draft_tick = this.run.simulation.tick + RunFiles.DRAFT_EVERY_TICKS;
    if (this.record_path === '') return;
    const write = new RecordWrite(this.record_path, this.run.recording.copy());
    this.last_write = write;
    this.jobs.add(write);
  }

  private write_events(events: GameEvent[]): void {
    if (!this.trace.is_open() || events.length === 0) return;
    for (const event of events) this.trace.write(JSON.stringify(event, '', false) + '\n');
    this.trace.flush();
  }

  private hash_line(): string {
    return `${this.run.simulation.tick} ${this.run.simulation.state_hash()}` + '\n';
  }
}
