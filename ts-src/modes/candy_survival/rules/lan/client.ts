import * as CandyLan from '../../content/lan';
import { CandyGate } from './gate';
import { CandyJoinedMatch } from './joined_match';
import { CandyLanMatch } from './lan_match';
import { CandyPacket } from './packet';
import { CandyPeer } from './peer';
import { CandySnapshots } from './snapshots';

/** Asks for a seat, then sends that seat's input and follows the host's matches. */
export class CandyClient extends CandyPeer {
  private static readonly NO_LINK: int = -1;
  /** A host that says goodbye was talking until then. After this much silence, it is the transport that gave up. */
  private static readonly GOODBYE_TICKS: int = 60;

  private hello: CandyPacket = new CandyPacket(CandyPacket.Kind.HELLO);
  private host_link: int = CandyClient.NO_LINK;
  private gate: CandyGate = new CandyGate(CandyLan.LARGEST_HOST_PACKET);
  private snapshots: CandySnapshots = new CandySnapshots();
  private joined: CandyJoinedMatch | null = null;
  private is_cut_off: boolean = false;
  private cut_off_by: CandyPeer.Ending = CandyPeer.Ending.HOST_CLOSED;

  /** The same `token` gets its seat back after a drop. */
  constructor(player_name: string, token: int) {
    super();
    this.hello.player_name = player_name;
    this.hello.token = token;
  }

  current_match(): CandyLanMatch | null {
    return this.joined;
  }

  link_opened(link: int): void {
    this.host_link = link;
  }

  link_closed(_link: int): void {
    this.is_cut_off = true;
    if (this.gate.silent_ticks >= CandyClient.GOODBYE_TICKS) this.cut_off_by = CandyPeer.Ending.HOST_LOST;
  }

  receive(_link: int, bytes: int[]): void {
    if (this.ending !== CandyPeer.Ending.NONE) return;
    const packet = this.gate.admit(bytes);
    if (packet.kind === CandyPacket.Kind.ROOM) this.hear_room(packet);
    else if (this.seat === CandyPeer.NO_SEAT) this.hear_refusal(packet);
    else if (packet.kind === CandyPacket.Kind.SNAPSHOT) this.hear_snapshot(packet);
    else if (packet.kind === CandyPacket.Kind.TICKS) this.hear_ticks(packet);
  }

  step(): void {
    if (this.ending !== CandyPeer.Ending.NONE) return;
    this.gate.step();
    if (this.seat === CandyPeer.NO_SEAT) this.knock();
    else if (this.is_overdue()) this.ending = CandyPeer.Ending.HOST_LOST;
    else if (!this.is_cut_off) this.send_input();
    else if (this.joined === null || !this.joined.can_play_on()) this.ending = this.cut_off_by;
  }

  private is_overdue(): boolean {
    let limit: int = this.seat === CandyPeer.NO_SEAT ? CandyLan.JOIN_TICKS : CandyLan.SILENCE_TICKS;
    if (this.joined !== null && this.joined.world.tick < CandyLan.OPENING_TICKS) limit = CandyLan.STALL_TICKS;
    return this.gate.silent_ticks >= limit * this.patience;
  }

  private knock(): void {
    if (this.is_cut_off || this.is_overdue()) this.ending = CandyPeer.Ending.NO_ANSWER;
    else if (this.host_link !== CandyClient.NO_LINK && this.gate.silent_ticks % CandyLan.REPEAT_TICKS === 0) {
      this.post(this.host_link, this.hello);
    }
  }

  /** In the lobby it has no frames, and only shows that the client is still there. */
  private send_input(): void {
    const input = new CandyPacket(CandyPacket.Kind.INPUT);
    input.seat = this.seat;
    if (this.joined !== null) this.joined.write_input(input);
    this.post(this.host_link, input);
  }

  private hear_refusal(packet: CandyPacket): void {
    if (packet.kind === CandyPacket.Kind.REFUSAL) this.ending = packet.refusal;
    if (packet.kind === CandyPacket.Kind.OTHER_VERSION) this.ending = CandyPeer.Ending.OTHER_VERSION;
  }

  private hear_room(packet: CandyPacket): void {
    if (this.seat !== CandyPeer.NO_SEAT && packet.seat !== this.seat) return;
    this.gate.silent_ticks = 0;
    this.seat = packet.seat;
    this.room = packet.room;
  }

  private hear_snapshot(packet: CandyPacket): void {
    const snapshot_tick = this.snapshots.tick_of(packet.cells);
    if (snapshot_tick < 0) return;
    this.gate.silent_ticks = 0;
    if (this.joined === null || packet.match_number > this.joined.match_number) {
      this.joined = new CandyJoinedMatch(this.seat, packet.match_number);
    }
    if (packet.match_number === this.joined.match_number) this.joined.hear_snapshot(packet, snapshot_tick);
  }

  private hear_ticks(packet: CandyPacket): void {
    if (this.joined === null || packet.match_number !== this.joined.match_number) return;
    this.gate.silent_ticks = 0;
    this.joined.hear_ticks(packet);
  }
}
