import { range } from '../math';
import { RunSetup } from '../run_setup';
import { Simulation } from '../simulation';
import { Checkpoint } from './checkpoint';
import { InputTrack } from './input_track';
import { Replay } from './replay';

/** Builds the replay of a run, tick by tick. */
export class Recorder {
  replay: Replay = new Replay();
  private simulation: Simulation;
  /** The frames since a defeat. They become part of the replay only if a retry follows. */
  private held_back: InputTrack[] = [];

  constructor(simulation: Simulation, setup: RunSetup) {
    this.simulation = simulation;
    this.replay.setup = setup.copy();
    this.replay.setup.rules_version = simulation.rules_version();
    if (setup.levels.length === 0) this.replay.setup.levels = simulation.level_files();
    for (const _seat of range(setup.players)) this.replay.tracks.push(new InputTrack());
    this.note_outcome();
  }

  /** Call it after the tick that used these frames. */
  record(frames: int[]): void {
    if (this.held_back.length > 0) this.catch_up();
    Recorder.add(this.replay.tracks, frames);
    this.note_outcome();
    if (this.simulation.tick % Checkpoint.EVERY_TICKS === 0 && this.replay.result === 'unfinished') {
      this.replay.checkpoints.push(Checkpoint.of(this.simulation));
    }
  }

  hold_back(frames: int[]): void {
    Recorder.add(this.held_back, frames);
  }

  private note_outcome(): void {
    this.replay.result = this.simulation.result();
    this.replay.ticks = this.replay.total_ticks();
    this.replay.score = this.simulation.total_score();
  }

  private catch_up(): void {
    const tracks = this.replay.tracks;
    Recorder.seat(tracks, this.held_back.length);
    Recorder.seat(this.held_back, tracks.length);
    for (const seat of range(tracks.length)) {
      const waited = this.held_back[seat];
      for (const index of range(waited.frames.length)) tracks[seat].add(waited.lengths[index], waited.frames[index]);
    }
    this.held_back.length = 0;
  }

  private static add(tracks: InputTrack[], frames: int[]): void {
    Recorder.seat(tracks, frames.length);
    for (const seat of range(tracks.length)) tracks[seat].add(1, seat < frames.length ? frames[seat] : 0);
  }

  /** A seat that is taken late gets empty frames for the ticks before. */
  private static seat(tracks: InputTrack[], count: int): void {
    while (tracks.length < count) {
      const late = new InputTrack();
      if (tracks.length > 0) late.add(tracks[0].total_ticks, 0);
      tracks.push(late);
    }
  }
}
