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
  /** How often its hash has differed from the host's. A snapshot mends each. */
  mismatches: int = 0;
  private predictor: CandyPredictor;
  /** The host's ticks that are still to be played. */
  private rows: int[] = [];
  /** Its own frames that the host has not used yet, which follow the first `inputs_played`. */
  private pending: int[] = [];
  private inputs_played: int = 0;
  private check_tick: int = 0;
  private check_hash: int = 0;
  private needs_snapshot: boolean = true;

  constructor(seat: int, match_number: int) {
    super(new CandyWorld(new RunSetup()), seat, match_number);
    this.predictor = new CandyPredictor(this.world, seat);
  }

  /** For a snapshot that has been found sound. */
  hear_snapshot(snapshot: CandyPacket, snapshot_tick: int): void {
    // While it waits for the first to be acknowledged, the host sends more. Ticks bridge those gaps with their events.
    if (!this.needs_snapshot && snapshot_tick - this.known_tick() <= CandyLan.MOST_INPUTS) return;
    this.predictor.take_back();
    CandySnapshots.restore(this.world, snapshot.cells);
    this.rows.length = 0;
    this.needs_snapshot = false;
    this.forget_inputs(snapshot.inputs_played);
  }

  hear_ticks(ticks: CandyPacket): void {
    const known_rows = this.known_tick() - ticks.base_tick;
    if (this.needs_snapshot || known_rows < 0 || known_rows >= ticks.rows.length) return;
    if (this.rows.length > CandyLan.MOST_TICKS) return;
    this.rows.push(...ticks.rows.slice(known_rows, ticks.rows.length));
    this.forget_inputs(ticks.inputs_played);
    this.check_tick = ticks.check_tick;
    this.check_hash = ticks.check_hash;
  }

  play(frame: int): void {
    this.pending.push(frame);
    if (this.pending.length > CandyLan.MOST_INPUTS) this.forget_inputs(this.inputs_played + 1);
    this.play_rows(Math.ceil(this.rows.length / CandyLan.SLACK_TICKS));
    if (this.has_ended()) return;
    const frames: int[] = [];
    for (const row of this.rows) frames.push(CandyPacket.frames_of(row)[this.seat]);
    frames.push(...this.pending);
    this.predictor.guess(frames);
  }

  /** Whether it has ticks in hand, which may hold the match's end. */
  can_play_on(): boolean {
    return this.rows.length > 0 && !this.has_ended();
  }

  write_input(input: CandyPacket): void {
    input.match_number = this.match_number;
    input.known_tick = this.needs_snapshot ? CandyPacket.NO_TICK : this.known_tick();
    input.inputs_played = this.inputs_played;
    input.frames = this.pending;
  }

  /** The world ticks on by itself after the result, and those ticks are not the host's. */
  private known_tick(): int {
    return this.has_ended() ? this.world.tick - this.world.phase_ticks : this.world.tick + this.rows.length;
  }

  private play_rows(count: int): void {
    this.predictor.take_back();
    for (const _row of range(count)) {
      if (this.has_ended()) return;
      const row: int = this.rows.shift()!;
      this.world.step(CandyPacket.frames_of(row));
      if (this.world.tick !== this.check_tick || this.world.state_hash() === this.check_hash) continue;
      this.mismatches += 1;
      this.needs_snapshot = true;
    }
  }

  private forget_inputs(played: int): void {
    const count = clampi(played - this.inputs_played, 0, this.pending.length);
    this.pending = this.pending.slice(count, this.pending.length);
    this.inputs_played += count;
  }
}
