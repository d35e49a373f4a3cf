import { Bot } from '../bot';
import { RunSetup } from '../run_setup';
import { type GameEvent, Simulation } from '../simulation';
import { PointerLog } from './pointer_log';
import { Recorder } from './recorder';
import { Replay } from './replay';
import { ReplayPlayer } from './replay_player';

/** A trace's last line. */
export interface EndEvent {
  tick: int;
  type: string;
  result: string;
  score: int;
  hash: int;
}

/** The line before the last, when a replay did not play as it was recorded. */
export interface DivergedEvent {
  tick: int;
  type: string;
  recorded_result: string;
  recorded_ticks: int;
  recorded_score: int;
}

/** Steps a simulation and records it, while people, bots or a replay play. Both runtimes end a run by this one rule. */
export class RecordedRun {
  simulation: Simulation;
  recording: Replay;
  /** One per seat, when bots or a replay play. */
  bots: Bot[] = [];
  /** The replay has failed a checkpoint, or has not ended as it was recorded. */
  has_diverged: boolean = false;
  private recorder: Recorder;
  private pointer_log: PointerLog = new PointerLog();
  private followed: Replay | null = null;
  private next_checkpoint: int = 0;
  private last_tick: int = Replay.MAX_TICKS;
  private last_retry_tick: int = 0;

  constructor(simulation: Simulation, setup: RunSetup) {
    this.simulation = simulation;
    this.recorder = new Recorder(simulation, setup);
    this.recording = this.recorder.replay;
  }

  /** Seats the replay's players, and ends the run with its last input. */
  play_back(replay: Replay): void {
    this.bots.length = 0;
    for (const track of replay.tracks) this.bots.push(new ReplayPlayer(track));
    this.followed = replay;
    this.last_tick = replay.total_ticks();
    this.last_retry_tick = replay.last_retry_tick();
  }

  /** A defeat ends the run, unless the replay being played has a retry to come. */
  is_over(): boolean {
    const ticks = this.recording.ticks;
    if (this.has_diverged || ticks >= this.last_tick || this.recording.result === 'victory') return true;
    return this.recording.result === 'defeat' && ticks >= this.last_retry_tick;
  }

  /** Whether the run has ended in a defeat that a retry could still take back. */
  can_resume(): boolean {
    return this.followed === null && this.recording.result === 'defeat' && this.simulation.tick < Replay.MAX_TICKS;
  }

  bot_frames(): int[] {
    const frames: int[] = [];
    for (const bot of this.bots) frames.push(bot.next_frame());
    return frames;
  }

  step(frames: int[]): GameEvent[] {
    const was_over = this.is_over();
    const could_resume = this.can_resume();
    this.simulation.step(frames);
    if (!was_over || (could_resume && this.simulation.result() !== 'defeat')) {
      this.recorder.record(frames);
      if (this.followed !== null) this.has_diverged = !this.agrees_with(this.followed);
    } else if (could_resume) {
      this.recorder.hold_back(frames);
    }
    const events = this.simulation.take_events();
    this.pointer_log.add_to(events, frames, this.simulation.tick);
    return events;
  }

  /** Describes the simulation as it stands, so take it before stepping on. */
  end_event(): EndEvent {
    return {
      tick: this.simulation.tick,
      type: 'end',
      result: this.recording.result,
      score: this.simulation.total_score(),
      hash: this.simulation.state_hash(),
    };
  }

  /** The lines that end a trace. A run of no ticks still holds the events of its set-up. */
  closing_events(): GameEvent[] {
    const events: GameEvent[] = this.simulation.take_events();
    if (this.has_diverged && this.followed !== null) events.push(this.diverged_event(this.followed));
    events.push(this.end_event());
    return events;
  }

  private diverged_event(replay: Replay): DivergedEvent {
    return {
      tick: this.simulation.tick,
      type: 'diverged',
      recorded_result: replay.result,
      recorded_ticks: replay.ticks,
      recorded_score: replay.score,
    };
  }

  private agrees_with(replay: Replay): boolean {
    const next = this.next_checkpoint;
    if (next < replay.checkpoints.length && replay.checkpoints[next].tick === this.simulation.tick) {
      this.next_checkpoint += 1;
      if (!replay.checkpoints[next].holds_in(this.simulation)) return false;
    }
    // Inputs that were shortened or extended by hand need not end as the recording did.
    if (replay.ticks !== this.last_tick || !this.is_over()) return true;
    const played = this.recording;
    return played.ticks === replay.ticks && played.score === replay.score && played.result === replay.result;
  }
}
