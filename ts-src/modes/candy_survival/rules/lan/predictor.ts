import { range } from '../../../../core/math';
import { Tape } from '../../../../core/tape';
import * as CandyTuning from '../../content/tuning';
import { CandyWorld } from '../world';

/** Client-side prediction of the local player's movement. It is undone before each tick from the host is played. */
export class CandyPredictor {
  private world: CandyWorld;
  private seat: int;
  /** The walker's last confirmed state, while a prediction is applied. */
  private confirmed: Tape | null = null;

  constructor(world: CandyWorld, seat: int) {
    this.world = world;
    this.seat = seat;
  }

  /** `frames` are the local player's inputs for the ticks after the world's. */
  predict(frames: int[]): void {
    const player = this.world.players[this.seat];
    const walker = player.walker;
    const confirmed = new Tape();
    walker.sync(confirmed);
    this.confirmed = confirmed;
    const is_counting = this.world.phase === CandyWorld.Phase.COUNTDOWN;
    const waiting_ticks: int = is_counting ? CandyTuning.COUNTDOWN_TICKS - this.world.phase_ticks : 0;
    const beats = this.world.beats_per_tick();
    for (const ahead of range(frames.length)) {
      walker.read(frames[ahead]);
      const first_beat = (ahead - waiting_ticks) * beats;
      for (const beat of range(first_beat, Math.min(first_beat + beats, this.world.beats_left))) {
        if (beat < player.daze_beats) walker.clear_buffered_tap();
        else walker.advance(beat < player.ghost_beats);
      }
    }
  }

  undo(): void {
    const confirmed = this.confirmed;
    if (confirmed === null) return;
    confirmed.rewind();
    this.world.players[this.seat].walker.sync(confirmed);
    this.confirmed = null;
  }
}
