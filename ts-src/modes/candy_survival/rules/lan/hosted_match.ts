import { Bot } from '../../../../core/bot';
import { erase } from '../../../../core/lists';
import { range } from '../../../../core/math';
import * as CandyLan from '../../content/lan';
import * as CandyTuning from '../../content/tuning';
import { CandyWorld } from '../world';
import { CandyInbox } from './inbox';
import { CandyLanMatch } from './lan_match';
import { CandyPacket } from './packet';
import { CandyRoom } from './room';
import { CandySnapshots } from './snapshots';

/** The match that counts. It never waits for a client, and logs each tick's frames for them to follow. */
export class CandyHostedMatch extends CandyLanMatch {
  private bots: Bot[];
  private inboxes: CandyInbox[] = [];
  /** The seats that clients are playing. */
  private followers: int[] = [];
  /** The last tick that each seat is known to have. */
  private known_ticks: int[] = [];
  /** Tick N is at N - 1. */
  private rows: int[] = [];
  private check_tick: int = 0;
  private check_hash: int = 0;
  /** How much longer it holds its result back for a client that lacks the last tick. */
  private patience_ticks: int = CandyLan.STALL_TICKS;

  /** `bots` has one for each seat, which plays whenever no person does. */
  constructor(world: CandyWorld, match_number: int, bots: Bot[]) {
    super(world, CandyRoom.HOST_SEAT, match_number);
    this.bots = bots;
    for (const _seat of range(CandyTuning.SEATS)) {
      this.inboxes.push(new CandyInbox());
      this.known_ticks.push(CandyPacket.NO_TICK);
    }
  }

  add_follower(seat: int): void {
    this.followers.push(seat);
    this.inboxes[seat] = new CandyInbox();
    this.known_ticks[seat] = CandyPacket.NO_TICK;
  }

  remove_follower(seat: int): void {
    erase(this.followers, seat);
  }

  is_opening_for(seat: int): boolean {
    return this.followers.includes(seat) && this.inboxes[seat].played() < CandyLan.OPENING_TICKS;
  }

  hear(input: CandyPacket): void {
    if (input.match_number !== this.match_number || input.known_tick > this.rows.length) return;
    this.known_ticks[input.seat] = input.known_tick;
    this.inboxes[input.seat].accept(input.inputs_played, input.frames);
  }

  play(frame: int): void {
    if (this.has_ended()) {
      this.patience_ticks = this.is_anyone_behind() ? this.patience_ticks - 1 : 0;
      return;
    }
    const frames: int[] = [];
    for (const seat of range(CandyTuning.SEATS)) frames.push(seat === this.seat ? frame : this.frame_of(seat));
    this.world.step(frames);
    this.rows.push(CandyPacket.row_of(frames));
    if (this.world.tick % CandyLan.CHECK_TICKS !== 0) return;
    this.check_tick = this.world.tick;
    this.check_hash = this.world.state_hash();
  }

  /** A host that left as soon as it had the result would take the last ticks with it. */
  is_settled(): boolean {
    return this.patience_ticks === 0;
  }

  /** What a seat lacks, or null. A snapshot is dear, so it goes only when `may_repeat` allows. */
  news_for(seat: int, may_repeat: boolean): CandyPacket | null {
    const known_tick = this.known_ticks[seat];
    if (!this.followers.includes(seat) || known_tick === this.rows.length) return null;
    const is_lost = known_tick === CandyPacket.NO_TICK || this.rows.length - known_tick > CandyLan.MOST_TICKS;
    if (is_lost && !may_repeat) return null;
    const packet = new CandyPacket(is_lost ? CandyPacket.Kind.SNAPSHOT : CandyPacket.Kind.TICKS);
    packet.match_number = this.match_number;
    packet.inputs_played = this.inboxes[seat].played();
    if (is_lost) {
      packet.cells = CandySnapshots.take(this.world);
      return packet;
    }
    packet.base_tick = known_tick;
    packet.rows = this.rows.slice(known_tick, this.rows.length);
    packet.check_tick = this.check_tick;
    packet.check_hash = this.check_hash;
    return packet;
  }

  private frame_of(seat: int): int {
    return this.followers.includes(seat) ? this.inboxes[seat].next_frame() : this.bots[seat].next_frame();
  }

  private is_anyone_behind(): boolean {
    return this.followers.some((seat) => this.known_ticks[seat] < this.rows.length);
  }
}
