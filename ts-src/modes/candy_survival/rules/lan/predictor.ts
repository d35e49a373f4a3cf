import { range } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import * as CandyTuning from '../../content/tuning';
import { CandyWorld } from '../world';

/** Walks a client's own Hoppy ahead of the host's word, and takes that back before the rules next look at him. */
export class CandyPredictor {
  private world: CandyWorld;
  private seat: int;
  /** The walker as the host has it, while a guess stands in its place. */
  private truth: Tape | null = null;

  constructor(world: CandyWorld, seat: int) {
    this.world = world;
    this.seat = seat;
  }

  /** `frames` are the player's own, for the ticks after the world's. */
  guess(frames: int[]): void {
    const player = this.world.players[this.seat];
    const walker = player.walker;
    const truth = new Tape();
    walker.sync(truth);
    this.truth = truth;
    const is_counting = this.world.phase === CandyWorld.Phase.COUNTDOWN;
    const waiting_ticks: int = is_counting ? CandyTuning.COUNTDOWN_TICKS - this.world.phase_ticks : 0;
    const beats = this.world.beats_per_tick();
    for (const ahead of range(frames.length)) {
      walker.read(frames[ahead]);
      const first_beat = (ahead - waiting_ticks) * beats;
      for (const beat of range(first_beat, Math.min(first_beat + beats, this.world.beats_left))) {
        if (beat < player.daze_beats) walker.forget_tap();
        else walker.advance(beat < player.ghost_beats);
      }
    }
  }

  take_back(): void {
    const truth = this.truth;
    if (truth === null) return;
    truth.rewind();
    this.world.players[this.seat].walker.sync(truth);
    this.truth = null;
  }
}
