import { Bot } from '../../../../core/bot';
import { erase } from '../../../../core/lists';
import { range } from '../../../../core/math';
import * as CandyLan from '../../content/lan';
import * as CandyTuning from '../../content/tuning';
import { CandyWorld } from '../world';
import { CandyRemoteClient } from './remote_client';
import { CandyHostedMatch } from './hosted_match';
import { CandyLanMatch } from './lan_match';
import { CandyNames } from './names';
import { CandyPacket } from './packet';
import { CandyPeer } from './peer';
import { CandyRoom } from './room';

/** Gives seats to clients, passes their input to the match, and sends each client the ticks that it lacks. */
export class CandyHost extends CandyPeer {
  private clients: CandyRemoteClient[] = [];
  /** Each seat's token, which only its player and the host know. */
  private tokens: int[] = [-1, -1, -1, -1];
  private hosted: CandyHostedMatch | null = null;
  private clock: int = 0;

  constructor(player_name: string) {
    super();
    this.seat = CandyRoom.HOST_SEAT;
    this.room.take(CandyRoom.HOST_SEAT, CandyNames.sanitise(player_name));
  }

  /** `bots` has one for each seat of `world`. */
  start_match(world: CandyWorld, bots: Bot[]): void {
    this.free_reserved_seats();
    const hosted = new CandyHostedMatch(world, this.hosted === null ? 1 : this.hosted.match_number + 1, bots);
    for (const client of this.clients) {
      if (client.is_seated()) hosted.add_client(client.seat);
    }
    this.hosted = hosted;
  }

  /** A disconnected player's seat stays reserved until the host is back in the lobby. */
  free_reserved_seats(): void {
    for (const seat of range(CandyTuning.SEATS)) {
      if (this.room.is_away(seat)) this.room.vacate(seat);
    }
  }

  current_match(): CandyLanMatch | null {
    return this.hosted;
  }

  link_opened(link: int): void {
    if (this.client_on(link) === null) this.clients.push(new CandyRemoteClient(link));
  }

  link_closed(link: int): void {
    const client = this.client_on(link);
    if (client === null) return;
    erase(this.clients, client);
    if (!client.is_seated()) return;
    if (this.hosted !== null) this.hosted.remove_client(client.seat);
    if (this.is_under_way()) this.room.occupants[client.seat] = CandyRoom.Occupant.AWAY;
    else this.room.vacate(client.seat);
  }

  receive(link: int, bytes: int[]): void {
    const client = this.client_on(link);
    if (client === null) return;
    const packet = client.filter.read(bytes);
    if (!client.is_seated()) {
      if (packet.kind === CandyPacket.Kind.HELLO) this.on_hello(client, packet);
      if (packet.kind === CandyPacket.Kind.OTHER_VERSION) this.refuse(client, CandyPeer.EndReason.OTHER_VERSION);
    } else if (packet.kind === CandyPacket.Kind.INPUT && packet.seat === client.seat) {
      client.filter.silent_ticks = 0;
      if (this.hosted !== null) this.hosted.on_input(packet);
    }
  }

  step(): void {
    this.clock += 1;
    for (const client of this.clients.slice()) {
      client.filter.step();
      if (client.filter.silent_ticks >= this.timeout_ticks(client) * this.timeout_scale) {
        this.link_closed(client.link);
        this.close_link(client.link);
      } else if (client.is_seated()) this.send_updates(client);
    }
  }

  private is_under_way(): boolean {
    return this.hosted !== null && !this.hosted.is_result_final();
  }

  /** Packets do not reset an unseated client's timeout, so such a client cannot hold a connection for long. */
  private timeout_ticks(client: CandyRemoteClient): int {
    if (!client.is_seated()) return CandyLan.JOIN_TIMEOUT_TICKS;
    const is_loading = this.hosted !== null && this.hosted.is_loading(client.seat);
    return is_loading ? CandyLan.LOADING_TIMEOUT_TICKS : CandyLan.TIMEOUT_TICKS;
  }

  private client_on(link: int): CandyRemoteClient | null {
    return this.clients.find((client) => client.link === link) ?? null;
  }

  private on_hello(client: CandyRemoteClient, hello: CandyPacket): void {
    const seat = this.seat_for(hello.token);
    // The token's old connection may be dead but not yet timed out, so a refusal waits for that timeout.
    const may_be_rejoining =
      this.tokens.includes(hello.token) && client.filter.silent_ticks <= CandyLan.TIMEOUT_TICKS * this.timeout_scale;
    const refusal = this.is_under_way() ? CandyPeer.EndReason.UNDER_WAY : CandyPeer.EndReason.FULL;
    if (hello.rules_version !== CandyTuning.RULES_VERSION) this.refuse(client, CandyPeer.EndReason.OTHER_VERSION);
    else if (seat !== CandyPeer.NO_SEAT) this.give_seat(client, seat, hello);
    else if (!may_be_rejoining) this.refuse(client, refusal);
  }

  private seat_for(token: int): int {
    for (const seat of range(CandyTuning.SEATS)) {
      if (this.room.is_away(seat) && this.tokens[seat] === token) return seat;
    }
    if (this.is_under_way()) return CandyPeer.NO_SEAT;
    for (const seat of range(CandyTuning.SEATS)) {
      if (!this.room.is_present(seat)) return seat;
    }
    return CandyPeer.NO_SEAT;
  }

  private give_seat(client: CandyRemoteClient, seat: int, hello: CandyPacket): void {
    client.seat = seat;
    client.filter.silent_ticks = 0;
    this.tokens[seat] = hello.token;
    this.room.take(seat, hello.player_name);
    if (this.hosted !== null && this.is_under_way()) this.hosted.add_client(seat);
  }

  private refuse(client: CandyRemoteClient, cause: CandyPeer.EndReason): void {
    const packet = new CandyPacket(CandyPacket.Kind.REFUSAL);
    packet.refusal = cause;
    this.send(client.link, packet);
  }

  private send_updates(client: CandyRemoteClient): void {
    const is_resend_tick = this.clock % CandyLan.RESEND_TICKS === 0;
    if (is_resend_tick) {
      const packet = new CandyPacket(CandyPacket.Kind.ROOM);
      packet.seat = client.seat;
      packet.room = this.room;
      this.send(client.link, packet);
    }
    if (this.hosted === null) return;
    const update = this.hosted.next_packet_for(client.seat, is_resend_tick);
    if (update !== null) this.send(client.link, update);
  }
}
