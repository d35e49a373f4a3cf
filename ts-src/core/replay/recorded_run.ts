import { Bot } from '../bot';
import { RunSetup } from '../run_setup';
import { type GameEvent, Simulation } from '../simulation';
import { InputTrack } from './input_track';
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

/** Steps a simulation and records its inputs, up to its first result. Both runtimes end a run by this one rule. */
export class RecordedRun extends RefCounted {
  simulation: Simulation;
  recording: Replay = new Replay();
  /** One per seat, when bots or a replay play. */
  bots: Bot[] = [];
  private last_tick: int = Replay.MAX_TICKS;

  constructor(simulation: Simulation, setup: RunSetup) {
    super();
    this.simulation = simulation;
    this.recording.setup = setup;
    this.recording.rules_version = simulation.rules_version();
    this.recording.result = simulation.result();
    for (const _seat of range(setup.players)) this.recording.tracks.append(new InputTrack());
  }

  /** Seats the replay's players, and ends the run with its last input. */
  follow(replay: Replay): void {
    this.bots.clear();
    for (const track of replay.tracks) this.bots.append(new ReplayPlayer(track));
    this.last_tick = replay.total_ticks();
  }

  /** Stays true through a retry, which is no part of the recording. */
  is_over(): boolean {
    return this.recording.result !== 'unfinished' || this.recording.total_ticks() >= this.last_tick;
  }

  bot_frames(): int[] {
    const frames: int[] = [];
    for (const bot of this.bots) frames.append(bot.next_frame());
    return frames;
  }

  step(frames: int[]): GameEvent[] {
    const is_recording = !this.is_over();
    this.simulation.step(frames);
    if (is_recording) {
      this.record(frames);
      this.recording.result = this.simulation.result();
    }
    return this.simulation.take_events();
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

  /** A seat that is taken late has held nothing since tick 0. */
  private record(frames: int[]): void {
    const tracks = this.recording.tracks;
    while (tracks.size() < frames.size()) {
      const late = new InputTrack();
      late.add(this.recording.total_ticks(), 0);
      tracks.append(late);
    }
    for (const seat of range(tracks.size())) tracks[seat].add(1, seat < frames.size() ? frames[seat] : 0);
  }
}
