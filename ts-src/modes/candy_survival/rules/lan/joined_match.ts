import { clampi, range } from '../../../../core/math';
import { RunSetup } from '../../../../core/run_setup';
import * as CandyLan from '../../content/lan';
import { CandyWorld } from '../world';
import { CandyLanMatch } from './lan_match';
import { CandyPacket } from './packet';
import { CandyPredictor } from './predictor';
import { CandySnapshots } from './snapshots';

/** A client's copy of the match. It plays the host's frames through the same rules, and so gets the same events. */
export class CandyJoinedMatch extends CandyLanMatch {
  private predictor: CandyPredictor;
  /** The host's ticks that are still to be played. */
  private rows: int[] = [];
  /** The local frames that the host has not used yet. The first has index `inputs_played`. */
  private pending: int[] = [];
  private inputs_played: int = 0;
  private check_tick: int = 0;
  private check_hash: int = 0;
  /** True at the start, and after the state's hash has differed from the host's. */
  private needs_snapshot: boolean = true;

  constructor(seat: int, match_number: int) {
    super(new CandyWorld(new RunSetup()), seat, match_number);
    this.predictor = new CandyPredictor(this.world, seat);
  }

  /** `snapshot` must already have been validated. */
  on_snapshot(snapshot: CandyPacket, snapshot_tick: int): void {
    // The host resends snapshots until one is acknowledged. The extras are ignored, since a restore would skip events.
    if (!this.needs_snapshot && snapshot_tick - this.last_received_tick() <= CandyLan.MAX_INPUTS) return;
    this.predictor.undo();
    CandySnapshots.restore(this.world, snapshot.cells);
    this.rows.length = 0;
    this.needs_snapshot = false;
    this.drop_inputs(snapshot.inputs_played);
  }

  on_ticks(ticks: CandyPacket): void {
    const known_rows = this.last_received_tick() - ticks.base_tick;
    if (this.needs_snapshot || known_rows < 0 || known_rows >= ticks.rows.length) return;
    if (this.rows.length > CandyLan.MAX_TICKS) return;
    this.rows.push(...ticks.rows.slice(known_rows));
    this.drop_inputs(ticks.inputs_played);
    this.check_tick = ticks.check_tick;
    this.check_hash = ticks.check_hash;
  }

  play(frame: int): void {
    this.pending.push(frame);
    if (this.pending.length > CandyLan.MAX_INPUTS) this.drop_inputs(this.inputs_played + 1);
    this.play_rows(Math.ceil(this.rows.length / CandyLan.MAX_QUEUED_TICKS));
    if (this.has_ended()) return;
    const queued = this.rows.map((row) => CandyPacket.frames_of(row)[this.seat]);
    this.predictor.predict([...queued, ...this.pending]);
  }

  /** Whether received ticks are still queued. They may include the match's end. */
  has_ticks_to_play(): boolean {
    return this.rows.length > 0 && !this.has_ended();
  }

  write_input(input: CandyPacket): void {
    input.match_number = this.match_number;
    input.acked_tick = this.needs_snapshot ? CandyPacket.NO_TICK : this.last_received_tick();
    input.inputs_played = this.inputs_played;
    input.frames = this.pending;
  }

  /** After the result the world keeps stepping locally, and those ticks did not come from the host. */
  private last_received_tick(): int {
    return this.has_ended() ? this.world.tick - this.world.phase_ticks : this.world.tick + this.rows.length;
  }

  private play_rows(count: int): void {
    this.predictor.undo();
    for (const _row of range(count)) {
      if (this.has_ended()) return;
      const row: int = this.rows.shift()!;
      this.world.step(CandyPacket.frames_of(row));
      if (this.world.tick === this.check_tick && this.world.state_hash() !== this.check_hash)
        this.needs_snapshot = true;
    }
  }

  private drop_inputs(played: int): void {
    const count = clampi(played - this.inputs_played, 0, this.pending.length);
    this.pending = this.pending.slice(count);
    this.inputs_played += count;
  }
}
