import * as CandyLan from '../../content/lan';
import { CandyPacketFilter } from './packet_filter';
import { CandyJoinedMatch } from './joined_match';
import { CandyLanMatch } from './lan_match';
import { CandyPacket } from './packet';
import { CandyPeer } from './peer';
import { CandySnapshots } from './snapshots';

/** Asks the host for a seat, then sends that seat's input and receives the host's matches. */
export class CandyClient extends CandyPeer {
  private static readonly NO_LINK: int = -1;
  /** A link that closes within this long of the last packet was closed by the host. Any later, the link was lost. */
  private static readonly CLEAN_CLOSE_TICKS: int = 60;

  private hello: CandyPacket = new CandyPacket(CandyPacket.Kind.HELLO);
  private host_link: int = CandyClient.NO_LINK;
  private filter: CandyPacketFilter = new CandyPacketFilter(CandyLan.MAX_HOST_PACKET);
  private snapshots: CandySnapshots = new CandySnapshots();
  private joined: CandyJoinedMatch | null = null;
  private is_link_closed: boolean = false;
  private close_reason: CandyPeer.EndReason = CandyPeer.EndReason.HOST_CLOSED;

  /** Joining with the same `token` reclaims the seat after a disconnection. */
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
    this.is_link_closed = true;
    if (this.filter.silent_ticks >= CandyClient.CLEAN_CLOSE_TICKS) this.close_reason = CandyPeer.EndReason.HOST_LOST;
  }

  receive(_link: int, bytes: int[]): void {
    if (this.end_reason !== CandyPeer.EndReason.NONE) return;
    const packet = this.filter.read(bytes);
    if (packet.kind === CandyPacket.Kind.ROOM) this.on_room(packet);
    else if (this.seat === CandyPeer.NO_SEAT) this.on_refusal(packet);
    else if (packet.kind === CandyPacket.Kind.SNAPSHOT) this.on_snapshot(packet);
    else if (packet.kind === CandyPacket.Kind.TICKS) this.on_ticks(packet);
  }

  step(): void {
    if (this.end_reason !== CandyPeer.EndReason.NONE) return;
    this.filter.step();
    if (this.seat === CandyPeer.NO_SEAT) this.send_hello();
    else if (this.has_timed_out()) this.end_reason = CandyPeer.EndReason.HOST_LOST;
    else if (!this.is_link_closed) this.send_input();
    else if (this.joined === null || !this.joined.has_ticks_to_play()) this.end_reason = this.close_reason;
  }

  private has_timed_out(): boolean {
    let limit: int = this.seat === CandyPeer.NO_SEAT ? CandyLan.JOIN_TIMEOUT_TICKS : CandyLan.TIMEOUT_TICKS;
    if (this.joined !== null && this.joined.world.tick < CandyLan.LOADING_TICKS) limit = CandyLan.LOADING_TIMEOUT_TICKS;
    return this.filter.silent_ticks >= limit * this.timeout_scale;
  }

  private send_hello(): void {
    if (this.is_link_closed || this.has_timed_out()) this.end_reason = CandyPeer.EndReason.NO_ANSWER;
    else if (this.host_link !== CandyClient.NO_LINK && this.filter.silent_ticks % CandyLan.RESEND_TICKS === 0) {
      this.send(this.host_link, this.hello);
    }
  }

  /** In the lobby the packet has no frames, and serves as a keep-alive. */
  private send_input(): void {
    const input = new CandyPacket(CandyPacket.Kind.INPUT);
    input.seat = this.seat;
    if (this.joined !== null) this.joined.write_input(input);
    this.send(this.host_link, input);
  }

  private on_refusal(packet: CandyPacket): void {
    if (packet.kind === CandyPacket.Kind.REFUSAL) this.end_reason = packet.refusal;
    if (packet.kind === CandyPacket.Kind.OTHER_VERSION) this.end_reason = CandyPeer.EndReason.OTHER_VERSION;
  }

  private on_room(packet: CandyPacket): void {
    if (this.seat !== CandyPeer.NO_SEAT && packet.seat !== this.seat) return;
    this.filter.silent_ticks = 0;
    this.seat = packet.seat;
    this.room = packet.room;
  }

  private on_snapshot(packet: CandyPacket): void {
    const snapshot_tick = this.snapshots.validated_tick(packet.cells);
    if (snapshot_tick < 0) return;
    this.filter.silent_ticks = 0;
    if (this.joined === null || packet.match_number > this.joined.match_number) {
      this.joined = new CandyJoinedMatch(this.seat, packet.match_number);
    }
    if (packet.match_number === this.joined.match_number) this.joined.on_snapshot(packet, snapshot_tick);
  }

  private on_ticks(packet: CandyPacket): void {
    if (this.joined === null || packet.match_number !== this.joined.match_number) return;
    this.filter.silent_ticks = 0;
    this.joined.on_ticks(packet);
  }
}
