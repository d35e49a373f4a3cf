import { Bot } from '../../../../core/bot';
import { erase } from '../../../../core/lists';
import { range } from '../../../../core/math';
import * as CandyLan from '../../content/lan';
import * as CandyTuning from '../../content/tuning';
import { CandyWorld } from '../world';
import { CandyInputBuffer } from './input_buffer';
import { CandyLanMatch } from './lan_match';
import { CandyPacket } from './packet';
import { CandyRoom } from './room';
import { CandySnapshots } from './snapshots';

/** The authoritative match. It never waits for a client, and logs each tick's frames for the clients to play. */
export class CandyHostedMatch extends CandyLanMatch {
  private bots: Bot[];
  private input_buffers: CandyInputBuffer[] = [];
  private client_seats: int[] = [];
  /** The last tick that each seat has acknowledged. */
  private acked_ticks: int[] = [];
  /** The packed frames of every tick. Tick N is at index N - 1. */
  private rows: int[] = [];
  private check_tick: int = 0;
  private check_hash: int = 0;
  /** How much longer the result is delayed for a client that has not acknowledged the last tick. */
  private result_wait_ticks: int = CandyLan.LOADING_TIMEOUT_TICKS;

  /** `bots` has one for each seat, which plays whenever no person does. */
  constructor(world: CandyWorld, match_number: int, bots: Bot[]) {
    super(world, CandyRoom.HOST_SEAT, match_number);
    this.bots = bots;
    for (const _seat of range(CandyTuning.SEATS)) {
      this.input_buffers.push(new CandyInputBuffer());
      this.acked_ticks.push(CandyPacket.NO_TICK);
    }
  }

  add_client(seat: int): void {
    this.client_seats.push(seat);
    this.input_buffers[seat] = new CandyInputBuffer();
    this.acked_ticks[seat] = CandyPacket.NO_TICK;
  }

  remove_client(seat: int): void {
    erase(this.client_seats, seat);
  }

  is_loading(seat: int): boolean {
    return this.client_seats.includes(seat) && this.input_buffers[seat].played() < CandyLan.LOADING_TICKS;
  }

  on_input(input: CandyPacket): void {
    if (input.match_number !== this.match_number || input.acked_tick > this.rows.length) return;
    this.acked_ticks[input.seat] = input.acked_tick;
    this.input_buffers[input.seat].accept(input.inputs_played, input.frames);
  }

  play(frame: int): void {
    if (this.has_ended()) {
      this.result_wait_ticks = this.is_anyone_behind() ? this.result_wait_ticks - 1 : 0;
      return;
    }
    const frames: int[] = [];
    for (const seat of range(CandyTuning.SEATS)) frames.push(seat === this.seat ? frame : this.frame_of(seat));
    this.world.step(frames);
    this.rows.push(CandyPacket.row_of(frames));
    if (this.world.tick % CandyLan.HASH_CHECK_TICKS !== 0) return;
    this.check_tick = this.world.tick;
    this.check_hash = this.world.state_hash();
  }

  /** The host may leave once the result shows, so the result waits until every client has the last tick. */
  is_result_final(): boolean {
    return this.result_wait_ticks === 0;
  }

  /** The ticks or snapshot that a seat lacks, or null. Snapshots are large, so they are sent only on a resend tick. */
  next_packet_for(seat: int, is_resend_tick: boolean): CandyPacket | null {
    const acked_tick = this.acked_ticks[seat];
    if (!this.client_seats.includes(seat) || acked_tick === this.rows.length) return null;
    const needs_snapshot = acked_tick === CandyPacket.NO_TICK || this.rows.length - acked_tick > CandyLan.MAX_TICKS;
    if (needs_snapshot && !is_resend_tick) return null;
    const packet = new CandyPacket(needs_snapshot ? CandyPacket.Kind.SNAPSHOT : CandyPacket.Kind.TICKS);
    packet.match_number = this.match_number;
    packet.inputs_played = this.input_buffers[seat].played();
    if (needs_snapshot) {
      packet.cells = CandySnapshots.take(this.world);
      return packet;
    }
    packet.base_tick = acked_tick;
    packet.rows = this.rows.slice(acked_tick);
    packet.check_tick = this.check_tick;
    packet.check_hash = this.check_hash;
    return packet;
  }

  private frame_of(seat: int): int {
    return this.client_seats.includes(seat) ? this.input_buffers[seat].next_frame() : this.bots[seat].next_frame();
  }

  private is_anyone_behind(): boolean {
    return this.client_seats.some((seat) => this.acked_ticks[seat] < this.rows.length);
  }
}
